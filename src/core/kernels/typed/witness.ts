// Looks for a few points on which a formula fails to be a kernel, with numbers that can be checked by hand.
import { rangeOf } from "../../formula/interval.ts";
import type { Tree } from "../../formula/tree.ts";
import { contains, type Box, type Place } from "../../geometry.ts";
import {
  beyondRounding,
  deepestDirection,
  depthOf,
  fewestPoints,
  quadraticForm,
  submatrix,
  type Matrix,
} from "./curvature.ts";
import type { Witness } from "./types.ts";
import type { GramOn } from "./values.ts";

/** A lowered formula, its values, and the window in which a witness must lie. */
export interface Suspect {
  readonly tree: Tree;
  readonly gramOn: GramOn;
  readonly box: Box;
}

/** What K(x, z) can be once every rounding error is allowed for. */
const enclosure = (tree: Tree, [x1, x2]: Place, [z1, z2]: Place) =>
  rangeOf(tree, { x1: [x1, x1], x2: [x2, x2], z1: [z1, z1], z2: [z2, z2] }, 2 * Number.EPSILON);

/** A formula such as (1e9 + K) − 1e9 has errors far above its last digit, and they must not pass for a witness. */
function survivesRounding(tree: Tree, points: readonly Place[], a: readonly number[]): boolean {
  const worst = points.map((x, i) => points.map((z, j) => enclosure(tree, x, z)[Number(a[i] * a[j] > 0)]));
  return quadraticForm(worst, a) < 0;
}

/** The first two of the points with K(x, z) ≠ K(z, x), beyond rounding. */
export function asymmetryAmong({ tree, gramOn }: Suspect, points: readonly Place[]): Witness | null {
  const matrix = gramOn(points);
  for (const share of [1e-2, 1e-8]) {
    for (const [i, z] of points.entries()) {
      for (const [j, x] of points.slice(0, i).entries()) {
        const [there, back] = [matrix[j][i], matrix[i][j]];
        if (Math.abs(there - back) <= share * (Math.abs(there) + Math.abs(back))) continue;
        const [a, b] = [enclosure(tree, x, z), enclosure(tree, z, x)];
        if (a[1] < b[0] || b[1] < a[0]) return { points: [x, z], weights: null };
      }
    }
  }
  return null;
}

/** The smallest whole weights that keep a good part of the depth. */
function wholeWeights(matrix: Matrix, a: number[]): number[] {
  const largest = Math.max(...a.map(Math.abs)) * Math.sign(a.find((weight) => weight !== 0)!);
  const enough = Math.max(depthOf(matrix, a) / 4, 0.75 * beyondRounding);
  for (const top of [1, 2, 3, 4, 5, 6, 8, 10, 20, 50, 100, 1e3, 1e4, 1e6]) {
    const whole = a.map((weight) => Math.round((top * weight) / largest) + 0);
    if (!whole.includes(0) && depthOf(matrix, whole) >= enough) return whole;
  }
  return a;
}

/** The witness that these very points give, if they give one. */
function witnessOn(
  { tree, gramOn }: Suspect,
  points: readonly Place[],
): (Witness & { depth: number }) | null {
  const matrix = gramOn(points, true);
  const direction = deepestDirection(matrix);
  if (!direction) return null;
  const weights = wholeWeights(matrix, direction);
  return survivesRounding(tree, points, weights)
    ? { points, weights, depth: depthOf(matrix, weights) }
    : null;
}

/** The same, on the roundest points nearby that do about as well. */
function roundWitnessOn(suspect: Suspect, points: readonly Place[]): Witness | null {
  const exact = witnessOn(suspect, points);
  const { box } = suspect;
  const coarsest = Math.floor(Math.log10(Math.min(box.xMax - box.xMin, box.yMax - box.yMin))) - 1;
  for (let digit = coarsest; exact && points.length <= 12 && digit > coarsest - 5; digit--) {
    const round = (value: number) => Number(`${Math.round(value / 10 ** digit)}e${digit}`);
    const near = points.map(([a, b]): Place => [round(a), round(b)]);
    const rounded = near.every((point) => contains(box, ...point)) ? witnessOn(suspect, near) : null;
    if (rounded && rounded.depth >= exact.depth / 4) return { points: near, weights: rounded.weights };
  }
  return exact && { points, weights: exact.weights };
}

/** One point with K(x, x) < 0, or else two that break the Cauchy–Schwarz inequality. Earlier points are preferred. */
function smallSubsets(matrix: Matrix): number[][] {
  const single = matrix.findIndex((row, i) => row[i] < 0);
  const pairs = matrix.flatMap((row, i) =>
    row.slice(0, i).flatMap((entry, j) => {
      const [a, b] = [matrix[j][j], row[i]];
      if (entry * entry <= a * b) return [];
      const spread = Math.hypot((a - b) / 2, entry);
      return [{ pair: [j, i], depth: (spread - (a + b) / 2) / (spread + Math.abs(a + b) / 2) }];
    }),
  );
  const deepest = pairs.reduce((most, { depth }) => Math.max(most, depth), beyondRounding);
  const pair = pairs.find(({ depth }) => depth >= deepest / 2)?.pair;
  return [...(single >= 0 ? [[single]] : []), ...(pair ? [pair] : [])];
}

/** A witness on as few of these points as can be found, or on round points near them. K is taken to be symmetric. */
export function witnessAmong(suspect: Suspect, points: readonly Place[]): Witness | null {
  const matrix = suspect.gramOn(points, true);
  const pick = (indices: number[]) =>
    roundWitnessOn(
      suspect,
      indices.map((i) => points[i]),
    );
  for (const indices of smallSubsets(matrix)) {
    const witness = pick(indices);
    if (witness) return witness;
  }
  const barely = fewestPoints(matrix, beyondRounding);
  if (!barely) return null;
  // A deep witness can be checked from a few digits. It is worth one more point, but not many.
  const clearly = fewestPoints(matrix, 1e-3);
  const isFaint = !fewestPoints(submatrix(matrix, barely), 1e-5);
  return (clearly && clearly.length <= barely.length + Number(isFaint) && pick(clearly)) || pick(barely);
}
