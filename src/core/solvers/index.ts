import { losses } from "../losses/index.ts";
import type { Problem } from "../problem.ts";
import { finish, type Task } from "../task.ts";
import { ExactSolver } from "./exact/solver.ts";
import { SgdSolver } from "./sgd/solver.ts";
import type { Method, Solution, SolveOptions, Solver } from "./types.ts";

/** Sets up a solve, which `advance` then carries out. Throws if the method does not apply to the problem. */
export function startSolver(problem: Problem, method: Method, { step, previous }: SolveOptions = {}): Solver {
  const { form, loss, offset, kernel, weights } = problem;
  if (method.method === "exact") {
    if (kernel.flaw && !kernel.typed) throw new Error("The exact solver needs a valid kernel.");
    if (offset === "free" && loss !== "hinge") throw new Error("A free offset needs the hinge loss.");
    return new ExactSolver(problem, method.tolerance, previous);
  }
  if (form.form !== "soft" || offset === "free" || !losses[loss].globallyLipschitz || weights)
    throw new Error(
      "SGD needs the soft form, a loss with a bounded slope, no weights but the classes' and no free offset.",
    );
  const steps = Math.max(1, Math.min(Math.floor(step ?? method.steps), method.steps));
  return new SgdSolver(problem, form.lambda, { ...method, steps }, previous);
}

/** Advances a solver to its end, a slice at a time. */
export function* solutionOf(solver: Solver): Task<Solution> {
  for (solver.advance(); !solver.done; solver.advance()) yield;
  return solver.solution();
}

export function solve(problem: Problem, method: Method, options?: SolveOptions): Solution {
  return finish(solutionOf(startSolver(problem, method, options)));
}

/** Solves one problem after another, each starting from where the last one ended. */
export class SolverChain {
  private previous: Solver | undefined;

  solve(problem: Problem, method: Method, step?: number): Task<Solution> {
    this.previous = startSolver(problem, method, { previous: this.previous, step });
    return solutionOf(this.previous);
  }
}
