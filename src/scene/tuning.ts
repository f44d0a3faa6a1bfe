// What the bounds must know about settings that were chosen by looking at the sample.
import type { Form } from "../core/problem.ts";
import { rowsOf } from "./resolve.ts";
import type { Scene } from "./types.ts";

/** A sweep reads every row that is not held out. Splitting anew may then hold out rows that it has read. */
export function carryTuning(before: Scene, scene: Scene): Scene {
  if (!before.tuned || !scene.tuned) return scene;
  const splitAnew =
    scene.holdout && (scene.holdout !== before.holdout || rowsOf(scene).length !== rowsOf(before).length);
  return splitAnew || before.tuned === "before-split" ? { ...scene, tuned: "before-split" } : scene;
}

/** The settings that make a scene forget its sample, for use with a new one. */
export function untuning({ problem }: Scene): Partial<Pick<Scene, "tuned" | "problem">> {
  if (problem.form === "hard" || !problem.readOff) return { tuned: undefined };
  const { readOff: _, ...plain } = problem;
  return { tuned: undefined, problem: plain };
}

/** The soft form at the λ of a fit under another form. A ball that was itself read off only gives back the λ it came from. */
export function softReadOff(from: Form, lambda: number): Form {
  return { form: "soft", lambda, ...(!(from.form === "ball" && from.readOff) && { readOff: true }) };
}
