import { expansionOf } from "../../core/expansion.ts";
import type { Problem } from "../../core/problem.ts";
import { Random } from "../../core/random.ts";
import type { Sample } from "../../core/sample.ts";
import { SolverChain } from "../../core/solvers/index.ts";
import type { Method, Solution } from "../../core/solvers/types.ts";
import { within, type Task } from "../../core/task.ts";
import { parameters } from "../parameters.ts";
import { resolveScene } from "../resolve.ts";
import type { Scene } from "../types.ts";
import { errorsOn, hasClassifier } from "./report.ts";

/** A result that fills in, with the share of the work that is done. */
export interface Growing<Item> {
  readonly items: readonly Item[];
  readonly progress: number;
}

/** The seed of a sample that is independent of the scene's own. */
export function freshSeed(seed: number, index: number): number {
  return new Random(seed, "resample", index).index(2 ** 32);
}

/** An experiment solves exactly, so that it measures the problem and not the solver. An invalid kernel cannot. */
export function methodForRefits(scene: Scene, tolerance = 1e-3): Method {
  const { solver } = scene;
  const { kernel } = resolveScene(scene).problem;
  // A value of a swept letter may leave a typed kernel without numbers, and so without a verdict.
  return solver.method === "sgd" && !kernel.typed?.fault() && kernel.flaw
    ? { ...solver, steps: Math.min(solver.steps, parameters.steps.initial) }
    : { method: "exact", tolerance };
}

/** One hard fit must not hold up an experiment of hundreds. */
export const slicesPerFit = 3000;

/** Null when the solver ran out of work or found no classifier. */
export function* refit(problem: Problem, method: Method, chain = new SolverChain()): Task<Solution | null> {
  const solution = yield* within(slicesPerFit, chain.solve(problem, method));
  return solution && hasClassifier({ solution }) ? solution : null;
}

/** The mistakes that a refit makes on unseen points. */
export function* errorsAfterRefit(
  problem: Problem,
  method: Method,
  unseen: Sample,
  chain?: SolverChain,
): Task<number | null> {
  const solution = yield* refit(problem, method, chain);
  return solution && (yield* errorsOn(expansionOf(problem, solution), unseen));
}
