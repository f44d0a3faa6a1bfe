import { least } from "d3";
import type { Problem } from "../problem.ts";
import type { Solution } from "../solvers/types.ts";
import { logSpaced, normalCdf, threshold } from "./numerics.ts";
import type { Task } from "../task.ts";
import { withFreeOffset } from "./theorem.ts";

/** Kᵢᵢ, with the 1 that either kind of offset adds. */
export function diagonalOf({ sample, kernel, offset }: Problem): Float64Array {
  const lift = offset === "none" ? 0 : 1;
  return sample.x1.map((x1, i) => kernel.at(x1, sample.x2[i], x1, sample.x2[i]) + lift);
}

/** mᵢ/‖f‖: each point's signed distance from the boundary in feature space. All are 0 for f = 0. */
export function distancesOf(problem: Problem, solution: Solution): Float64Array {
  const norm = withFreeOffset(solution.norm ?? 0, problem, solution);
  return solution.values.map((value, i) => (norm > 0 ? (problem.sample.labels[i] * value) / norm : 0));
}

export interface MarginBound {
  readonly bound: number;
  /** The best s, the reciprocal of the margin asked for. */
  readonly scale: number;
  /** The mean ramp loss at that s. */
  readonly rampLoss: number;
}

const scaleCount = 16;

export function marginBound(distances: Float64Array, kMax: number, delta: number): MarginBound {
  const n = distances.length;
  const confidence = Math.sqrt(Math.log(scaleCount / delta) / (2 * n));
  const candidates = Array.from({ length: scaleCount }, (_, j) => {
    const scale = 2 ** (j / 2);
    const rampLoss = distances.reduce((sum, d) => sum + Math.min(1, Math.max(0, 1 - scale * d)), 0) / n;
    return { scale, rampLoss, bound: rampLoss + 2 * scale * Math.sqrt(kMax / n) + confidence };
  });
  return least(candidates, ({ bound }) => bound)!;
}

const surprise = (p: number, q: number) => (p > 0 ? p * Math.log(p / q) : 0);

/** The largest q with kl(p‖q) ≤ budget. */
export function invertKl(p: number, budget: number): number {
  return p >= 1 ? 1 : threshold(p, 1, (q) => surprise(p, q) + surprise(1 - p, 1 - q) > budget);
}

export interface PacBayesBound {
  /** 2q, which covers the boundary as drawn. */
  readonly bound: number;
  /** The best μ, the length of the posterior's mean. */
  readonly mu: number;
  /** q̂, the randomised classifier's training error at that μ. */
  readonly randomisedError: number;
}

/** The constant 2√n in the theorem is proven from this n on. */
export const pacBayesLeastPoints = 8;

/** Langford and Shawe-Taylor's bound. It holds for every μ at once, so any search for the best is allowed. */
export function* pacBayesBound(
  distances: Float64Array,
  diagonal: Float64Array,
  delta: number,
): Task<PacBayesBound> {
  const n = distances.length;
  const vanishes = distances.every((d) => d === 0);
  // Where the divisor ‖f‖√Kᵢᵢ is 0, the point counts as an error.
  const cosines = distances.map((d, i) =>
    diagonal[i] > 0 && !vanishes ? d / Math.sqrt(diagonal[i]) : -Infinity,
  );
  const at = (mu: number): PacBayesBound => {
    let sum = 0;
    for (let i = 0; i < n; i++) sum += normalCdf(-mu * cosines[i]);
    const budget = ((mu * mu) / 2 + Math.log((2 * Math.sqrt(n)) / delta)) / n;
    return { mu, randomisedError: sum / n, bound: 2 * invertKl(sum / n, budget) };
  };

  let best = at(1);
  let candidates = logSpaced(0.01, 3 * Math.sqrt(n), 20);
  // Each round looks on both sides of the best μ so far, half as far away as the last.
  for (let round = 0, ratio = candidates[1] / candidates[0]; round < 9; round++) {
    for (const mu of candidates) {
      best = least([best, at(mu)], ({ bound }) => bound)!;
      yield;
    }
    ratio = Math.sqrt(ratio);
    candidates = [best.mu / ratio, best.mu * ratio];
  }
  return best;
}
