import { useRef, type PointerEvent } from "react";
import { readOption } from "../../../workbench/option.ts";
import type { Actions } from "../../../workbench/workbench.ts";
import { useActions } from "../../context.ts";
import { arrows, onKeys } from "../common/keys.ts";
import { liftOptions } from "./options.ts";

/** Angles travel in links, which should stay short. */
const tenths = (value: number) => Math.round(10 * value) / 10;

const degreesPerPixel = 0.45;
/** Pixels that a press may wander and still be a click. */
const slop = 5;

function turnBy({ getState, setOption }: Actions, turn: number, pitch: number): void {
  const { view } = getState();
  setOption(liftOptions.turn, tenths(((readOption(view, liftOptions.turn) + turn + 900) % 360) - 180));
  setOption(
    liftOptions.pitch,
    tenths(Math.min(90, Math.max(0, readOption(view, liftOptions.pitch) + pitch))),
  );
}

/** The row whose mark an event is on. */
function rowUnder({ target }: PointerEvent): number | null {
  const row = target instanceof SVGElement ? target.dataset.row : undefined;
  return row === undefined ? null : Number(row);
}

/** Handlers for the figure: a drag or the arrow keys turn it, and its points can be hovered and chosen. */
export function useTurning() {
  const actions = useActions();
  const { select, hover } = actions;
  const press = useRef<{ x: number; y: number; travel: number; row: number | null } | null>(null);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      press.current = { x: event.clientX, y: event.clientY, travel: 0, row: rowUnder(event) };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const last = press.current;
      const row = rowUnder(event);
      if (!last) return hover(row === null ? [] : [row]);
      const [dx, dy] = [event.clientX - last.x, event.clientY - last.y];
      // Until a finger has gone sideways it may be scrolling the page.
      if (event.pointerType === "touch" && last.travel === 0 && Math.abs(dx) <= Math.max(slop, Math.abs(dy)))
        return;
      press.current = {
        ...last,
        x: event.clientX,
        y: event.clientY,
        travel: last.travel + Math.hypot(dx, dy),
      };
      turnBy(actions, dx * degreesPerPixel, dy * degreesPerPixel);
    },
    onPointerUp() {
      if (press.current && press.current.travel < slop) select(press.current.row);
    },
    onLostPointerCapture: () => (press.current = null),
    onPointerLeave: () => hover([]),
    onKeyDown: onKeys(arrows, ([right, down]) => turnBy(actions, 6 * right, 4 * down)),
  };
}
