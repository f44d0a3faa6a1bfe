import { useMemo, useState } from "react";
import type { Facts, Step } from "../../lessons/lesson.ts";
import type { State } from "../../workbench/state.ts";
import { useAnalysis, useWorkbench, type Analysis } from "../context.ts";

const caughtUp = ({ frame, scene, view }: State) => frame?.scene === scene && frame.step === view.step;

export interface LiveFacts {
  /** The latest that are complete; null before the first. */
  readonly facts: Facts | null;
  /** Whether they are about the scene on screen. */
  readonly current: boolean;
  /** What the step needs besides the fit. */
  readonly analysis?: Analysis<unknown>;
}

export function useFacts({ needs }: Step): LiveFacts {
  const frame = useWorkbench((state) => state.frame);
  const frameIsCurrent = useWorkbench(caughtUp);
  const risk = useAnalysis(
    "lessonRisk",
    frame && needs === "risk" ? { scene: frame.scene, solution: frame.solution } : null,
  );
  const spectrum = useAnalysis(
    "lessonSpectrum",
    frame && needs === "spectrum" ? { scene: frame.scene } : null,
    { live: true },
  );
  const needed = needs && { risk, spectrum }[needs];
  const waiting = needed && !(needed.done && needed.value);
  const fresh = useMemo(
    () =>
      frame && !waiting
        ? { ...frame, exact: frame.optimum?.solution ?? null, risk: risk.value, spectrum: spectrum.value }
        : null,
    [frame, waiting, risk.value, spectrum.value],
  );
  const [kept, keep] = useState(fresh);
  if (fresh && fresh !== kept) keep(fresh);
  return { facts: fresh ?? kept, current: fresh !== null && frameIsCurrent, analysis: needed };
}
