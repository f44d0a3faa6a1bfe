import type { Problem } from "../../core/problem.ts";
import { SolverChain, type Task } from "../../core/task.ts";
import type { Method, Solution } from "../../core/solvers/types.ts";
import type { Expansion } from "../../core/expansion.ts";
import { createKernel } from "../../core/kernels/index.ts";
import { parameters } from "../parameters.ts";
import type { Scene } from "../types.ts";
import { hasClassifier } from "./report.ts";

/** A result that fills in, with the share of the work that is done. */
export interface Growing<Item> {
  readonly items: readonly Item[];
  readonly progress: number;
}

export interface Refit {
  readonly solution: Solution;
  readonly f: Expansion;
}

/** An experiment solves exactly, so that it measures the problem and not the solver. An invalid kernel cannot. */
export function methodForRefits({ kernel, solver }: Scene, tolerance = 1e-3): Method {
  return solver.method === "sgd" && createKernel(kernel).flaw
    ? { ...solver, steps: Math.min(solver.steps, parameters.steps.initial) }
    : { method: "exact", tolerance };
}

/** One hard fit must not hold up an experiment of hundreds. */
const slicesPerFit = 3000;

export const newChain = () => new SolverChain(slicesPerFit);

/** Null when the solver ran out of work or found no classifier. */
export function* refit(problem: Problem, method: Method, chain = newChain()): Task<Refit | null> {
  const solution = yield* chain.solve(problem, method);
  if (!solution || !hasClassifier({ solution })) return null;
  const { kernel, sample } = problem;
  return { solution, f: { kernel, sample, alpha: solution.alpha, offset: solution.offset } };
}
