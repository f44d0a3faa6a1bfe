import { useCallback, useEffect, useRef, type PointerEvent, type RefObject } from "react";
import { movePoint } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Tool } from "../../workbench/state.ts";
import { useActions } from "../context.ts";
import { pixelOf, type Pixel, type PlaneGeometry } from "./geometry.ts";
import { applyTool, rowsNear } from "./tools.ts";

/** Pixels: how near a press must be to take a point, and how far it may wander and still be a click. */
const tolerances = (pointerType: string) =>
  pointerType === "touch" ? { reach: 22, slop: 9 } : { reach: 11, slop: 4 };
const sprayEvery = 10;

interface Press {
  readonly pointerId: number;
  readonly start: Pixel;
  /** The point under the press, and where it lay. */
  readonly held: { readonly row: number; readonly at: Pixel } | null;
  last: Pixel;
  moved: boolean;
}

const distance = (a: Pixel, b: Pixel) => Math.hypot(a.left - b.left, a.top - b.top);
const brushes: readonly Tool[] = ["spray", "erase", "probe"];
const onHandle = ({ target }: { target: EventTarget | null }) =>
  target instanceof Element && target.closest(".handle") !== null;

/** Clicks, taps and drags on the plane. */
export function usePointer(element: RefObject<HTMLElement | null>, plane: PlaneGeometry | null) {
  const actions = useActions();
  const { getState, editPoints, endGesture, hover, drag } = actions;
  const isBrush = useCallback(() => brushes.includes(getState().tool), [getState]);
  const press = useRef<Press | null>(null);

  // An embedded plane lets a swipe scroll its host page, unless the finger has landed on something to drag.
  useEffect(() => {
    const target = element.current;
    const claim = (event: TouchEvent) => {
      if (event.cancelable && (press.current?.held || isBrush() || onHandle(event))) event.preventDefault();
    };
    target?.addEventListener("touchstart", claim, { passive: false });
    return () => target?.removeEventListener("touchstart", claim);
  }, [element, isBrush]);

  function finish(event: PointerEvent): void {
    if (press.current?.pointerId !== event.pointerId) return;
    press.current = null;
    endGesture();
    drag(null);
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (!plane || event.button !== 0 || press.current || onHandle(event)) return;
      const start = pixelOf(event);
      const { reach } = tolerances(event.pointerType);
      const row = isBrush() ? undefined : rowsNear(getState().scene, plane, start, reach).at(0);
      const point = row === undefined ? null : rowsOf(getState().scene)[row];
      const held =
        point && row !== undefined ? { row, at: { left: plane.x(point[0]), top: plane.y(point[1]) } } : null;
      press.current = { pointerId: event.pointerId, start, held, last: start, moved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
      endGesture();
      if (isBrush()) applyTool(actions, plane, start, reach, "brush");
    },

    onPointerMove(event: PointerEvent) {
      if (!plane) return;
      const pixel = pixelOf(event);
      const { reach, slop } = tolerances(event.pointerType);
      const { current } = press;
      if (!current)
        return hover(
          event.pointerType === "touch" || onHandle(event)
            ? []
            : rowsNear(getState().scene, plane, pixel, reach).slice(0, 1),
        );
      if (current.pointerId !== event.pointerId) return;
      current.moved ||= distance(pixel, current.start) > slop;
      if (isBrush()) {
        if (getState().tool === "spray" && distance(pixel, current.last) < sprayEvery) return;
        current.last = pixel;
        applyTool(actions, plane, pixel, reach, "brush");
      } else if (current.held && current.moved) {
        const { row, at } = current.held;
        const place = plane.placeAt({
          left: at.left + pixel.left - current.start.left,
          top: at.top + pixel.top - current.start.top,
        });
        drag(row);
        editPoints((scene) => movePoint(scene, row, place), { gesture: "drag" });
      }
    },

    onPointerUp(event: PointerEvent) {
      const { current } = press;
      if (plane && current?.pointerId === event.pointerId && !current.moved && !isBrush()) {
        applyTool(actions, plane, current.start, tolerances(event.pointerType).reach);
      }
      finish(event);
    },

    onPointerCancel: finish,
    onLostPointerCapture: finish,
    onPointerLeave: () => hover([]),
  };
}
