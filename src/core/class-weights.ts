import type { Form } from "./problem.ts";

export type WeightPair = readonly [positive: number, negative: number];

/** A class's weight multiplies the loss of its points, and so their C. `balanced` is n/(2·n_class). */
export type ClassWeights = WeightPair | "balanced";

/** A form of the problem, as a solver or a scene has it. */
export interface Weighable {
  readonly form: Form["form"];
  readonly classWeights?: ClassWeights;
}

/** "Balanced" counts even if the classes are equally large, since another sample would be weighted. */
export function isWeighted({ classWeights }: Weighable): boolean {
  return classWeights === "balanced" || (classWeights?.some((weight) => weight !== 1) ?? false);
}

/** The two weights for a fit to these labels. A class that has no point gets 1. */
export function weightsFor({ classWeights = [1, 1] }: Weighable, labels: Int8Array): WeightPair {
  if (classWeights !== "balanced") return classWeights;
  const positives = labels.reduce((count, label) => count + Number(label > 0), 0);
  const balancing = (count: number) => (count > 0 ? labels.length / (2 * count) : 1);
  return [balancing(positives), balancing(labels.length - positives)];
}

/** The weight of each point's class, divided by `divisor`. */
export function spreadWeights(
  [positive, negative]: WeightPair,
  labels: Int8Array,
  divisor = 1,
): Float64Array {
  const weights = new Float64Array(labels.length);
  for (let i = 0; i < labels.length; i++) weights[i] = (labels[i] > 0 ? positive : negative) / divisor;
  return weights;
}
