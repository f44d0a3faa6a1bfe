// Pick-to-Learn (Paccagnan, Campi and Garatti, NeurIPS 2023) builds a classifier from few points, so that the
// sample-compression bound is small. Run on any subset that holds the picked points, it picks them again.
import { expansionOf, valueAt, type Expansion } from "../expansion.ts";
import type { Problem } from "../problem.ts";
import { subsample, type Sample } from "../sample.ts";
import { SolverChain } from "../solvers/index.ts";
import type { ExactMethod, Solution } from "../solvers/types.ts";
import type { Task } from "../task.ts";
import { valuesAtPlaces } from "./truth.ts";

export interface Learner {
  readonly sample: Sample;
  /** It must read nothing of the sample but the part that it is given. */
  readonly problemOn: (part: Sample) => Problem;
  readonly method: ExactMethod;
}

/** The exact fit to the warm set and the points picked so far. */
export interface Round {
  /** In the order of α: the warm set, then the picked points. */
  readonly used: readonly number[];
  readonly solution: Solution;
  readonly f: Expansion;
  /** The other points that have a margin ≤ 0, the least first. */
  readonly wrong: readonly number[];
}

type Fit = Omit<Round, "wrong">;

/** With no points f = 0, which is a start. Under the hard form there may be no f at all. */
const hasFunction = ({ status, trainingError }: Solution) => status === "empty" || trainingError !== null;

function* fitTo(
  { sample, problemOn, method }: Learner,
  used: readonly number[],
  chain: SolverChain,
): Task<Fit> {
  const problem = problemOn(subsample(sample, used));
  const solution = yield* chain.solve(problem, method);
  return { used, solution, f: expansionOf(problem, solution) };
}

/** Tests the unused points. `floors` holds a lower bound on each margin, and one above 0 spares the test. */
function* wrongUnder(
  { used, solution, f }: Fit,
  sample: Sample,
  floors: Float64Array = new Float64Array(sample.n),
): Task<number[]> {
  if (!hasFunction(solution)) return [];
  const { x1, x2, labels } = sample;
  for (const i of used) floors[i] = Infinity;
  const doubtful = [...floors.keys()].filter((i) => !(floors[i] > 0));
  const places = subsample(sample, doubtful);
  const values = yield* valuesAtPlaces(f, places.x1, places.x2);
  doubtful.forEach((i, at) => (floors[i] = labels[i] * values[at]));
  // Ties go by the points themselves, since their order changes from one subset to another.
  return doubtful
    .filter((i) => floors[i] <= 0)
    .sort((i, j) => floors[i] - floors[j] || x1[i] - x1[j] || x2[i] - x2[j] || labels[i] - labels[j]);
}

/** By Cauchy–Schwarz, one more point moves f(x) by at most ‖Δ(f − b)‖√K(x, x) + |Δb|. */
function lowerFloors(floors: Float64Array, { x1, x2 }: Sample, before: Fit, after: Fit): void {
  const shift = after.f.offset - before.f.offset;
  let square = 0;
  after.used.forEach((i, at) => {
    const value = before.solution.values[at] ?? valueAt(before.f, x1[i], x2[i]);
    square += (after.f.alpha[at] - (before.f.alpha[at] ?? 0)) * (after.solution.values[at] - value - shift);
  });
  // With room for rounding.
  const distance = 1.1 * Math.sqrt(Math.abs(square)) + 1e-4;
  for (let i = 0; i < floors.length; i++)
    floors[i] -= distance * Math.sqrt(after.f.kernel.at(x1[i], x2[i], x1[i], x2[i])) + Math.abs(shift);
}

/** One round by itself, from a cold start. */
export function* roundOf(learner: Learner, used: readonly number[]): Task<Round> {
  const fit = yield* fitTo(learner, used, new SolverChain());
  return { ...fit, wrong: yield* wrongUnder(fit, learner.sample) };
}

/**
 * Adds the worst point and fits again, until no other point is wrong. Each round is a partial result, and the last is
 * returned. A solve starts from the one before, which also depends on the warm and picked points alone.
 */
export function* pickUntilRight(learner: Learner, warm: readonly number[]): Task<Round, Round> {
  const { sample } = learner;
  const chain = new SolverChain();
  const floors = new Float64Array(sample.n);
  for (let fit = yield* fitTo(learner, warm, chain); ;) {
    let wrong = yield* wrongUnder(fit, sample, floors);
    // The certificate rests on the last round, so that one tests every point.
    if (wrong.length === 0) wrong = yield* wrongUnder(fit, sample, floors.fill(0));
    yield { ...fit, wrong };
    if (wrong.length === 0) return { ...fit, wrong };
    const next = yield* fitTo(learner, [...fit.used, wrong[0]], chain);
    lowerFloors(floors, sample, fit, next);
    fit = next;
  }
}
