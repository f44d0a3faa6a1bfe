import { levelCurves, type Polyline } from "../../core/contours.ts";
import { milestonesOf, updateAfter, type Milestone } from "../../core/inspect/sgd-run.ts";
import { iterateFunction } from "../../core/inspect/sgd-step.ts";
import { gridInBands } from "../../core/picture.ts";
import { resolveScene } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import type { Task } from "../../core/task.ts";

/** The boundary of one iterate. */
export function* iterateBoundary({
  scene,
  iterate,
}: {
  scene: Scene;
  iterate: Float64Array;
}): Task<readonly Polyline[]> {
  const { problem } = resolveScene(scene);
  return levelCurves(yield* gridInBands(iterateFunction(problem, iterate), problem.box, 129), 0);
}

/** The objective along the scene's whole run. */
export function* sgdMilestones({
  scene,
}: {
  scene: Scene;
}): Task<readonly Milestone[], readonly Milestone[]> {
  return scene.solver.method === "sgd" ? yield* milestonesOf(resolveScene(scene).problem, scene.solver) : [];
}

/** The first later step that changes β. */
export function* sgdUpdateAfter({
  scene,
  step,
}: {
  scene: Scene;
  step: number;
}): Task<{ step: number | null }> {
  const { solver } = scene;
  return {
    step: solver.method === "sgd" ? yield* updateAfter(resolveScene(scene).problem, solver, step) : null,
  };
}
