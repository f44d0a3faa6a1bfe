import { costOf } from "../../../core/problem.ts";
import { useConvention } from "../../context.ts";
import { symbols } from "../../kit/symbols.ts";

/** The pair's penalty as the convention writes it. `convert` goes from λ to that number, and back. */
export function usePairPenalty() {
  return useConvention() === "textbook"
    ? { title: "cost", letter: "C", gloss: symbols.C, convert: (value: number) => costOf(value, 2) }
    : { title: "penalty", letter: "λ", gloss: symbols.lambda, convert: (value: number) => value };
}
