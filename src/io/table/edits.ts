// Edits made by typing. Unlike a click, a typed number is kept exactly, and may lie outside the window.
import type { Point } from "../../core/geometry.ts";
import { withRows } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import { growWindow } from "../../scene/window-edits.ts";

/** Sets the rows from `first` on, adding those past the end. The window grows to hold them. */
export function setRows(scene: Scene, first: number, points: readonly Point[]): Scene {
  const rows = rowsOf(scene);
  const all = rows.slice(0, first).concat(points, rows.slice(first + points.length));
  return growWindow(withRows(scene, all), points);
}

export function renameAxis(scene: Scene, axis: "x" | "y", label: string): Scene {
  return { ...scene, axes: { ...scene.axes, [axis]: { ...scene.axes[axis], label } } };
}

export const classNamesOf = ({ data }: Scene) => data.classes ?? (["+1", "−1"] as const);

export function renameClass(scene: Scene, side: 0 | 1, name: string): Scene {
  const [positive, negative] = classNamesOf(scene);
  return { ...scene, data: { ...scene.data, classes: side === 0 ? [name, negative] : [positive, name] } };
}
