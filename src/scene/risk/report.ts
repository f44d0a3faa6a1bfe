import type { Expansion } from "../../core/expansion.ts";
import { recent, shared } from "../../core/memo.ts";
import { approximationErrorOf } from "../../core/risk/approximation.ts";
import { holdoutBound } from "../../core/risk/binomial.ts";
import {
  compressionApplies,
  compressionOf,
  tightSolve,
  type Compression,
} from "../../core/risk/compression.ts";
import {
  diagonalOf,
  distancesOf,
  marginBound,
  pacBayesBound,
  pacBayesLeastPoints,
  type MarginBound,
  type PacBayesBound,
} from "../../core/risk/margins.ts";
import { settingOf, type Setting } from "../../core/risk/theorem.ts";
import { bayesRiskOf, trueRiskOf, valuesAtPlaces, type Resolution } from "../../core/risk/truth.ts";
import { classify, toSample, type Sample } from "../../core/sample.ts";
import { solutionOf, startSolver } from "../../core/solvers/index.ts";
import type { Solution } from "../../core/solvers/types.ts";
import { within, type Task } from "../../core/task.ts";
import { toKernel } from "../axes.ts";
import type { Fitted } from "../fitted.ts";
import { populationOf } from "../resolve.ts";

export interface Holdout {
  readonly errors: number;
  readonly count: number;
  readonly bound: number;
}

/** What is known about a fit's risk. Each part is null when it is unknown or does not apply. */
export interface Report {
  readonly setting: Setting | null;
  /** A(B), from above. */
  readonly approximationError: number | null;
  readonly trueRisk: number | null;
  readonly bayesRisk: number | null;
  readonly holdout: Holdout | null;
  readonly margin: MarginBound | null;
  readonly pacBayes: PacBayesBound | null;
  readonly compression: Compression | null;
}

/** Whether there is a classifier to speak of. */
export function hasClassifier({ solution }: Pick<Fitted, "solution">): boolean {
  return solution.status !== "not-separable" && solution.trainingError !== null;
}

export function* errorsOn(f: Expansion, { x1, x2, labels }: Sample): Task<number> {
  const values = yield* valuesAtPlaces(f, x1, x2);
  return values.reduce((errors, value, i) => errors + (classify(value) === labels[i] ? 0 : 1), 0);
}

function* holdoutOf({ scene, heldOut, f }: Fitted): Task<Holdout | null> {
  const unseen = toSample([...heldOut, ...(scene.data.test ?? [])], toKernel(scene.axes));
  if (unseen.n === 0) return null;
  const errors = yield* errorsOn(f, unseen);
  return { errors, count: unseen.n, bound: holdoutBound(errors, unseen.n, scene.delta) };
}

const tightSlices = 10_000;
const tightSolutions = recent<() => Task<Solution | null>>(1);

function* compressionFor({ scene, problem, solution }: Fitted): Task<Compression | null> {
  if (!compressionApplies(problem)) return null;
  const { solver, data, axes, kernel, offset, holdout } = scene;
  const alreadyTight = solver.method === "exact" && solver.tolerance <= tightSolve.tolerance;
  // Every step of an SGD run is held against the same solve.
  const tight = alreadyTight
    ? solution
    : yield* tightSolutions([data, axes, kernel, offset, holdout, scene.problem], () =>
        shared(within(tightSlices, solutionOf(startSolver(problem, tightSolve)))),
      )();
  return tight && compressionOf(problem, solution, tight, scene.delta);
}

/** What can be measured of any classifier, however its points were chosen. */
export function* measure(
  fitted: Fitted,
  resolution?: Resolution,
): Task<Pick<Report, "bayesRisk" | "trueRisk" | "holdout">> {
  const { scene, problem, f } = fitted;
  const population = populationOf(scene);
  const scored = hasClassifier(fitted);
  return {
    bayesRisk: population && (yield* bayesRiskOf(population)),
    trueRisk: population && scored ? yield* trueRiskOf(f, problem.box, population, resolution) : null,
    holdout: scored ? yield* holdoutOf(fitted) : null,
  };
}

/** Works out everything about a fit's risk, quickest parts first. Parts that a partial result lacks are to come. */
export function* reportOn(fitted: Fitted, resolution?: Resolution): Task<Report, Partial<Report>> {
  const { scene, problem, solution } = fitted;
  const population = populationOf(scene);
  const setting = settingOf(problem, solution, scene.delta);
  const distances = distancesOf(problem, solution);
  const quick = {
    setting,
    ...(yield* measure(fitted, resolution)),
    margin: setting && marginBound(distances, setting.kMax, scene.delta),
    pacBayes:
      setting && setting.n >= pacBayesLeastPoints
        ? yield* pacBayesBound(distances, diagonalOf(problem), scene.delta)
        : null,
  };
  yield quick;
  const compression = yield* compressionFor(fitted);
  yield { ...quick, compression };
  const approximationError =
    population && setting && (yield* approximationErrorOf(population, problem, setting.radius));
  return { ...quick, compression, approximationError };
}
