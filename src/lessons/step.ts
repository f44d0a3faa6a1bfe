import { parseScene } from "../scene/parse.ts";
import type { Scene } from "../scene/types.ts";
import { defaultView, type Snapshot } from "../scene/view.ts";
import { allAspects, firstChange, type Aspect } from "./changes.ts";
import type { Challenge, Facts, Question, Setup, Step, Verdict } from "./lesson.ts";

function snapshotOf({
  scene,
  lens = defaultView.lens,
  step = null,
  probe = null,
  options = {},
}: Setup): Snapshot {
  return { scene: parseScene(scene), view: { ...defaultView, lens, step, probe, options } };
}

const starts = new WeakMap<Step, Snapshot>();

/** What a step opens with, and what Reset returns to. */
export function startOf(step: Step): Snapshot {
  const start = starts.get(step) ?? snapshotOf(step);
  starts.set(step, start);
  return start;
}

/** What a question shows once it is answered. */
export function revealOf(step: Step, { reveal }: Question): Snapshot {
  const start = startOf(step);
  const { scene, view } = snapshotOf({ ...step, ...reveal, options: { ...step.options, ...reveal.options } });
  return {
    scene: reveal.scene ? scene : start.scene,
    view: { ...view, pinned: reveal.pinsBoundary ? { scene: start.scene, step: null } : null },
  };
}

/** A lens can change more than a step's controls do. This names such a change, if the text depends on it. */
export function departureFrom(step: Step, scene: Scene): string | null {
  const { controls = [] } = step;
  const offers = (key: string) => controls.some((control) => typeof control === "object" && key in control);
  const fixed: Aspect[] = ["population", "holdout", "method"];
  if (!offers("kernels")) fixed.push("kernel", "offset");
  if (!offers("forms")) fixed.push("form");
  if (step.lens !== "loss") fixed.push("loss");
  return firstChange(startOf(step).scene, scene, fixed);
}

/** Why there is no boundary to speak of; null when there is one. */
function obstacleIn({ solution }: Facts): string | null {
  if (solution.status === "one-class") return "Only one class is left, so there is nothing to separate.";
  if (solution.status === "not-separable")
    return "No boundary of this kind puts every point on its own side. The problem has **no solution**.";
  if (solution.status === "not-converged") return "The solver has not found the solution of this scene.";
  return solution.noBetterThanZero ? "The fit is no better than $f = 0$, so there is no boundary." : null;
}

/** The step's live sentence; null if it has none, or none that suits the scene. */
export function readingOf(step: Step, facts: Facts): string | null {
  if (!step.reading || departureFrom(step, facts.scene)) return null;
  if (facts.points.length === 0) return "There are no points. Reset brings them back.";
  // The Gram matrix does not depend on the fit.
  return (step.needs === "spectrum" ? null : obstacleIn(facts)) ?? step.reading(facts);
}

export function verdictOf(step: Step, { only, judge }: Challenge, facts: Facts): Verdict {
  const forbidden = allAspects.filter((aspect) => !only.includes(aspect));
  const changed = firstChange(startOf(step).scene, facts.scene, forbidden);
  return changed
    ? {
        met: false,
        status: `You have changed ${changed} in a way that the challenge rules out. Undo, or reset.`,
      }
    : judge(facts);
}
