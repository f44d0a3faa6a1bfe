import { Random } from "./random.ts";

/** The indices in each fold. Together they hold every point once. */
export type Folds = readonly (readonly number[])[];

/** Shuffles each class and deals the points out in turn, so that the folds' sizes, and each class's, differ by at most 1. */
export function stratifiedFolds(labels: Int8Array, count: number, seed: number): Folds {
  const random = new Random(seed, "folds");
  const lots = Float64Array.from(labels, () => random.uniform());
  const order = [...labels.keys()].sort((a, b) => labels[b] - labels[a] || lots[a] - lots[b]);
  const folds = Array.from({ length: count }, (): number[] => []);
  order.forEach((index, place) => folds[place % count].push(index));
  return folds;
}

/** Points with the same name share a fold. */
export function foldsNamed(names: ArrayLike<number>): Folds {
  const folds = new Map<number, number[]>();
  for (let i = 0; i < names.length; i++) if (!folds.get(names[i])?.push(i)) folds.set(names[i], [i]);
  return [...folds.values()];
}

export const leavingOneOut = (n: number): Folds => Array.from({ length: n }, (_, i) => [i]);
