import { coefficients } from "../../../scene/notation.ts";
import { useConvention } from "../../context.ts";
import type { Gloss } from "../../kit/symbols.ts";

/** How the convention writes the weight of point j in f. */
export function useCoefficient() {
  const { text, tex, meaning } = coefficients[useConvention()];
  return { text, tex, gloss: [tex, meaning] as Gloss };
}
