import { multiply, update } from "../../gram/product.ts";
import { affine } from "../../gram/vectors.ts";
import type { Task } from "../../task.ts";
import { gapAllowed, softObjective, type Instance } from "../instance.ts";
import { coarsen } from "./coarse.ts";
import { maximiseDual } from "./dual.ts";
import { better, guessFrom, type Fit, type Observer } from "./fit.ts";
import { zeroGuess, type Guess } from "./guess.ts";
import { certifyHinge } from "./hinge.ts";
import { newton } from "./newton.ts";

/** From this many points on, a solve without a good guess starts from a coarser problem. */
const largeSample = 400;

function* coarseGuess(instance: Instance, lambda: number, observer: Observer): Task<Guess | undefined> {
  const coarse = coarsen(instance);
  if (!coarse) return undefined;
  const { n, gram, work, weights, labels } = instance;
  if (work.spend(0)) yield;
  const { groups, delegates } = coarse;
  const onDelegates = (coarseAlpha: Float64Array) => {
    const alpha = new Float64Array(n);
    delegates.forEach((i, group) => (alpha[i] = coarseAlpha[group]));
    return alpha;
  };
  const fit = yield* solveAt(coarse.instance, lambda, 1e-2, undefined, {
    sketch: (alpha, b) => observer.sketch(onDelegates(alpha), b),
    reached() {},
  });
  const product = yield* update(gram, onDelegates(fit.product.alpha), work);
  const costs = affine(weights, 1 / lambda);
  if (instance.problem.loss !== "hinge") return guessFrom({ product, lambda, costs });
  // A delegate's α does not fit its own box. It is handed out to the members, those with the least margin first.
  const alpha = new Float64Array(n);
  const left = fit.product.alpha.map(Math.abs);
  const sharing = [];
  for (let i = 0; i < n; i++) {
    if (left[groups[i]] >= fit.costs[groups[i]]) alpha[i] = labels[i] * costs[i];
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
): Task<Fit> {
  const { n, gram, work } = instance;
  const near = hint?.lambda && Math.abs(Math.log(hint.lambda / lambda)) < Math.log(8);
  const coarse = n >= largeSample && !near ? yield* coarseGuess(instance, lambda, observer) : undefined;
  const guess = coarse ?? hint ?? zeroGuess(n);
  let best: Fit | undefined;
  const review = (fit: Fit) => {
    const shortfall = fit.gap / gapAllowed(fit.objective, tolerance);
    best = shortfall <= 1 ? fit : better(best, fit);
    if (best.product === fit.product) {
      if (!coarse || fit.gap < 0.2 * fit.objective) observer.sketch(fit.product.alpha, fit.b);
      observer.reached(guessFrom(fit), shortfall);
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

/** Whether a fit is close enough to its optimum to steer by. */
export function isSound({ gap, objective }: Fit): boolean {
  return gap <= gapAllowed(objective, 0.05);
}

/** Below this λ, as a share of the largest Kᵢᵢ, rounding may stop the solver short of the optimum. */
export const safeLambda = 1e-8;

/**
 * The soft form. A tiny λ is approached in stages, so that if rounding or the budget ends the descent, the answer is
 * the last sound function on the way and not noise.
 */
export function* solveSoft(
  instance: Instance,
  lambda: number,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<Fit> {
  const safe = safeLambda * instance.gram.scale;
  let best: Fit | undefined;
  for (let stage = Math.max(lambda, safe), guess = hint; ; stage = Math.max(lambda, stage / 100)) {
    const fit = yield* solveAt(instance, stage, stage === lambda ? tolerance : 1e-3, guess, observer);
    if (stage === lambda) return fit.gap <= gapAllowed(fit.objective, tolerance) ? fit : better(best, fit);
    // The optimum is concave in λ and not negative at 0, so it falls no faster than λ does.
    const objective = softObjective(fit, lambda);
    best = better(best, {
      ...fit,
      lambda,
      objective,
      gap: objective - ((fit.objective - fit.gap) * lambda) / stage,
    });
    if (!isSound(fit) || instance.work.exhausted) return best;
    guess = guessFrom(fit);
  }
}
