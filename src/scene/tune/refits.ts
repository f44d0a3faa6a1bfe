// Fits to the whole sample and to the sample less each fold, at several penalties of one kernel.
import { expansionOf, type Expansion } from "../../core/expansion.ts";
import type { Folds } from "../../core/folds.ts";
import { nonZeros } from "../../core/gram/vectors.ts";
import { valuesAtPlaces } from "../../core/risk/truth.ts";
import { classify, split, type Sample } from "../../core/sample.ts";
import type { Certified } from "../../core/solvers/exact/certified.ts";
import { PartSolver } from "../../core/solvers/exact/parts.ts";
import { SolverChain } from "../../core/solvers/index.ts";
import { gapAllowed } from "../../core/solvers/instance.ts";
import type { Method, Solution } from "../../core/solvers/types.ts";
import { within, type Task } from "../../core/task.ts";
import { formAt, problemOn, resolveScene } from "../resolve.ts";
import { hasClassifier } from "../risk/report.ts";
import type { Scene, SceneForm } from "../types.ts";

export interface WholeFit {
  readonly f: Expansion;
  readonly trainingError: number;
  readonly supportVectors: number;
}

/** Each method answers for every penalty, with null for a fit that found no classifier or did not come near its optimum. */
export interface Refitter {
  whole(): Task<(WholeFit | null)[]>;
  /** f at the points of a fold, from the fit to the rest. Penalties that are not `wanted` get null. */
  without(fold: readonly number[], wanted: readonly boolean[]): Task<(ArrayLike<number> | null)[]>;
}

export interface Refits {
  readonly scene: Scene;
  /** They differ in the penalty alone. From the strongest to the weakest is quickest. */
  readonly penalties: readonly SceneForm[];
  readonly method: Method;
  /** The slices of work after which one fit is given up. */
  readonly patience: number;
}

function isNearOptimum({ gap, objective }: Pick<Solution, "gap" | "objective">, method: Method): boolean {
  if (method.method === "sgd") return true;
  return gap !== null && objective !== null && gap <= gapAllowed(objective, Math.max(method.tolerance, 1e-3));
}

export function mistakesIn(values: ArrayLike<number>, labels: Int8Array): number {
  let mistakes = 0;
  for (let i = 0; i < labels.length; i++) if (classify(values[i]) !== labels[i]) mistakes++;
  return mistakes;
}

/** Any form, loss and solver: each fold is a problem of its own. */
function plainRefitter({ scene, penalties, method, patience }: Refits): Refitter {
  const { sample: all } = resolveScene(scene).problem;
  function* fitsTo(sample: Sample, wanted: readonly boolean[]): Task<(WholeFit | null)[]> {
    const chain = new SolverChain();
    const shared = problemOn(scene, sample);
    const fits = [];
    for (const [k, penalty] of penalties.entries()) {
      const problem = { ...shared, form: formAt(penalty, sample.n) };
      const solution = wanted[k] ? yield* within(patience, chain.solve(problem, method)) : null;
      const isGood =
        solution &&
        hasClassifier({ solution }) &&
        (solution.status !== "not-converged" || isNearOptimum(solution, method));
      fits.push(
        isGood
          ? {
              f: expansionOf(problem, solution),
              trainingError: solution.trainingError!,
              supportVectors: solution.supportVectors.length,
            }
          : null,
      );
      yield;
    }
    return fits;
  }
  return {
    whole: () =>
      fitsTo(
        all,
        penalties.map(() => true),
      ),
    *without(fold, wanted) {
      const [unseen, rest] = split(all, fold);
      const values = [];
      for (const fit of yield* fitsTo(rest, wanted))
        values.push(fit && (yield* valuesAtPlaces(fit.f, unseen.x1, unseen.x2)));
      return values;
    },
  };
}

/** The soft hinge problem, solved exactly: every fit shares one Gram matrix, and starts from a near one. */
function hingeRefitter({ scene, penalties, method, patience }: Refits, tolerance: number): Refitter {
  const { problem } = resolveScene(scene);
  const { n, labels } = problem.sample;
  const solver = new PartSolver(problem, tolerance);
  const lambdasAt = (size: number) =>
    penalties.map((penalty) => (formAt(penalty, size) as { lambda: number }).lambda);

  function* settled(solve: Task<Certified>): Task<Certified | null> {
    const result = yield* within(patience, solve);
    yield;
    return result && isNearOptimum(result, method) ? result : null;
  }

  function* along(
    weights: Float64Array,
    size: number,
    wanted: readonly boolean[] = [],
  ): Task<(Certified | null)[]> {
    let solveAt = solver.along(weights);
    const results = [];
    for (const [k, lambda] of lambdasAt(size).entries()) {
      const result = wanted[k] === false ? null : yield* settled(solveAt(lambda));
      // A solve that was given up leaves its path half way.
      if (!result) solveAt = solver.along(weights);
      results.push(result);
    }
    return results;
  }

  /** The fits to all points at the C of a fit to n − 1 of them. */
  let parents: (Certified | null)[] | undefined;
  /** A point with α = 0 can go without changing f, unless that changes "balanced", or no point on the margin pins a free b. */
  const isIdle = ({ product: { alpha }, costs }: Certified, i: number) =>
    alpha[i] === 0 &&
    penalties[0].classWeights !== "balanced" &&
    (scene.offset !== "free" ||
      alpha.some((a, j) => Math.abs(a) > 1e-6 * costs[j] && Math.abs(a) < (1 - 1e-6) * costs[j]));

  function* withoutOne(i: number, wanted: readonly boolean[]): Task<(Certified | null)[]> {
    parents ??= yield* along(
      solver.weightsWithout(penalties[0], []).map((weight) => (weight * n) / (n - 1)),
      n - 1,
    );
    const weights = solver.weightsWithout(penalties[0], [i]);
    const results = [];
    for (const [k, lambda] of lambdasAt(n - 1).entries()) {
      const parent = parents[k] ?? undefined;
      if (!wanted[k]) results.push(null);
      else
        results.push(
          parent && isIdle(parent, i) ? parent : yield* settled(solver.solve(lambda, weights, parent)),
        );
    }
    return results;
  }

  return {
    *whole() {
      return (yield* along(solver.weightsWithout(penalties[0], []), n)).map(
        (result) =>
          result && {
            f: solver.expansionOf(result),
            trainingError:
              mistakesIn(
                result.product.values.map((_, i) => solver.valueAt(result, i)),
                labels,
              ) / n,
            supportVectors: nonZeros(result.product.alpha).length,
          },
      );
    },
    *without(fold, wanted) {
      const results = yield* fold.length === 1
        ? withoutOne(fold[0], wanted)
        : along(solver.weightsWithout(penalties[0], fold), n - fold.length, wanted);
      return results.map((result) => result && fold.map((i) => solver.valueAt(result, i)));
    },
  };
}

export function refitterFor(refits: Refits): Refitter {
  const { scene, penalties, method } = refits;
  // Only a whole solve looks for a witness against a typed kernel that has no proof.
  const isProved = (resolveScene(scene).problem.kernel.verdict?.kind ?? "valid") === "valid";
  return isProved && method.method === "exact" && scene.loss === "hinge" && penalties[0].form === "soft"
    ? hingeRefitter(refits, method.tolerance)
    : plainRefitter(refits);
}

/** For each penalty, f at each point from the fit that left its fold out; null if any fit failed. It reports the folds done. */
export function* heldOutValues(
  refitter: Refitter,
  penaltyCount: number,
  folds: Folds,
): Task<(Float64Array | null)[], number> {
  const n = folds.reduce((size, fold) => size + fold.length, 0);
  let values = Array.from({ length: penaltyCount }, (): Float64Array | null => new Float64Array(n));
  for (const [done, fold] of folds.entries()) {
    const found = yield* refitter.without(fold, values.map(Boolean));
    values = values.map((all, k) => {
      const part = found[k];
      if (!all || !part) return null;
      fold.forEach((i, place) => (all[i] = part[place]));
      return all;
    });
    yield done + 1;
  }
  return values;
}
