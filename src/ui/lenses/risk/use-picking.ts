import type { PickingReport } from "../../../scene/picking/report.ts";
import type { Frame } from "../../../workbench/state.ts";
import { useAnalysis, useOption } from "../../context.ts";
import { riskOptions } from "./options.ts";
import { untuned } from "./steady.ts";

/** Pick-to-Learn on the frame's points, as far as it has got; null until it starts, and where it cannot. */
export function usePicking({ scene, problem }: Frame) {
  const [share] = useOption(riskOptions.warm);
  const applies = problem.sample.n > 0 && !problem.kernel.flaw;
  const analysis = useAnalysis("pickingReport", applies ? { scene: untuned(scene), share } : null);
  const picking: PickingReport | null = analysis.outdated ? null : analysis.value;
  return { picking, analysis };
}

/** The round on show, by its number of picks, and its picture, which may still be that of the round before. */
export function useRound({ scene }: Frame, picking: PickingReport | null) {
  const [wanted] = useOption(riskOptions.picks);
  const picks = Math.min(Math.floor(wanted), picking?.picked.length ?? 0);
  const input = picking && {
    scene: untuned(scene),
    warm: picking.warm,
    picked: picking.picked.slice(0, picks),
  };
  return { picks, round: useAnalysis("pickingRound", input, { live: true }) };
}
