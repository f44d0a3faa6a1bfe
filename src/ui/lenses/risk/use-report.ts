import { useEffect, useState } from "react";
import { recipeOf } from "../../../scene/resolve.ts";
import type { Report } from "../../../scene/risk/report.ts";
import { useAnalysis } from "../../../state/analysis.ts";
import { useStore } from "../../../state/store.ts";
import type { LensProps } from "../lens.ts";

export interface ReportProps extends LensProps {
  /** Parts that it lacks are still being worked out. */
  readonly report: Partial<Report>;
}

/** Milliseconds for which a report stands in for the next, so that a drag does not make the numbers flicker. */
const grace = 300;

const nothing: Partial<Report> = {};

export function useReport({ scene, solution }: LensProps["frame"]) {
  const { value, outdated, done, error } = useAnalysis("riskReport", { scene, solution }, { live: true });
  const population = recipeOf(scene.data)?.population;
  // Only a report on the same kind of scene, and on about as many steps of SGD, may stand in.
  const kind = [
    scene.kernel.type,
    scene.loss,
    scene.problem.form,
    scene.offset,
    typeof population === "object" ? "own" : population,
    scene.data.credit,
    Math.floor(Math.log2(solution.sgd?.step ?? 1)),
  ].join();
  const [last, setLast] = useState({ report: nothing, kind, expired: true });
  const complete = value?.approximationError === undefined ? null : value;
  if (complete && complete !== last.report) {
    setLast({ report: complete, kind: done ? kind : last.kind, expired: false });
  }
  // Numbers that have been greyed as out of date do not come back.
  if (useStore((state) => state.stale) && !last.expired) setLast({ ...last, expired: true });
  useEffect(() => {
    if (done || last.expired) return undefined;
    const timer = setTimeout(() => setLast({ ...last, expired: true }), grace);
    return () => clearTimeout(timer);
  }, [done, last]);

  const standIn = !done && !last.expired && last.kind === kind;
  return { report: standIn ? last.report : outdated ? nothing : (value ?? nothing), done, error };
}
