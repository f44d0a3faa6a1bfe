// Edits made by typing. Unlike a click, a typed number is kept exactly, and may lie outside the window.
import { contains, type Point } from "../../core/geometry.ts";
import { paddedRange, windowOf } from "../../scene/axes.ts";
import { parseScene } from "../../scene/parse.ts";
import { withRows } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Axis, Scene } from "../../scene/types.ts";

/** Sets one row. The window grows to hold it; a population, which is spread over the window, is then forgotten. */
export function setRow(scene: Scene, row: number, point: Point): Scene {
  const points = rowsOf(scene).with(row, point);
  const edited = withRows(scene, points);
  if (contains(windowOf(scene.axes), point[0], point[1])) return edited;
  const widen = (axis: Axis, coordinate: 0 | 1): Axis => {
    const { min, max } = paddedRange(points, coordinate);
    const value = point[coordinate];
    return { ...axis, min: value < axis.min ? min : axis.min, max: value > axis.max ? max : axis.max };
  };
  return parseScene({
    ...edited,
    data: { ...edited.data, source: undefined },
    axes: { ...scene.axes, x: widen(scene.axes.x, 0), y: widen(scene.axes.y, 1) },
  });
}

export function renameAxis(scene: Scene, axis: "x" | "y", label: string): Scene {
  return { ...scene, axes: { ...scene.axes, [axis]: { ...scene.axes[axis], label } } };
}

export const classNamesOf = ({ data }: Scene) => data.classes ?? (["+1", "−1"] as const);

export function renameClass(scene: Scene, side: 0 | 1, name: string): Scene {
  const [positive, negative] = classNamesOf(scene);
  return { ...scene, data: { ...scene.data, classes: side === 0 ? [name, negative] : [positive, name] } };
}
