import { formatCount } from "../../core/format.ts";
import type { Point } from "../../core/geometry.ts";
import { chooseIndices, Random } from "../../core/random.ts";
import { paddedRange } from "../../scene/axes.ts";
import { limits } from "../../scene/parameters.ts";
import type { Axes, Scene } from "../../scene/types.ts";
import type { Extract } from "./extract.ts";
import { DataError } from "./types.ts";

export function refuseTooMany(points: readonly Point[]): void {
  if (points.length > limits.points) {
    throw new DataError(
      `This table has ${formatCount(points.length)} usable rows, over the limit of ${formatCount(limits.points)} points.`,
    );
  }
}

/** So many of the points, in their order, chosen by the seed. */
export function subsampleOf(points: readonly Point[], count: number, seed: number): Point[] {
  return chooseIndices(points.length, count, new Random(seed, "subsample")).map((row) => points[row]);
}

/** A table's part of a scene. The window is each column's range, padded by a tenth. Only points on a line have no y but 0. */
export function dataOf(
  {
    points,
    test = [],
    names,
    classes,
  }: Pick<Extract, "points" | "names" | "classes"> & Partial<Pick<Extract, "test">>,
  scale: Axes["scale"],
): Pick<Scene, "data" | "axes"> {
  refuseTooMany(points);
  refuseTooMany(test);
  return {
    data: test.length > 0 ? { points, classes, test } : { points, classes },
    axes: {
      x: { label: names[0], ...paddedRange(points, 0) },
      y: { label: names[1], ...paddedRange(points, 1) },
      scale,
      ...(points.every((point) => point[1] === 0) && { dimensions: 1 }),
    },
  };
}
