import type { KernelFunction } from "../kernels/definition.ts";
import type { Witness } from "../kernels/typed/types.ts";

/** One product in aᵀKa. An entry off the diagonal counts twice. */
export interface WitnessTerm {
  readonly times: 1 | 2;
  readonly weights: readonly [number, number];
  readonly entry: number;
}

export interface WorkedWitness {
  /** The Gram matrix, to `digits` significant digits. */
  readonly matrix: readonly (readonly number[])[];
  readonly digits: number;
  /** Empty for an asymmetry. */
  readonly terms: readonly WitnessTerm[];
  /** aᵀKa; for an asymmetry, K(x, z) − K(z, x). */
  readonly total: number;
}

/** A witness with as few digits as will still give its total, to three digits, to someone who multiplies them out. */
export function workWitness(at: KernelFunction, { points, weights }: Witness): WorkedWitness {
  const exact = points.map((x) => points.map((z) => at(...x, ...z)));
  function workedTo(digits: number): WorkedWitness {
    const matrix = exact.map((row) => row.map((entry) => Number(entry.toPrecision(digits))));
    if (!weights) return { matrix, digits, terms: [], total: matrix[0][1] - matrix[1][0] };
    const terms = matrix
      .flatMap((row, i) =>
        row.slice(i).map((entry, k): WitnessTerm => ({
          times: k === 0 ? 1 : 2,
          weights: [weights[i], weights[i + k]],
          entry,
        })),
      )
      .sort((a, b) => a.times - b.times);
    const total = terms.reduce((sum, { times, weights: [a, b], entry }) => sum + times * a * b * entry, 0);
    return { matrix, digits, terms, total };
  }
  const best = workedTo(17);
  for (let digits = 3; digits < 17; digits++) {
    const worked = workedTo(digits);
    if (worked.total.toPrecision(3) === best.total.toPrecision(3)) return worked;
  }
  return best;
}
