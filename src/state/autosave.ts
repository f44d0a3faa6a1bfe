import type { Snapshot } from "../scene/view.ts";
import { fragmentFor, workInAddress, writeAddress } from "./address.ts";
import { note } from "./notices.ts";
import { Slot } from "./shelf.ts";
import { getState, subscribe } from "./store.ts";

/** Milliseconds without a change before work is written. */
const rest = 400;

export const workSlot = new Slot("work");

let pending: Snapshot | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let paused = false;
let warned = false;

/** Writes what is waiting to the shelf, and leaves the address alone. */
export function flushWork(): void {
  clearTimeout(timer);
  if (!pending) return;
  const saved = workSlot.save(pending);
  pending = null;
  if (saved || warned) return;
  warned = true;
  note(
    "This browser's storage is blocked or full, so your work is not being saved here. Share or Export keeps it.",
  );
}

function saveWhenAtRest(): void {
  if (getState().gesture !== null) return void (timer = setTimeout(saveWhenAtRest, rest));
  // A link may just have been followed, with its event still to come: that address is not ours to rewrite.
  const snapshot = workInAddress() === workSlot.id ? pending : null;
  flushWork();
  if (snapshot) writeAddress("replaceState", fragmentFor(snapshot), workSlot.id);
}

export function saveSoon(): void {
  const { scene, view, page, embed } = getState();
  if (paused || embed || page.name !== "playground") return;
  // Marked at once, so that a reload before the pause finds the newer work and not the link that it began from.
  if (!pending && workInAddress() !== workSlot.id)
    writeAddress("replaceState", location.hash.slice(1), workSlot.id);
  pending = { scene, view };
  clearTimeout(timer);
  timer = setTimeout(saveWhenAtRest, rest);
}

/** Runs a change that is not the user's work, such as opening a link. */
export function withoutSaving(run: () => void): void {
  flushWork();
  paused = true;
  try {
    run();
  } finally {
    paused = false;
  }
}

export function startAutosave(): void {
  subscribe((state, before) => {
    if (state.scene !== before.scene || state.view !== before.view) saveSoon();
  });
  addEventListener("pagehide", flushWork);
  document.addEventListener("visibilitychange", flushWork);
}
