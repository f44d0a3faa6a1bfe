import { useState, type FocusEvent, type KeyboardEvent } from "react";
import { formatNumber } from "../../core/format.ts";
import { movePoint, relabelPoint, removePoints } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import { useActions, useAppActions } from "../context.ts";
import type { Pixel, PlaneGeometry } from "./geometry.ts";
import { applyTool } from "./tools.ts";

const arrows: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Shares of the window. */
const stride = { plain: 1 / 40, fine: 1 / 200 };

/** The plane by keyboard: a cursor that the arrows move, and that carries the selected point with it. */
export function useKeyboard(plane: PlaneGeometry | null) {
  const actions = useActions();
  const { getState, editPoints, endGesture, select } = actions;
  const { getApp } = useAppActions();
  const [active, setActive] = useState(false);
  const [[across, down], setShares] = useState<number[]>([0.5, 0.5]);
  const [spoken, speak] = useState("");
  const cursor: Pixel | null = plane && { left: across * plane.width, top: down * plane.height };

  function act(key: string, fine: boolean): boolean {
    if (!plane || !cursor) return false;
    const { scene, view, tool } = getState();
    const rows = rowsOf(scene);
    const row = view.selected !== null && view.selected < rows.length ? view.selected : null;
    const describe = (pixel: Pixel) =>
      plane
        .placeAt(pixel)
        .map((value) => formatNumber(value))
        .join(", ");

    if (key in arrows) {
      const from = row === null ? cursor : { left: plane.x(rows[row][0]), top: plane.y(rows[row][1]) };
      const shares = [from.left / plane.width, from.top / plane.height].map((share, axis) =>
        Math.min(1, Math.max(0, share + arrows[key][axis] * (fine ? stride.fine : stride.plain))),
      );
      const to = { left: shares[0] * plane.width, top: shares[1] * plane.height };
      setShares(shares);
      if (row !== null)
        editPoints((current) => movePoint(current, row, plane.placeAt(to)), { gesture: "keys" });
      else if (tool === "probe") applyTool(actions, plane, to, 0);
      speak(describe(to));
    } else if (key === "Enter" || key === " ") {
      if (row === null) applyTool(actions, plane, cursor, 24);
      else select(null);
    } else if ((key === "n" || key === "p") && rows.length > 0) {
      select(key === "n" ? ((row ?? -1) + 1) % rows.length : ((row ?? 0) + rows.length - 1) % rows.length);
    } else if (row !== null && key === "r") {
      editPoints((current) => relabelPoint(current, row));
    } else if (row !== null && (key === "Delete" || key === "Backspace")) {
      editPoints((current) => removePoints(current, [row]));
      speak(`Deleted point ${row + 1}.`);
    } else if (row !== null && key === "Escape") {
      select(null);
    } else {
      return false;
    }
    return true;
  }

  return {
    cursor: active ? cursor : null,
    spoken,
    handlers: {
      onFocus: ({ target, currentTarget }: FocusEvent) =>
        setActive(target === currentTarget && target.matches(":focus-visible")),
      onBlur: () => setActive(false),
      onKeyUp: endGesture,
      onKeyDown(event: KeyboardEvent) {
        if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
        // After a click, a presenter's arrow keys still belong to the slides.
        const { presenting, embed } = getApp();
        if (!active && (presenting || embed) && (event.key in arrows || event.key === " ")) return;
        if (!act(event.key.length === 1 ? event.key.toLowerCase() : event.key, event.shiftKey)) return;
        event.preventDefault();
        if (event.key in arrows) setActive(true);
      },
    },
  };
}
