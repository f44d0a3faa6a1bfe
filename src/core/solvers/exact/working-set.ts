import { Random } from "../../random.ts";
import type { Instance } from "../instance.ts";

/** How far α and a function's values are from the optimality (KKT) conditions. */
export interface Optimality {
  /** The offset that fits them best; 0 unless it is free. */
  readonly b: number;
  /** The largest violation, in units of margin. */
  readonly violation: number;
  /** The points that most want to rise and to fall. */
  readonly extremes: readonly number[];
  /** The number of points strictly inside their boxes. */
  readonly interior: number;
}

export function optimalityOf(
  { n, labels, freeOffset }: Instance,
  costs: Float64Array,
  alpha: Float64Array,
  values: Float64Array,
): Optimality {
  let [highest, lowest, riser, faller, interior, total] = [-Infinity, Infinity, 0, 0, 0, 0];
  for (let i = 0; i < n; i++) {
    const residual = labels[i] - values[i];
    const size = Math.abs(alpha[i]);
    const canGrow = size < costs[i];
    if (residual > highest && (labels[i] > 0 ? canGrow : size > 0)) {
      highest = residual;
      riser = i;
    }
    if (residual < lowest && (labels[i] > 0 ? size > 0 : canGrow)) {
      lowest = residual;
      faller = i;
    }
    if (size > 0 && size > 1e-12 * Math.min(costs[i], 1 / n) && size < costs[i] * (1 - 1e-12)) {
      interior++;
      total += residual;
    }
  }
  // A point on the margin fixes b. Without one b is an interval, and with one class it has a single end.
  const ends = [highest, lowest].filter(Number.isFinite);
  const middle = ends.reduce((mean, end) => mean + end / ends.length, 0);
  const b = !freeOffset ? 0 : interior > 0 ? total / interior : middle;
  return { b, violation: Math.max(0, highest - b, b - lowest), extremes: [riser, faller], interior };
}

/** Up to this many points, the working set is all of them. */
export const smallSample = 300;

/** About the distance from the margin within which `count` points lie, judged from a few of them. */
function bandFor(
  { n, labels }: Instance,
  values: Float64Array,
  b: number,
  count: number,
  random: Random,
): number {
  const distances = new Float64Array(Math.min(n, Math.ceil((24 * n) / count)));
  for (let k = 0; k < distances.length; k++) {
    const i = random.index(n);
    distances[k] = Math.abs(labels[i] - values[i] - b);
  }
  return distances.sort()[Math.floor((distances.length * count) / n)] ?? Infinity;
}

/**
 * The points worth optimising next: those inside their boxes, about `count` nearest to the margin, and up to twice as
 * many of those on the wrong side of it for their α. These are drawn at random, since the worst ones all lie together.
 */
export function chooseWorkingSet(
  instance: Instance,
  costs: Float64Array,
  alpha: Float64Array,
  values: Float64Array,
  { b, extremes }: Optimality,
  count: number,
): number[] {
  const { n, labels } = instance;
  if (n <= smallSample || 2 * count >= n) return [...alpha.keys()];
  const random = new Random(count, "subsample");
  const band = bandFor(instance, values, b, count, random);
  const members = [];
  const violators = [];
  for (let i = 0; i < n; i++) {
    const slack = 1 - labels[i] * (values[i] + b);
    const size = Math.abs(alpha[i]);
    if (Math.abs(slack) < band || (size > 0 && size < costs[i]) || i === extremes[0] || i === extremes[1])
      members.push(i);
    else if (slack > 0 ? size < costs[i] : size > 0) violators.push(i);
  }
  const chance = (2 * count) / violators.length;
  return members.concat(violators.filter(() => random.uniform() < chance));
}
