import { expansionOf, type Expansion } from "../core/expansion.ts";
import { judged } from "../core/kernels/index.ts";
import type { Solution } from "../core/solvers/types.ts";
import { resolveScene, type Resolved } from "./resolve.ts";
import type { Scene } from "./types.ts";

/** A scene together with its solution: what the page, the lessons and the exports all read. */
export interface Fitted extends Resolved {
  readonly solution: Solution;
  /** f, in the kernel's coordinates. */
  readonly f: Expansion;
}

export function withSolution(scene: Scene, solution: Solution): Fitted {
  const resolved = resolveScene(scene);
  const { verdict } = solution;
  const problem = verdict
    ? { ...resolved.problem, kernel: judged(resolved.problem.kernel, verdict) }
    : resolved.problem;
  return { ...resolved, problem, solution, f: expansionOf(problem, solution) };
}
