import type { Polyline } from "../../core/contours.ts";
import {
  drawableFeatures,
  liftAlongWeights,
  liftOnFeatures,
  liftOnParaboloid,
  type Lifted,
} from "../../core/inspect/lift.ts";
import type { Solution } from "../../core/solvers/types.ts";
import type { Task } from "../../core/task.ts";
import { withSolution } from "../../scene/fitted.ts";
import type { Scene } from "../../scene/types.ts";

interface LiftInput {
  readonly scene: Scene;
  readonly solution: Solution;
  /** As the plane draws it. */
  readonly boundary: readonly Polyline[];
  readonly tilt: number;
}

/** The fit in three dimensions. */
export function* liftedScene({ scene, solution, boundary, tilt }: LiftInput): Task<Lifted> {
  const { problem, f } = withSolution(scene, solution);
  if (scene.kernel.type === "paraboloid") return liftOnParaboloid(f, problem.box, boundary, tilt);
  const features = drawableFeatures(problem.kernel);
  if (features) return liftOnFeatures(f, features, problem.box, boundary);
  return yield* liftAlongWeights(problem, solution, boundary);
}
