import { useLayoutEffect, useState } from "react";
import type { Step } from "../../lessons/lesson.ts";
import { revealOf } from "../../lessons/step.ts";
import { commit } from "../../state/history.ts";

/** What a student has done since a step was opened or reset. */
export interface Visit {
  /** Changes with every opening and reset. */
  readonly key: number;
  /** The answer pressed last. */
  readonly chosen: number | null;
  /** Whether the lens has the text's place, on a screen with no room for both. */
  readonly lensShown: boolean;
  /** The first answer runs the experiment. After that, any answer can be chosen for its reason. */
  readonly choose: (answer: number) => void;
  readonly toggleLens: () => void;
  readonly reset: () => void;
}

const opening = (step: Step, key: number) => ({
  step,
  key,
  chosen: null as number | null,
  lensShown: false,
  /** How far the page was scrolled when the lens was last asked for. */
  place: 0,
});

export function useVisit(step: Step): Visit {
  const [kept, keep] = useState(opening(step, 0));
  const visit = kept.step === step ? kept : opening(step, kept.key + 1);
  if (visit !== kept) keep(visit);
  const { key, chosen, lensShown, place } = visit;
  useLayoutEffect(() => {
    scrollTo(0, lensShown ? 0 : place);
  }, [step, lensShown, place]);
  return {
    key,
    chosen,
    lensShown,
    choose(answer) {
      keep({ ...visit, chosen: answer });
      if (chosen !== null || !step.question) return;
      const { scene, view } = revealOf(step, step.question);
      commit(scene, { view });
    },
    toggleLens: () => keep({ ...visit, lensShown: !lensShown, place: lensShown ? place : scrollY }),
    reset: () => keep({ ...visit, key: key + 1, chosen: null }),
  };
}
