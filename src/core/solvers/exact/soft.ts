import { multiply, update } from "../../gram/product.ts";
import { affine } from "../../gram/vectors.ts";
import type { Task } from "../../task.ts";
import { gapAllowed, softObjective, type Instance } from "../instance.ts";
import { coarsen } from "./coarse.ts";
import { maximiseDual } from "./dual.ts";
import { better, guessFrom, type Certified, type Observer } from "./certified.ts";
import { zeroGuess, type Guess } from "./guess.ts";
import { certifyHinge } from "./hinge.ts";
import { newton } from "./newton.ts";

/** From this many points on, a solve without a good guess starts from a coarser problem. */
export const largeSample = 400;

function* coarseGuess(instance: Instance, lambda: number, observer: Observer): Task<Guess | undefined> {
  const coarse = coarsen(instance);
  if (!coarse) return undefined;
  const { n, gram, work, weights, labels } = instance;
  if (work.spend(0)) yield;
  const { groups, representatives } = coarse;
  const onRepresentatives = (coarseAlpha: Float64Array) => {
    const alpha = new Float64Array(n);
    representatives.forEach((i, group) => (alpha[i] = coarseAlpha[group]));
    return alpha;
  };
  const result = yield* solveAt(coarse.instance, lambda, 1e-2, undefined, {
    sketch: (alpha, b) => observer.sketch(onRepresentatives(alpha), b),
    reached() {},
  });
  const product = yield* update(gram, onRepresentatives(result.product.alpha), work);
  const costs = affine(weights, 1 / lambda);
  if (instance.problem.loss !== "hinge") return guessFrom({ product, lambda, costs });
  // A representative's α does not fit its own box. It is handed out to the members, those with the least margin first.
  const alpha = new Float64Array(n);
  const left = result.product.alpha.map(Math.abs);
  const sharing = [];
  for (let i = 0; i < n; i++) {
    if (left[groups[i]] >= result.costs[groups[i]]) alpha[i] = labels[i] * costs[i];
    else if (left[groups[i]] > 0) sharing.push(i);
  }
  for (const i of sharing.sort((i, j) => labels[i] * product.values[i] - labels[j] * product.values[j])) {
    const share = Math.min(left[groups[i]], costs[i]);
    alpha[i] = labels[i] * share;
    left[groups[i]] -= share;
  }
  return { alpha, values: product.values, lambda, costs };
}

/** The soft form at one λ. */
export function* solveAt(
  instance: Instance,
  lambda: number,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<Certified> {
  const { n, gram, work } = instance;
  const near = hint?.lambda && Math.abs(Math.log(hint.lambda / lambda)) < Math.log(8);
  const coarse = n >= largeSample && !near ? yield* coarseGuess(instance, lambda, observer) : undefined;
  const guess = coarse ?? hint ?? zeroGuess(n);
  let best: Certified | undefined;
  const review = (result: Certified) => {
    const shortfall = result.gap / gapAllowed(result.objective, tolerance);
    best = shortfall <= 1 ? result : better(best, result);
    if (best.product === result.product) {
      if (!coarse || result.gap < 0.2 * result.objective) observer.sketch(result.product.alpha, result.b);
      observer.reached(guessFrom(result), shortfall);
    }
    return shortfall;
  };
  if (instance.problem.loss === "hinge") {
    const costs = affine(instance.weights, 1 / lambda);
    yield* maximiseDual(instance, costs, guess, tolerance, (product, b) =>
      review(certifyHinge(instance, lambda, costs, product, b)),
    );
  } else {
    yield* newton(
      instance,
      lambda,
      guess.product ?? (yield* multiply(gram, guess.alpha, work)),
      tolerance,
      review,
    );
  }
  return best!;
}

/** Whether a result is close enough to its optimum to steer by. */
export function isReliable({ gap, objective }: Certified): boolean {
  return gap <= gapAllowed(objective, 0.05);
}

/** Below this λ, as a share of the largest Kᵢᵢ, rounding may stop the solver short of the optimum. */
export const safeLambda = 1e-8;

/**
 * The soft form. A tiny λ is reached by continuation, through larger ones, so that if rounding or the budget ends the descent, the answer is
 * the last reliable function on the way and not noise.
 */
export function* solveSoft(
  instance: Instance,
  lambda: number,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<Certified> {
  const safe = safeLambda * instance.gram.scale;
  let best: Certified | undefined;
  for (let current = Math.max(lambda, safe), guess = hint; ; current = Math.max(lambda, current / 100)) {
    const result = yield* solveAt(instance, current, current === lambda ? tolerance : 1e-3, guess, observer);
    if (current === lambda)
      return result.gap <= gapAllowed(result.objective, tolerance) ? result : better(best, result);
    // The optimum is concave in λ and not negative at 0, so it falls no faster than λ does.
    const objective = softObjective(result, lambda);
    best = better(best, {
      ...result,
      lambda,
      objective,
      gap: objective - ((result.objective - result.gap) * lambda) / current,
    });
    if (!isReliable(result) || instance.work.exhausted) return best;
    guess = guessFrom(result);
  }
}
