import type { Task } from "../core/task.ts";

/** Runs a task for about so many milliseconds. `value` is its result, or else the last partial one in this slice. */
export function runSlice<Result>(
  task: Task<Result, Result>,
  milliseconds: number,
  { untilPartial = false } = {},
): { done: boolean; value: Result | undefined } {
  const deadline = performance.now() + milliseconds;
  let value: Result | undefined;
  do {
    const next = task.next();
    if (next.done) return { done: true, value: next.value };
    value = next.value ?? value;
  } while (performance.now() < deadline && !(untilPartial && value !== undefined));
  return { done: false, value };
}
