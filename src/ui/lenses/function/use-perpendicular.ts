import type { Frame } from "../../../workbench/state.ts";
import { useAnalysis, useOption } from "../../context.ts";
import { functionOptions } from "./options.ts";
import { readPlace } from "./use-line.ts";

/** f⊥ of norm 1, the place that was chosen for it if any, and the multiple of it that is added. */
export function usePerpendicular(frame: Frame) {
  const { scene, solution } = frame;
  const [place] = useOption(functionOptions.place);
  const [amount] = useOption(functionOptions.amount);
  const chosen = place && readPlace(frame, place[0], place[1]);
  const [z1, z2] = chosen ?? [null, null];
  const analysis = useAnalysis("perpendicularPart", { scene, solution, z1, z2 }, { live: true });
  return { analysis, chosen, size: amount * (solution.norm ?? 0) };
}
