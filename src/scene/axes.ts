import { contains, mapBox, unitSquare, type Box, type Mapping, type Point } from "../core/geometry.ts";
import type { Axes } from "./types.ts";

/** The window, in the user's units. */
export function windowOf({ x, y }: Axes): Box {
  return { xMin: x.min, xMax: x.max, yMin: y.min, yMax: y.max };
}

/** The window as the kernel sees it. */
export function kernelBoxOf(axes: Axes): Box {
  return axes.scale === "square" ? unitSquare : windowOf(axes);
}

export const toKernel = (axes: Axes): Mapping => mapBox(windowOf(axes), kernelBoxOf(axes));
export const fromKernel = (axes: Axes): Mapping => mapBox(kernelBoxOf(axes), windowOf(axes));

/** The range of one coordinate, padded by a tenth of its length on each side. A single value gets room around it. */
export function paddedRange(points: readonly Point[], coordinate: 0 | 1): { min: number; max: number } {
  let [min, max] = [Infinity, -Infinity];
  for (const point of points) {
    min = Math.min(min, point[coordinate]);
    max = Math.max(max, point[coordinate]);
  }
  const padding = max > min ? 0.1 * (max - min) : Math.max(1, 0.1 * Math.abs(min));
  return { min: min - padding, max: max + padding };
}

/** The window of a scene that gives none. */
export function windowAround(points: readonly Point[]): Box {
  if (points.every(([x, y]) => contains(unitSquare, x, y))) return unitSquare;
  const [x, y] = [paddedRange(points, 0), paddedRange(points, 1)];
  return { xMin: x.min, xMax: x.max, yMin: y.min, yMax: y.max };
}
