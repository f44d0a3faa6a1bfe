import { useDeferredValue } from "react";
import { create } from "zustand";
import { getState, subscribe, type Frame } from "./store.ts";

/**
 * Milliseconds between a lens's frames while a point is dragged. The eye is on the plane then, which gets every frame,
 * and most of the machine too for as long as it is behind the hand.
 */
const pace = { usual: 80, behind: 250 };

const useLatest = create<{ frame: Frame | null }>(() => ({ frame: getState().frame }));

let passedAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function pass(): void {
  const { frame, scene, dragged } = getState();
  if (frame === useLatest.getState().frame) return;
  clearTimeout(timer);
  const due = passedAt + (frame?.scene === scene ? pace.usual : pace.behind) - performance.now();
  if (dragged !== null && due > 0) timer = setTimeout(pass, due);
  else {
    passedAt = performance.now();
    useLatest.setState({ frame });
  }
}

subscribe(pass);

/** The frame for a lens, which is drawn in the time that the plane leaves. */
export function useLensFrame(): Frame | null {
  return useDeferredValue(useLatest((latest) => latest.frame));
}
