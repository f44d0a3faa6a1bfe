import { foundNoSeparator } from "../../core/readouts.ts";
import type { Solution } from "../../core/solvers/types.ts";
import type { Task } from "../../core/task.ts";
import { equationOf, type Equation } from "../../scene/explain/equation.ts";
import { workOut, type Unexplained, type Worked } from "../../scene/explain/worked.ts";
import { withSolution } from "../../scene/fitted.ts";
import { resolveScene } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";

interface SolutionInput {
  readonly scene: Scene;
  /** The fit on screen; null if it is of no use. */
  readonly solution: Solution | null;
}

interface SolutionOutput {
  /** The scene that the result belongs to, which in a drag is a moment behind the frame's. */
  readonly scene: Scene;
  readonly result: Worked | (Unexplained & { readonly equation: Equation | null });
}

/** The worked solution; where there is none, the reason, and the fit's own f if it has one. */
export function* workedSolution({ scene, solution }: SolutionInput): Task<SolutionOutput> {
  const result = yield* workOut(resolveScene(scene), solution);
  if (!("obstacle" in result)) return { scene, result };
  const hasFunction = solution && solution.status !== "empty" && !foundNoSeparator(solution);
  return {
    scene,
    result: { ...result, equation: hasFunction ? equationOf(withSolution(scene, solution)) : null },
  };
}
