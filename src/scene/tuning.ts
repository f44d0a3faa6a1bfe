import type { Tuning } from "../core/problem.ts";
import type { Scene } from "./types.ts";

/** Whether a setting was picked from a sweep, or copied from a fit, on this sample. */
export function tuningOf({ tuned, problem }: Scene): Tuning | false {
  const marks = [tuned, problem.form !== "hard" && problem.readOff];
  return marks.includes("before-split") ? "before-split" : marks.includes(true);
}
