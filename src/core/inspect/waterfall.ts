import type { Expansion } from "../expansion.ts";

/** K(xⱼ, x) for every j: the column that x would add to the Gram matrix. */
export function columnAt({ kernel, sample }: Pick<Expansion, "kernel" | "sample">, x1: number, x2: number) {
  const column = new Float64Array(sample.n);
  for (let j = 0; j < sample.n; j++) column[j] = kernel.at(sample.x1[j], sample.x2[j], x1, x2);
  return column;
}

/** One point's term αⱼK(xⱼ, x), or those of several together. */
export interface Fall {
  readonly indices: readonly number[];
  /** The mean of their K(xⱼ, x). */
  readonly kernel: number;
  /** The sum of their αⱼ. */
  readonly alpha: number;
  readonly term: number;
  /** The running sum before and after. */
  readonly from: number;
  readonly to: number;
}

export interface Waterfall {
  readonly falls: readonly Fall[];
  /** The running sum before b. */
  readonly sum: number;
  /** f(x). */
  readonly total: number;
  /** The least and the greatest level reached, 0 included. */
  readonly extent: readonly [number, number];
}

type Groups = readonly (readonly number[])[];

/** f(x) = Σ αⱼK(xⱼ, x) + b, added up one group of points at a time. The groups hold each point once. */
export function waterfallOf(
  { alpha, offset }: Pick<Expansion, "alpha" | "offset">,
  column: Float64Array,
  groups: Groups,
): Waterfall {
  let sum = 0;
  const falls = groups.map((indices) => {
    let [kernels, alphas, term] = [0, 0, 0];
    for (const j of indices) {
      kernels += column[j];
      alphas += alpha[j];
      term += alpha[j] * column[j];
    }
    const from = sum;
    sum += term;
    return { indices, kernel: kernels / indices.length, alpha: alphas, term, from, to: sum };
  });
  const levels = [0, sum + offset, ...falls.map(({ to }) => to)];
  return { falls, sum, total: sum + offset, extent: [Math.min(...levels), Math.max(...levels)] };
}

/**
 * At most `most` groups: the points with the largest terms alone, in the given order, then all the others together.
 * The wanted point always stands alone. A term of 0 gets a place only if there is room for every point.
 */
export function largestAlone(
  alpha: Float64Array,
  column: Float64Array,
  order: readonly number[],
  most: number,
  wanted: number | null,
): Groups {
  if (order.length <= most) return order.map((j) => [j]);
  // One pass that keeps the leaders, since a full sort would be too slow to follow a drag through thousands.
  const leaders: { j: number; size: number }[] = [];
  for (const j of order) {
    const size = j === wanted ? Infinity : Math.abs(alpha[j] * column[j]);
    if (size <= (leaders.length < most - 1 ? 0 : leaders[most - 2].size)) continue;
    leaders.splice(leaders.findLastIndex((leader) => leader.size >= size) + 1, 0, { j, size });
    leaders.length = Math.min(leaders.length, most - 1);
  }
  const alone = new Uint8Array(alpha.length);
  for (const { j } of leaders) alone[j] = 1;
  return [...order.filter((j) => alone[j]).map((j) => [j]), order.filter((j) => !alone[j])];
}

/** Runs of neighbours in the order, of at most the given length and never of two classes. */
export function pooled(order: readonly number[], labels: Int8Array, length: number): Groups {
  const groups: number[][] = [];
  for (const j of order) {
    const last = groups.at(-1);
    if (last && last.length < length && labels[last[0]] === labels[j]) last.push(j);
    else groups.push([j]);
  }
  return groups;
}
