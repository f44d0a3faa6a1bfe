import { recipeOf } from "../../../scene/resolve.ts";
import { hasClassifier } from "../../../scene/risk/report.ts";
import { pointsFrom, type Source } from "../../../scene/tune/mistakes.ts";
import type { Frame } from "../../../workbench/state.ts";
import { useAnalysis, useOption } from "../../context.ts";
import { tuneOptions } from "./options.ts";

/** Why a confusion table cannot count this; null when it can. */
export function lackOf(source: Source, frame: Frame): string | null {
  if (source === "truth")
    return recipeOf(frame.scene.data)
      ? null
      : "The true distribution is known only for a population, such as the moons.";
  return source === "unseen" && pointsFrom(source, frame).length === 0 ? "No points are held out yet." : null;
}

export function useMistakes(frame: Frame) {
  const { scene, solution } = frame;
  const [asked] = useOption(tuneOptions.source);
  const source = lackOf(asked, frame) ? "training" : asked;
  const analysis = useAnalysis("mistakesByClass", hasClassifier(frame) ? { scene, solution, source } : null, {
    live: true,
  });
  return { source, analysis };
}
