import { isWeighted } from "../class-weights.ts";
import { kMaxOf, type Problem } from "../problem.ts";
import type { ExactMethod, Solution } from "../solvers/types.ts";
import { supportVectorBound } from "./binomial.ts";
import { diagonalOf } from "./margins.ts";

/** The solve that the support points are counted on. A looser gap would count too many. */
export const tightSolve: ExactMethod = { method: "exact", tolerance: 1e-9 };

export interface Compression {
  /** k: at least the number of points with margin ≤ 1 at the optimum. */
  readonly count: number;
  /** At least √κ‖f − f_λ‖, the most by which f differs from the optimum anywhere in the window. */
  readonly drift: number;
  /** Null when the drift exceeds 1: f may then be wrong where the optimum has a margin above 1. */
  readonly bound: number | null;
}

export function compressionApplies({ form, loss, offset, kernel, sample }: Problem): boolean {
  return (
    form.form === "soft" &&
    loss === "hinge" &&
    offset !== "free" &&
    !isWeighted(form) &&
    !kernel.flaw &&
    sample.n > 0
  );
}

/** The support-vector bound for `shown`, counted on a tight solve of the same problem; null without its gap. */
export function compressionOf(
  problem: Problem,
  shown: Solution,
  tight: Solution,
  delta: number,
): Compression | null {
  const kMax = kMaxOf(problem);
  if (tight.gap === null || tight.lambda === null || kMax === null) return null;
  const { n, labels } = problem.sample;
  const diagonal = diagonalOf(problem);
  // ‖tight − f_λ‖ ≤ √(2G/λ), by strong convexity.
  const uncertainty = Math.sqrt((2 * tight.gap) / tight.lambda);
  let [count, squaredDistance] = [0, 0];
  for (let i = 0; i < n; i++) {
    // The last term keeps a point on the margin when the gap rounds to 0.
    if (labels[i] * tight.values[i] <= 1 + uncertainty * Math.sqrt(diagonal[i]) + 1e-9) count++;
    squaredDistance += (shown.alpha[i] - tight.alpha[i]) * (shown.values[i] - tight.values[i]);
  }
  const drift = Math.sqrt(kMax) * (Math.sqrt(Math.max(0, squaredDistance)) + uncertainty);
  return { count, drift, bound: drift <= 1 ? supportVectorBound(count, n, delta) : null };
}
