import { weightsFor } from "../core/class-weights.ts";
import { formatCount } from "../core/format.ts";
import { clampInto, type Label, type Place, type Point } from "../core/geometry.ts";
import { windowOf } from "./axes.ts";
import type { Fitted } from "./fitted.ts";
import { limits } from "./parameters.ts";
import { recipeOf, rowsOf } from "./resolve.ts";
import type { Axes, Axis, Scene } from "./types.ts";
import { SceneError } from "./validation.ts";

/** Rounds to the power of ten nearest below a thousandth of the axis: finer than a finger, and short in a link. */
function roundOn({ min, max }: Axis, value: number, zoom: number): number {
  const unit = 10 ** Math.floor(Math.log10((max - min) / (1000 * zoom)));
  return Number((Math.round(value / unit) * unit).toPrecision(15)) + 0;
}

/** Where a point aimed at this place lands: rounded, more finely under a zoom, and inside the window. */
export function snap(axes: Axes, [x, y]: Place, zoom = 1): Place {
  return clampInto(windowOf(axes), roundOn(axes.x, x, zoom), roundOn(axes.y, y, zoom));
}

/** The scene with these rows. It remembers the population that they came from, and that a hand has been at them. */
export function withRows(scene: Scene, points: readonly Point[]): Scene {
  if (points.length > limits.points)
    throw new SceneError(`A scene holds at most ${formatCount(limits.points)} points.`);
  const { classes, test, credit } = scene.data;
  const source = recipeOf(scene.data);
  return {
    ...scene,
    data: {
      points,
      edited: true,
      ...(source && { source }),
      ...(classes && { classes }),
      ...(test && { test }),
      ...(credit && { credit }),
    },
  };
}

export function addPoints(scene: Scene, places: readonly Place[], label: Label, zoom = 1): Scene {
  return withRows(scene, [
    ...rowsOf(scene),
    ...places.map((place): Point => [...snap(scene.axes, place, zoom), label]),
  ]);
}

export function movePoint(scene: Scene, row: number, place: Place, zoom = 1): Scene {
  const rows = rowsOf(scene);
  const [x, y] = snap(scene.axes, place, zoom);
  if (!rows[row] || (x === rows[row][0] && y === rows[row][1])) return scene;
  return withRows(scene, rows.with(row, [x, y, rows[row][2]]));
}

export function relabelPoint(scene: Scene, row: number): Scene {
  const rows = rowsOf(scene);
  const [x, y, label] = rows[row];
  return withRows(scene, rows.with(row, [x, y, label === 1 ? -1 : 1]));
}

export function removePoints(scene: Scene, doomed: readonly number[]): Scene {
  const gone = new Set(doomed);
  return gone.size === 0
    ? scene
    : withRows(
        scene,
        rowsOf(scene).filter((_, row) => !gone.has(row)),
      );
}

/**
 * An empty plane. Whatever is clicked next has no population, credit or test set behind it. Names belong to the data
 * that are gone, and so does the window of named data. A bare window stays, as does the choice of scaling.
 */
export function clearPoints(scene: Scene): Scene {
  const { x, y, scale } = scene.axes;
  const isNamed = scene.data.classes || x.label !== "x₁" || y.label !== "x₂";
  const unit = { min: -1, max: 1 };
  const axes = isNamed ? { x: { label: "x₁", ...unit }, y: { label: "x₂", ...unit }, scale } : scene.axes;
  return { ...scene, axes, data: { points: [] } };
}

/** The rows of each place that more than one point lies on. */
export function coincidentRows(points: readonly Point[]): number[][] {
  const order = [...points.keys()].sort((a, b) => points[a][0] - points[b][0] || points[a][1] - points[b][1]);
  const groups: number[][] = [];
  for (let i = 1; i < order.length; i++) {
    const [before, row] = [order[i - 1], order[i]];
    if (points[before][0] !== points[row][0] || points[before][1] !== points[row][1]) continue;
    if (groups.at(-1)?.at(-1) === before) groups.at(-1)?.push(row);
    else groups.push([before, row]);
  }
  return groups;
}

/** Drops every other point. C = 1/(λn) is what fixes the solution, so a scene's λ rises as n falls, and "balanced" is frozen. */
export function keepSupportVectors({
  scene: { holdout: _, ...scene },
  points,
  problem: { sample },
  solution,
}: Fitted): Scene {
  const kept = solution.supportVectors.map((index) => points[index]);
  const { problem } = scene;
  if (problem.form !== "soft") return withRows(scene, kept);
  const penalty =
    problem.C === undefined ? { lambda: (problem.lambda * points.length) / kept.length } : { C: problem.C };
  const weights = problem.classWeights && { classWeights: weightsFor(problem, sample.labels) };
  return withRows({ ...scene, problem: { form: "soft", ...penalty, ...weights } }, kept);
}
