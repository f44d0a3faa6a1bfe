import { useDeferredValue } from "react";
import { create } from "zustand";
import { getState, subscribe, type Frame } from "./store.ts";

/** Milliseconds between a lens's frames while a point is dragged. The eye is on the plane then, which gets every frame. */
const pace = 80;

const useLatest = create<{ frame: Frame | null }>(() => ({ frame: getState().frame }));

let waiting = false;

function pass(): void {
  const { frame, dragged } = getState();
  if (frame === useLatest.getState().frame || (waiting && dragged !== null)) return;
  useLatest.setState({ frame });
  if (dragged === null) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    pass();
  }, pace);
}

subscribe(pass);

/** The frame for a lens, which is drawn in the time that the plane leaves. */
export function useLensFrame(): Frame | null {
  return useDeferredValue(useLatest((latest) => latest.frame));
}
