import type { Candidate } from "../instance.ts";
import type { Guess } from "./guess.ts";

/** A candidate for the soft form at one λ, with its certificate. */
export interface Certified extends Candidate {
  readonly lambda: number;
  /** Cᵢ = wᵢ/λ. */
  readonly costs: Float64Array;
  readonly objective: number;
  /** A proven bound on objective − optimum, rounding included. */
  readonly gap: number;
}

export function guessFrom({
  product,
  lambda,
  costs,
}: Pick<Certified, "product" | "costs"> & Pick<Guess, "lambda">): Guess {
  return { alpha: product.alpha, values: product.values, lambda, costs, product };
}

/** Of two results for one problem, the one with the lower objective, under the higher of their lower bounds. */
export function better(a: Certified | undefined, b: Certified): Certified {
  if (!a) return b;
  const [winner, loser] = b.objective <= a.objective ? [b, a] : [a, b];
  const gap = Math.min(winner.gap, winner.objective - (loser.objective - loser.gap) + winner.riskError);
  return { ...winner, gap: Math.max(0, gap) };
}

/** Is told of a solve's progress. */
export interface Observer {
  /** A function worth drawing. */
  sketch(alpha: Float64Array, b: number): void;
  /** A place from which a later solve could go on, and how many times too large its gap still is. */
  reached(guess: Guess, shortfall: number): void;
}
