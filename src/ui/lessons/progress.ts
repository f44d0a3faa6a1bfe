import { storage } from "../../state/storage.ts";
import { getState } from "../../state/store.ts";

// One key a lesson, so that two tabs never overwrite each other.
const keyOf = (id: string) => `solved.${id}`;

/** An embedded copy stores nothing. */
export function markSolved(id: string): void {
  if (!getState().embed) storage.write(keyOf(id), "1");
}

/** Whether the lesson's challenge was ever solved in this browser. */
export function wasSolved(id: string): boolean {
  return storage.read(keyOf(id)) !== null;
}
