import { useLayoutEffect, useMemo, useState } from "react";
import type { Facts, Step } from "../../lessons/lesson.ts";
import { startOf } from "../../lessons/step.ts";
import { useAnalysis } from "../../state/analysis.ts";
import { stage } from "../../state/navigation.ts";
import { getState, setState, subscribe, useStore, type State } from "../../state/store.ts";

const tools = { all: "add", probe: "probe" } as const;

const caughtUp = ({ frame, scene, view }: State) => frame?.scene === scene && frame.step === view.step;

/** Puts the step's scene on the plane, and tells whether the frames have become this step's yet. */
export function useStaging(step: Step): boolean {
  const [arrived, setArrived] = useState(false);
  useLayoutEffect(() => {
    stage(startOf(step));
    setState({ tool: step.tools ? tools[step.tools] : "select" });
    const check = (state: State) => caughtUp(state) && setArrived(true);
    check(getState());
    return subscribe(check);
  }, [step]);
  return arrived;
}

export interface LiveFacts {
  /** The latest that are complete; null before the first. */
  readonly facts: Facts | null;
  /** Whether they are about the scene on screen. */
  readonly current: boolean;
  readonly error: string | null;
}

export function useFacts({ needs }: Step, arrived: boolean): LiveFacts {
  const frame = useStore((state) => (arrived ? state.frame : null));
  const frameIsCurrent = useStore(caughtUp);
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
  return { facts: fresh ?? kept, current: fresh !== null && frameIsCurrent, error: needed?.error ?? null };
}
