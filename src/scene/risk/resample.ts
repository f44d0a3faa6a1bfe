import type { Expansion } from "../../core/expansion.ts";
import { tightSolve } from "../../core/risk/compression.ts";
import { quietly, type Task } from "../../core/task.ts";
import { withSolution } from "../fitted.ts";
import { recipeOf, resolveScene, rowsOf } from "../resolve.ts";
import type { Scene } from "../types.ts";
import { boundsOf, type BoundName, type Bounds } from "./bounds.ts";
import { freshSeed, methodForRefits, refit, type Growing } from "./refit.ts";
import { reportOn } from "./report.ts";

export const trialCount = 200;

/** One fresh sample, fitted with the scene's settings. */
export interface Trial<Sketch> {
  readonly trueRisk: number;
  readonly bounds: Bounds;
  readonly sketch: Sketch;
}

/** Draws fresh samples of the scene's size from its population. `sketchOf` keeps what is wanted of each f. */
export function* resample<Sketch>(
  scene: Scene,
  sketchOf: (f: Expansion) => Task<Sketch>,
): Task<Growing<Trial<Sketch>>, Growing<Trial<Sketch>>> {
  const recipe = recipeOf(scene.data);
  const items: Trial<Sketch>[] = [];
  if (!recipe) return { items, progress: 1 };
  const n = rowsOf(scene).length;
  const solver = methodForRefits(scene, tightSolve.tolerance);
  for (let index = 0; index < trialCount; index++) {
    const fresh: Scene = { ...scene, solver, data: { ...recipe, n, seed: freshSeed(recipe.seed, index) } };
    const solution = yield* refit(resolveScene(fresh).problem, solver);
    const fitted = solution && withSolution(fresh, solution);
    const report = fitted && (yield* quietly(reportOn(fitted, "coarse")));
    if (report && report.trueRisk !== null) {
      items.push({ trueRisk: report.trueRisk, bounds: boundsOf(report), sketch: yield* sketchOf(fitted.f) });
    }
    yield { items: [...items], progress: (index + 1) / trialCount };
  }
  return { items, progress: 1 };
}

export function violates({ trueRisk, bounds }: Trial<unknown>, name: BoundName): boolean {
  return trueRisk > (bounds[name] ?? Infinity);
}
