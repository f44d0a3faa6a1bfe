import { expansionOf, type Expansion } from "../core/expansion.ts";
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
  return { ...resolved, solution, f: expansionOf(resolved.problem, solution) };
}
