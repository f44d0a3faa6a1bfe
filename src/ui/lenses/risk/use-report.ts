import { useState } from "react";
import { isTyped } from "../../../core/kernels/index.ts";
import { recipeOf } from "../../../scene/resolve.ts";
import type { Report } from "../../../scene/risk/report.ts";
import { useAnalysis } from "../../context.ts";
import type { LensProps } from "../lens.ts";

export interface ReportProps extends LensProps {
  /** Parts that it lacks are still being worked out. */
  readonly report: Partial<Report>;
}

const nothing: Partial<Report> = {};

export function useReport({ scene, solution }: LensProps["frame"]) {
  const analysis = useAnalysis("riskReport", { scene, solution }, { live: true });
  const { value, outdated, done, overdue } = analysis;
  const population = recipeOf(scene.data)?.population;
  // Only a report on the same kind of scene, and on about as many steps of SGD, may stand in.
  const kind = [
    isTyped(scene.kernel) ? JSON.stringify({ ...scene.kernel, values: null }) : scene.kernel.type,
    scene.loss,
    scene.problem.form,
    scene.offset,
    typeof population === "object" ? "own" : population,
    scene.data.credit,
    Math.floor(Math.log2(solution.sgd?.step ?? 1)),
  ].join();
  const [last, setLast] = useState({ report: nothing, kind: "" });
  if (value?.approximationError !== undefined && value !== last.report)
    setLast({ report: value, kind: done ? kind : last.kind });
  // The last whole report stands in for the next, so that a drag does not make the numbers flicker.
  const standIn = !done && !overdue && last.kind === kind;
  return { report: standIn ? last.report : outdated ? nothing : (value ?? nothing), analysis };
}
