import type { Sample } from "../sample.ts";

export interface MarginBin {
  readonly centre: number;
  /** Indices of each class. */
  readonly positives: number[];
  readonly negatives: number[];
}

/** The points by margin yᵢf(xᵢ), in bins centred on min, min + width, …, max. The two end bins take all beyond. */
export function binMargins(
  { labels }: Sample,
  values: Float64Array,
  [min, max]: readonly [number, number],
  width: number,
): MarginBin[] {
  const last = Math.round((max - min) / width);
  const bins = Array.from({ length: last + 1 }, (_, k): MarginBin => ({
    centre: min + k * width,
    positives: [],
    negatives: [],
  }));
  labels.forEach((label, index) => {
    const bin = bins[Math.max(0, Math.min(last, Math.round((label * values[index] - min) / width)))];
    (label > 0 ? bin.positives : bin.negatives).push(index);
  });
  return bins;
}
