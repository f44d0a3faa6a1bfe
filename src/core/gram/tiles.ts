import type { KernelRow, Terms } from "../kernels/definition.ts";
import { rowOf, type Kernel } from "../kernels/index.ts";

/**
 * For a kernel that decays with distance: the terms that can matter somewhere in a tile. One term is at least so
 * large all over the tile; the ones left out add up to less than its last bit.
 */
function termsInReach(row: KernelRow, { x1, x2, alpha }: Terms) {
  const count = alpha.length;
  const [d1, d2, bounds] = [0, 1, 2].map(() => new Float64Array(2 * count));
  return (xs: Float64Array, ys: Float64Array): number[] => {
    const left = xs[0];
    const right = xs[xs.length - 1];
    const bottom = ys[0];
    const top = ys[ys.length - 1];
    for (let j = 0; j < count; j++) {
      d1[j] = Math.max(0, left - x1[j], x1[j] - right);
      d2[j] = Math.max(0, bottom - x2[j], x2[j] - top);
      d1[count + j] = Math.max(x1[j] - left, right - x1[j]);
      d2[count + j] = Math.max(x2[j] - bottom, top - x2[j]);
    }
    row(0, 0, 1, d1, d2, bounds.fill(0));
    let floor = 0;
    for (let j = 0; j < count; j++) floor = Math.max(floor, Math.abs(alpha[j]) * bounds[count + j]);
    const negligible = (floor * Number.EPSILON) / count;
    const kept = [];
    for (let j = 0; j < count; j++) if (Math.abs(alpha[j]) * bounds[j] > negligible) kept.push(j);
    return kept;
  };
}

/** For a separable kernel each term is an outer product, which needs a kernel value per line and not per cell. */
function sumOuterProducts(
  row: KernelRow,
  terms: Terms,
  kept: number[],
  xs: Float64Array,
  ys: Float64Array,
): Float64Array {
  const sums = new Float64Array(xs.length * ys.length);
  const zeros = new Float64Array(Math.max(xs.length, ys.length));
  const across = new Float64Array(xs.length);
  const up = new Float64Array(ys.length);
  for (const j of kept) {
    row(terms.x1[j], 0, terms.alpha[j], xs, zeros, across.fill(0));
    row(0, terms.x2[j], 1, zeros, ys, up.fill(0));
    for (let line = 0, cell = 0; line < up.length; line++) {
      const factor = up[line];
      for (let column = 0; column < across.length; column++) sums[cell++] += factor * across[column];
    }
  }
  return sums;
}

function sumRows(
  row: KernelRow,
  terms: Terms,
  kept: number[],
  xs: Float64Array,
  ys: Float64Array,
): Float64Array {
  const [x1, x2, sums] = [0, 1, 2].map(() => new Float64Array(xs.length * ys.length));
  for (let line = 0; line < ys.length; line++) {
    x1.set(xs, line * xs.length);
    x2.fill(ys[line], line * xs.length, (line + 1) * xs.length);
  }
  for (const j of kept) row(terms.x1[j], terms.x2[j], terms.alpha[j], x1, x2, sums);
  return sums;
}

/** Sums the terms one by one at every (xs[column], ys[row]) of a small tile, row by row. */
export function tileSummer(
  kernel: Kernel,
  terms: Terms,
): (xs: Float64Array, ys: Float64Array) => Float64Array {
  const row = rowOf(kernel);
  const { decays, separable } = kernel.definition;
  const select = decays ? termsInReach(row, terms) : () => [...terms.alpha.keys()];
  return (xs, ys) => (separable ? sumOuterProducts : sumRows)(row, terms, select(xs, ys), xs, ys);
}
