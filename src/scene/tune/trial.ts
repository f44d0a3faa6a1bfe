import { levelCurves, type Polyline } from "../../core/contours.ts";
import { expansionOf } from "../../core/expansion.ts";
import { gridInBands } from "../../core/picture.ts";
import { valuesAtPlaces } from "../../core/risk/truth.ts";
import { classify, split, toSample } from "../../core/sample.ts";
import type { Task } from "../../core/task.ts";
import { toKernel } from "../axes.ts";
import { problemOn, resolveScene } from "../resolve.ts";
import { refit } from "../risk/refit.ts";
import { errorsOn } from "../risk/report.ts";
import type { Scene } from "../types.ts";

/** One fit of a search, to be looked at. */
export interface Trial {
  readonly boundary: readonly Polyline[];
  /** Those of the points left out that it gets wrong. */
  readonly wrong: readonly number[];
  /** On the scene's held-out and test rows; null without any. */
  readonly testError: number | null;
}

/** Fits a scene's points but for some indices. Null if that finds no classifier. */
export function* tryFit(scene: Scene, leftOut: readonly number[]): Task<Trial | null> {
  const {
    problem: { sample, box },
    heldOut,
  } = resolveScene(scene);
  const [unseen, rest] = split(sample, leftOut);
  const problem = problemOn(scene, rest);
  const solution = yield* refit(problem, scene.solver);
  if (!solution) return null;
  const f = expansionOf(problem, solution);
  const values = yield* valuesAtPlaces(f, unseen.x1, unseen.x2);
  const test = toSample([...heldOut, ...(scene.data.test ?? [])], toKernel(scene.axes));
  return {
    boundary: solution.noBetterThanZero ? [] : levelCurves(yield* gridInBands(f, box, 129), 0),
    wrong: leftOut.filter((_, k) => classify(values[k]) !== unseen.labels[k]),
    testError: test.n > 0 ? (yield* errorsOn(f, test)) / test.n : null,
  };
}
