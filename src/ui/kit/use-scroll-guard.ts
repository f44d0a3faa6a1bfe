import { useRef, type PointerEvent } from "react";

/** Pixels that a finger must move sideways to be dragging the slider. */
const slop = 6;

interface Touch {
  readonly left: number;
  readonly top: number;
  state: "undecided" | "sliding" | "scrolling";
  held: number | null;
}

/**
 * A range input jumps to a finger as it lands, even one that goes on to scroll the page. This holds the value back
 * until the finger moves sideways or lifts, and drops it if the browser takes the touch for a scroll.
 */
export function useScrollGuard(onChange: (value: number) => void) {
  const touch = useRef<Touch | null>(null);

  function release(): void {
    const { current } = touch;
    if (current?.state !== "undecided") return;
    current.state = "sliding";
    if (current.held !== null) onChange(current.held);
  }

  return {
    change: (value: number) => {
      const { current } = touch;
      if (current && current.state !== "sliding") current.held = value;
      else onChange(value);
    },
    press: ({ pointerType, clientX: left, clientY: top }: PointerEvent) => {
      touch.current = pointerType === "touch" ? { left, top, state: "undecided", held: null } : null;
    },
    move: ({ clientX, clientY }: PointerEvent) => {
      const { current } = touch;
      if (current && Math.abs(clientX - current.left) > Math.max(slop, Math.abs(clientY - current.top)))
        release();
    },
    release,
    cancel: () => {
      if (touch.current?.state === "undecided") touch.current.state = "scrolling";
    },
    /** Touch events go on after a scroll has cancelled the pointer, so this waits for the last of them. */
    end: () => void (touch.current = null),
  };
}
