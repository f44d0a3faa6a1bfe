import type { Mapping, Point } from "./geometry.ts";

/** Labelled points in the coordinates that the kernel sees, laid out for tight loops. */
export interface Sample {
  readonly n: number;
  readonly x1: Float64Array;
  readonly x2: Float64Array;
  readonly labels: Int8Array;
}

export function toSample(points: readonly Point[], mapping: Mapping = (x, y) => [x, y]): Sample {
  const n = points.length;
  const sample = { n, x1: new Float64Array(n), x2: new Float64Array(n), labels: new Int8Array(n) };
  for (let i = 0; i < n; i++) {
    const place = mapping(points[i][0], points[i][1]);
    sample.x1[i] = place[0];
    sample.x2[i] = place[1];
    sample.labels[i] = points[i][2];
  }
  return sample;
}

export function subsample(sample: Sample, indices: ArrayLike<number>): Sample {
  return {
    n: indices.length,
    x1: Float64Array.from(indices, (i) => sample.x1[i]),
    x2: Float64Array.from(indices, (i) => sample.x2[i]),
    labels: Int8Array.from(indices, (i) => sample.labels[i]),
  };
}

/** The classifier sign f, where f = 0 counts as −1. */
export function classify(value: number): 1 | -1 {
  return value > 0 ? 1 : -1;
}

/** The points at the given indices, and the rest. */
export function split(sample: Sample, indices: readonly number[]): [chosen: Sample, rest: Sample] {
  const chosen = new Set(indices);
  const rest = [...sample.labels.keys()].filter((i) => !chosen.has(i));
  return [subsample(sample, indices), subsample(sample, rest)];
}
