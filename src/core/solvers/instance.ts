import { spreadWeights, weightsFor } from "../class-weights.ts";
import { Gram } from "../gram/gram.ts";
import { squaredNorm, type Product } from "../gram/product.ts";
import { affine } from "../gram/vectors.ts";
import type { Work } from "../gram/work.ts";
import { losses, type Loss } from "../losses/index.ts";
import type { Problem } from "../problem.ts";

/** A problem, with what every step of solving it needs. */
export interface Instance {
  readonly problem: Problem;
  readonly n: number;
  readonly labels: Int8Array;
  /** Each point's share of R̂. With class weights they need not add up to 1. */
  readonly weights: Float64Array;
  readonly loss: Loss;
  /** The offset is free, so Σα = 0. */
  readonly freeOffset: boolean;
  readonly gram: Gram;
  readonly work: Work;
}

export function instanceFor(problem: Problem, work: Work): Instance {
  const { sample, kernel, offset, form } = problem;
  return {
    problem,
    n: sample.n,
    labels: sample.labels,
    weights: problem.weights ?? spreadWeights(weightsFor(form, sample.labels), sample.labels, sample.n),
    loss: losses[problem.loss],
    freeOffset: offset === "free",
    gram: new Gram(kernel, sample, offset === "penalised" ? 1 : 0),
    work,
  };
}

/** A function f = Kα + b that a solver may return. */
export interface Candidate {
  readonly product: Product;
  /** A free offset; a penalised one is part of K. */
  readonly b: number;
  /** R̂(f). */
  readonly risk: number;
  /** ‖f‖². */
  readonly square: number;
  /** The rounding error allowed for in R̂(f). */
  readonly riskError: number;
}

export function candidateOf(
  { n, labels, weights, loss, gram, work }: Instance,
  product: Product,
  b = 0,
): Candidate {
  let risk = 0;
  let steepness = 0;
  for (let i = 0; i < n; i++) {
    if (weights[i] === 0) continue;
    const margin = labels[i] * (product.values[i] + b);
    if (loss.sparse && margin >= 1) continue;
    risk += weights[i] * loss.value(margin);
    steepness -= weights[i] * loss.slope(margin) * gram.lengths[i];
  }
  work.spent += n * (loss.sparse ? 5 : 60);
  return { product, b, risk, square: squaredNorm(product), riskError: steepness * product.rounding };
}

export function zeroProduct(n: number): Product {
  return { alpha: new Float64Array(n), values: new Float64Array(n), rounding: 0 };
}

export function scaled({ alpha, values, rounding }: Product, scale: number): Product {
  return { alpha: affine(alpha, scale), values: affine(values, scale), rounding: rounding * scale };
}

/** P(f) = R̂(f) + (λ/2)‖f‖². */
export function softObjective({ risk, square }: Candidate, lambda: number): number {
  return risk + (lambda / 2) * square;
}

/** The largest gap that counts as converged. */
export function gapAllowed(objective: number, tolerance: number): number {
  return tolerance * objective + 1e-12;
}
