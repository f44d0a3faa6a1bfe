import { countOf, formatCount, formatNumber, formatPercent, roundUp } from "../core/format.ts";
import { classify } from "../core/sample.ts";
import { independenceOf } from "../scene/resolve.ts";
import { tuningOf } from "../scene/tuning.ts";
import type { Facts } from "./lesson.ts";

// The numbers of a live sentence, in the markup that makes them stand out.
export const number = (value: number | null) => `**${formatNumber(value)}**`;
export const percent = (fraction: number | null) => `**${formatPercent(fraction, 3)}**`;
export const count = (value: number) => `**${formatCount(value)}**`;
export const counted = (value: number, noun: string) => `**${countOf(value, noun)}**`;
/** An upper bound is rounded up, so that it stays one. */
export const bound = (value: number | null) => number(value === null ? null : roundUp(value));
export const percentBound = (value: number | null) => percent(value === null ? null : roundUp(value));

export function mistakesOf({ problem: { sample }, solution }: Facts): number {
  return solution.values.filter((value, i) => classify(value) !== sample.labels[i]).length;
}

/** "gets **2** of the 14 points wrong". */
export function getsWrong(facts: Facts): string {
  const mistakes = mistakesOf(facts);
  return `gets ${mistakes === 0 ? "**none**" : count(mistakes)} of the ${countOf(facts.points.length, "point")} wrong`;
}

export function editCaveatOn({ scene }: Facts): string {
  return independenceOf(scene.data) === "holds"
    ? ""
    : " But these points were changed by hand, so **nothing is promised**.";
}

/** Follows a bound that a sentence quotes. Empty while its conditions on the sample hold. */
export function caveatOn(facts: Facts): string {
  const tuning = tuningOf(facts.scene)
    ? " But a setting was tuned on this sample, so **that is not promised**."
    : "";
  return editCaveatOn(facts) || tuning;
}
