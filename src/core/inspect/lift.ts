import { extent } from "d3";
import { gridNodes, levelCurves, type Polyline } from "../contours.ts";
import type { Expansion } from "../expansion.ts";
import { mapBox, unitSquare, type Box, type Place } from "../geometry.ts";
import type { Kernel } from "../kernels/index.ts";
import { gridInBands } from "../picture.ts";
import type { Problem } from "../problem.ts";
import type { Solution } from "../solvers/types.ts";
import type { Task } from "../task.ts";
import { featureMapOf, mapPlace, weightsOf, type Feature } from "./feature-map.ts";
import { outsideOffset, placeOf } from "./space.ts";

/** u and v run from −1 to 1 across the window; the height runs from 0, the floor, to 1. */
export type Spot = readonly [u: number, v: number, height: number];

/** a·u + b·v + c·height + d, which has the sign of f and is 0 on the cut. */
export type Cut = readonly [a: number, b: number, c: number, d: number];

/** The plane, the points and the classifier in three dimensions. */
export interface Lifted {
  /** The lifted plane, as rows of spots. */
  readonly surface: readonly (readonly Spot[])[];
  /** The n points, packed so that they cross between threads quickly; `spotOf` reads one. */
  readonly n: number;
  readonly points: Float64Array;
  readonly cut: Cut;
  /** Where the cut meets the surface. */
  readonly seam: readonly (readonly Spot[])[];
  /** The true heights that 0 and 1 stand for. */
  readonly heights: readonly [floor: number, top: number];
  /** When u and v are features too: the values that −1 and 1 stand for in each. */
  readonly sides?: readonly (readonly [low: number, high: number])[];
}

export const sideOf = ([a, b, c, d]: Cut, [u, v, height]: Spot) => a * u + b * v + c * height + d;

export const spotOf = ({ points }: Lifted, index: number): Spot => [
  points[3 * index],
  points[3 * index + 1],
  points[3 * index + 2],
];

const packed = (spots: readonly Spot[]) => ({ n: spots.length, points: Float64Array.from(spots.flat()) });

function frameOf({ xMin, xMax, yMin, yMax }: Box) {
  const [x0, y0, dx, dy] = [(xMin + xMax) / 2, (yMin + yMax) / 2, (xMax - xMin) / 2, (yMax - yMin) / 2];
  return { x0, y0, dx, dy, inward: ([x1, x2]: Place): Place => [(x1 - x0) / dx, (x2 - y0) / dy] };
}

function raise(lines: readonly Polyline[], height: (u: number, v: number) => number): Spot[][] {
  return lines.map((line) =>
    Array.from({ length: line.length / 2 }, (_, k): Spot => {
      const [u, v] = [2 * line[2 * k] - 1, 2 * line[2 * k + 1] - 1];
      return [u, v, height(u, v)];
    }),
  );
}

/** The paraboloid kernel's f as (w₁, w₂, w₃, b), with the cut's slope along x₁ raised by `tilt` half-windows. */
function tiltedWeights(f: Expansion, box: Box, tilt: number): Cut {
  const [w1, w2, w3] = weightsOf(featureMapOf(f.kernel) ?? [], f);
  const { x0, dx } = frameOf(box);
  return [w1 - tilt * dx * w3, w2, w3, f.offset + tilt * dx * w3 * x0];
}

/** The shadow of the paraboloid's cut, once it is tilted. */
export function tiltedBoundary(f: Expansion, box: Box, tilt: number): Polyline[] {
  const weights = tiltedWeights(f, box, tilt);
  const size = 81;
  const [xs, ys] = [gridNodes(box.xMin, box.xMax, size), gridNodes(box.yMin, box.yMax, size)];
  const values = new Float64Array(size * size).map((_, k) => {
    const [x1, x2] = [xs[k % size], ys[Math.floor(k / size)]];
    return sideOf(weights, [x1, x2, x1 * x1 + x2 * x2]);
  });
  return levelCurves({ size, values }, 0);
}

/** The paraboloid kernel's own feature space, ψ(x) = (x₁, x₂, ‖x‖²), in which nothing is left out. */
export function liftOnParaboloid(
  f: Expansion,
  box: Box,
  boundary: readonly Polyline[],
  tilt: number,
): Lifted {
  const { x0, y0, dx, dy, inward } = frameOf(box);
  const square = (u: number, v: number) => (x0 + u * dx) ** 2 + (y0 + v * dy) ** 2;
  const places = Array.from(f.alpha, (_, i) => inward(placeOf(f.sample, i)));
  const rim = places.reduce((most, place) => Math.max(most, Math.hypot(...place)), 1);
  const bowl = Array.from({ length: 17 }, (_, ring) =>
    Array.from({ length: 73 }, (_, spoke): Place => {
      const [radius, angle] = [(rim * ring) / 16, (spoke * Math.PI) / 36];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    }),
  );
  const squares = bowl.flat().map((place) => square(...place));
  const [floor, top] = [Math.min(...squares), Math.max(...squares)];
  const height = (u: number, v: number) => (square(u, v) - floor) / (top - floor);
  const spot = ([u, v]: Place): Spot => [u, v, height(u, v)];
  const [w1, w2, w3, b] = tiltedWeights(f, box, tilt);
  return {
    surface: bowl.map((ring) => ring.map(spot)),
    ...packed(places.map(spot)),
    cut: [w1 * dx, w2 * dy, w3 * (top - floor), w1 * x0 + w2 * y0 + w3 * floor + b],
    seam: raise(tilt === 0 ? boundary : tiltedBoundary(f, box, tilt), height),
    heights: [floor, top],
  };
}

/** For any valid kernel and ‖f‖ > 0: the height is ⟨w, ψ(x)⟩/‖w‖, which is f/‖f‖ once a free offset is taken off. */
export function* liftAlongWeights(
  problem: Problem,
  { alpha, offset, values, norm }: Solution,
  boundary: readonly Polyline[],
): Task<Lifted> {
  const { kernel, sample, box } = problem;
  const size = 41;
  const grid = yield* gridInBands({ kernel, sample, alpha, offset }, box, size);
  let [least, most] = [0, 0];
  for (const list of [grid.values, values])
    for (const value of list) [least, most] = [Math.min(least, value), Math.max(most, value)];
  // Some air under the surface keeps it apart from its shadow.
  const lowest = least - 0.3 * (most - least);
  const height = (value: number) => (value - lowest) / (most - lowest);
  const coordinate = (value: number) => (value - outsideOffset(problem, offset)) / (norm ?? 1);
  const nodes = [...gridNodes(-1, 1, size)];
  const { inward } = frameOf(box);
  return {
    surface: nodes.map((v, row) =>
      nodes.map((u, column) => [u, v, height(grid.values[row * size + column])]),
    ),
    ...packed(Array.from(values, (value, i) => [...inward(placeOf(sample, i)), height(value)])),
    cut: [0, 0, most - lowest, lowest],
    seam: raise(boundary, () => height(0)),
    heights: [coordinate(lowest), coordinate(most)],
  };
}

/** The features of a typed map whose whole space can be drawn; null for any other kernel. */
export function drawableFeatures(kernel: Kernel): Feature[] | null {
  const features = kernel.spec.type === "features" ? featureMapOf(kernel) : null;
  return features?.length === 2 || features?.length === 3 ? features : null;
}

/** A space of two or three features, as u, v and the height. Each runs over its values on the window. */
export function liftOnFeatures(
  f: Expansion,
  features: readonly Feature[],
  box: Box,
  boundary: readonly Polyline[],
): Lifted {
  const [xs, ys] = [gridNodes(box.xMin, box.xMax, 41), gridNodes(box.yMin, box.yMax, 41)];
  const grid = Array.from(ys, (x2) => Array.from(xs, (x1) => mapPlace(features, [x1, x2])));
  const images = Array.from(f.alpha, (_, i) => mapPlace(features, placeOf(f.sample, i)));
  const all = [...grid.flat(), ...images];
  const sides = [0, 1, 2].map((k): [number, number] => {
    const [low = 0, high = 0] = extent(all, (image) => image[k]);
    const air = 0.04 * (high - low) || Math.max(1, Math.abs(low));
    return [low - air, high + air];
  });
  const share = (image: number[], k: number) => ((image[k] ?? 0) - sides[k][0]) / (sides[k][1] - sides[k][0]);
  const spot = (image: number[]): Spot => [2 * share(image, 0) - 1, 2 * share(image, 1) - 1, share(image, 2)];
  const [w1, w2, w3 = 0] = weightsOf(features, f);
  const [[a0, a1], [b0, b1], [c0, c1]] = sides;
  const outward = mapBox(unitSquare, box);
  return {
    surface: grid.map((row) => row.map(spot)),
    ...packed(images.map(spot)),
    cut: [
      (w1 * (a1 - a0)) / 2,
      (w2 * (b1 - b0)) / 2,
      w3 * (c1 - c0),
      (w1 * (a0 + a1)) / 2 + (w2 * (b0 + b1)) / 2 + w3 * c0 + f.offset,
    ],
    seam: raise(boundary, () => 0).map((line) =>
      line.map(([u, v]) => spot(mapPlace(features, outward(u, v)))),
    ),
    heights: sides[2],
    sides: sides.slice(0, 2),
  };
}
