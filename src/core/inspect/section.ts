import type { Box, Place } from "../geometry.ts";
import type { Problem } from "../problem.ts";
import type { Sample } from "../sample.ts";
import type { Solution } from "../solvers/types.ts";
import type { Task } from "../task.ts";
import { between, outsideOffset, placeOf, spaceKernel } from "./space.ts";

export type Segment = readonly [from: Place, to: Place];

/** One term αⱼK(xⱼ, ·) along a line. */
export interface Bump {
  readonly index: number;
  readonly values: Float64Array;
  /** The node at which it is farthest from 0. */
  readonly peak: number;
}

/** f at evenly spaced nodes of a line: values = Σ bumps + rest + offset. */
export interface Section {
  readonly values: Float64Array;
  /** The tallest terms, tallest first. */
  readonly bumps: readonly Bump[];
  /** The sum of the other terms. */
  readonly rest: Float64Array;
  /** How many points have αⱼ ≠ 0. */
  readonly terms: number;
  readonly offset: number;
  /** Cauchy–Schwarz keeps f between these; null for an invalid kernel. */
  readonly envelope: { readonly low: Float64Array; readonly high: Float64Array } | null;
}

const nodes = 161;
export const mostBumps = 80;

export function alongLine([from, to]: Segment, value: (x1: number, x2: number) => number): Float64Array {
  const values = new Float64Array(nodes);
  for (let k = 0; k < nodes; k++) values[k] = value(...between(from, to, k / (nodes - 1)));
  return values;
}

export function bumpOf({ kernel, sample }: Problem, alpha: Float64Array, index: number, line: Segment): Bump {
  const [a1, a2] = placeOf(sample, index);
  const values = alongLine(line, (x1, x2) => alpha[index] * kernel.at(a1, a2, x1, x2));
  let peak = 0;
  for (let k = 1; k < nodes; k++) if (Math.abs(values[k]) > Math.abs(values[peak])) peak = k;
  return { index, values, peak };
}

export const heightOf = ({ values, peak }: Bump) => Math.abs(values[peak]);

function envelopeOf(problem: Problem, { norm, offset }: Solution, line: Segment): Section["envelope"] {
  if (norm === null) return null;
  const at = spaceKernel(problem);
  const middle = outsideOffset(problem, offset);
  const reach = alongLine(line, (x1, x2) => norm * Math.sqrt(at(x1, x2, x1, x2)));
  return { low: reach.map((value) => middle - value), high: reach.map((value) => middle + value) };
}

export function* sectionOf(problem: Problem, solution: Solution, line: Segment): Task<Section> {
  const { alpha, offset } = solution;
  const bumps: Bump[] = [];
  const rest = new Float64Array(nodes);
  const keepTallest = () => {
    bumps.sort((a, b) => heightOf(b) - heightOf(a));
    for (const { values } of bumps.splice(mostBumps)) for (let k = 0; k < nodes; k++) rest[k] += values[k];
  };
  let terms = 0;
  for (let index = 0; index < alpha.length; index++) {
    if (alpha[index] === 0) continue;
    bumps.push(bumpOf(problem, alpha, index, line));
    if (++terms % 400 !== 0) continue;
    keepTallest();
    yield;
  }
  keepTallest();
  const values = rest.map((value, k) => bumps.reduce((sum, bump) => sum + bump.values[k], value + offset));
  return { values, bumps, rest, terms, offset, envelope: envelopeOf(problem, solution, line) };
}

/** A line across most of the window, through the first point of each class, and always running to the right. */
export function lineThroughClasses(sample: Sample, { xMin, xMax, yMin, yMax }: Box): Segment {
  const [width, height] = [xMax - xMin, yMax - yMin];
  const [low, high]: Place[] = [
    [xMin + 0.07 * width, yMin + 0.07 * height],
    [xMax - 0.07 * width, yMax - 0.07 * height],
  ];
  const diagonal: Segment = [low, high];
  const firsts = [sample.labels.indexOf(1), sample.labels.indexOf(-1)];
  if (firsts.includes(-1)) return diagonal;
  const [a, b] = firsts.map((index) => placeOf(sample, index)).sort((p, q) => p[0] - q[0]);
  let [start, end] = [-Infinity, Infinity];
  for (const axis of [0, 1]) {
    const hits = [low, high].map((corner) => (corner[axis] - a[axis]) / (b[axis] - a[axis]));
    [start, end] = [Math.max(start, Math.min(...hits)), Math.min(end, Math.max(...hits))];
  }
  const [from, to] = [between(a, b, start), between(a, b, end)];
  const length = Math.hypot((to[0] - from[0]) / width, (to[1] - from[1]) / height);
  return start < end && length > 0.6 && length < 2 ? [from, to] : diagonal;
}
