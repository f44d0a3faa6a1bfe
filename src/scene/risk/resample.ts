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
  readonly bounds: Partial<Bounds>;
  readonly sketch: Sketch;
}

type Trials<Sketch> = Task<Growing<Trial<Sketch>>, Growing<Trial<Sketch>>>;

/** Draws fresh samples of the scene's size from its population, and keeps the trials that have a classifier. */
export function* repeatOnFreshSamples<Sketch>(
  scene: Scene,
  trialOn: (fresh: Scene) => Task<Trial<Sketch> | null>,
): Trials<Sketch> {
  const recipe = recipeOf(scene.data);
  const items: Trial<Sketch>[] = [];
  if (!recipe) return { items, progress: 1 };
  const n = rowsOf(scene).length;
  for (let index = 0; index < trialCount; index++) {
    const trial = yield* trialOn({ ...scene, data: { ...recipe, n, seed: freshSeed(recipe.seed, index) } });
    if (trial) items.push(trial);
    yield { items: [...items], progress: (index + 1) / trialCount };
  }
  return { items, progress: 1 };
}

/** Fits the scene to fresh samples. `sketchOf` keeps what is wanted of each f. */
export function resample<Sketch>(scene: Scene, sketchOf: (f: Expansion) => Task<Sketch>): Trials<Sketch> {
  const solver = methodForRefits(scene, tightSolve.tolerance);
  return repeatOnFreshSamples({ ...scene, solver }, function* (fresh) {
    const solution = yield* refit(resolveScene(fresh).problem, solver);
    const fitted = solution && withSolution(fresh, solution);
    const report = fitted && (yield* quietly(reportOn(fitted, "coarse")));
    if (!report || report.trueRisk === null) return null;
    return { trueRisk: report.trueRisk, bounds: boundsOf(report), sketch: yield* sketchOf(fitted.f) };
  });
}

export function violates({ trueRisk, bounds }: Trial<unknown>, name: BoundName): boolean {
  return trueRisk > (bounds[name] ?? Infinity);
}
