import { classify } from "../sample.ts";

/** True and false positives and negatives, row by row: the true class +1 first, and in it the prediction +1 first. */
export const outcomes = ["tp", "fn", "fp", "tn"] as const;
export type Outcome = (typeof outcomes)[number];

/** Counts, or probabilities. */
export type Confusion = Readonly<Record<Outcome, number>>;

/** The place in `outcomes` of a point with this label and this f. */
export const outcomeOf = (label: number, value: number) =>
  (label > 0 ? 0 : 2) + (classify(value) > 0 ? 0 : 1);

export function confusionOf(places: Uint8Array): Confusion {
  const counts = { tp: 0, fn: 0, fp: 0, tn: 0 };
  for (const place of places) counts[outcomes[place]]++;
  return counts;
}

const share = (part: number, rest: number) => (part + rest > 0 ? part / (part + rest) : null);

/** The rates that a confusion table gives, each null if it is 0/0. Pairs are for class +1 and class −1. */
export function ratesOf({ tp, fn, fp, tn }: Confusion) {
  const missed = [share(fn, tp), share(fp, tn)] as const;
  return {
    error: share(fn + fp, tp + tn),
    missed,
    recall: [share(tp, fn), share(tn, fp)] as const,
    precision: [share(tp, fp), share(tn, fn)] as const,
    /** The mean of the two classes' error rates. */
    balancedError: missed[0] === null || missed[1] === null ? null : (missed[0] + missed[1]) / 2,
  };
}
