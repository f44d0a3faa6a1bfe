import { levelCurves, type Polyline } from "../../core/contours.ts";
import { gridInBands } from "../../core/picture.ts";
import { solutionOf, startSolver } from "../../core/solvers/index.ts";
import { withSolution } from "../../scene/fitted.ts";
import { resolveScene } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import type { Task } from "../../core/task.ts";

/** The boundary of a scene other than the one on screen. */
export function* pinnedBoundary({
  scene,
  step,
}: {
  scene: Scene;
  step: number | null;
}): Task<readonly Polyline[]> {
  const { problem } = resolveScene(scene);
  const solution = yield* solutionOf(startSolver(problem, scene.solver, { step }));
  if (solution.noBetterThanZero) return [];
  return levelCurves(yield* gridInBands(withSolution(scene, solution).f, problem.box, 257), 0);
}
