// What the bounds must know about settings that were chosen by looking at the sample.
import type { Form, Tuning } from "../core/problem.ts";
import { rowsOf } from "./resolve.ts";
import type { Scene } from "./types.ts";

const readOffIn = (form: Form) => (form.form === "hard" ? undefined : form.readOff);

/** Whether a sweep or an earlier fit has had a say in the settings. */
export function tuningOf({ tuned, problem }: Scene): Tuning | false {
  const marks = [tuned, readOffIn(problem)];
  return marks.includes("before-split") ? "before-split" : marks.includes(true);
}

/** Sweeps and fits read every row that is not held out. Splitting anew may then hold out rows that they have read. */
export function carryTuning(before: Scene, scene: Scene): Scene {
  if (!tuningOf(before)) return scene;
  const { problem, holdout } = scene;
  const splitAnew = holdout && (holdout !== before.holdout || rowsOf(scene).length !== rowsOf(before).length);
  // What is chosen near a setting that has seen those rows has seen them too.
  if (!splitAnew && tuningOf(before) !== "before-split") return scene;
  return {
    ...scene,
    ...(scene.tuned && { tuned: "before-split" }),
    ...(problem.form !== "hard" &&
      problem.readOff === true && { problem: { ...problem, readOff: "before-split" } }),
  };
}

/** The settings that make a scene forget its sample, for use with a new one. */
export function untuning({ problem }: Scene): Partial<Pick<Scene, "tuned" | "problem">> {
  if (problem.form === "hard" || !problem.readOff) return { tuned: undefined };
  const { readOff: _, ...plain } = problem;
  return { tuned: undefined, problem: plain };
}
