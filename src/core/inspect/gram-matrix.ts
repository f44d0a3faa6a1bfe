import type { Problem } from "../problem.ts";
import { chooseIndices, Random } from "../random.ts";
import type { Sample } from "../sample.ts";

/** Past so many points, the matrix and its eigenvalues are those of a random subsample. */
export const mostInMatrix = 160;
/** Up to so many points, entries are printed and the points keep the order of their numbers. */
export const mostPrinted = 8;

export type KernelOnSample = Pick<Problem, "kernel" | "sample">;

let lastChoice = { n: 0, indices: [] as readonly number[] };

/** The indices that stand for a sample of n points, ascending. They depend on n alone. */
export function representatives(n: number): readonly number[] {
  if (lastChoice.n !== n)
    lastChoice = { n, indices: chooseIndices(n, mostInMatrix, new Random(1, "subsample")) };
  return lastChoice.indices;
}

/** Class +1 first. In a class the points go from left to right, which puts neighbours together; a few go by number. */
function sortedByClass({ labels, x1 }: Sample, indices: readonly number[]): number[] {
  const byPlace = indices.length > mostPrinted;
  return [...indices].sort((i, j) => labels[j] - labels[i] || (byPlace ? x1[i] - x1[j] : 0) || i - j);
}

/** Kᵢⱼ = K(xᵢ, xⱼ) for some of the points. K is the plain kernel, whatever the offset. */
export interface GramMatrix {
  /** The point of each row and column. */
  readonly indices: readonly number[];
  /** Row by row. */
  readonly entries: Float64Array;
  readonly least: number;
  readonly greatest: number;
  /** The share of the entries that are exactly 0. */
  readonly zeroShare: number;
}

export function gramMatrix({ kernel, sample }: KernelOnSample, indices: readonly number[]): GramMatrix {
  const { x1, x2 } = sample;
  const size = indices.length;
  const entries = new Float64Array(size * size);
  const mirrored = kernel.flaw !== "asymmetric";
  let [least, greatest, zeros] = [Infinity, -Infinity, 0];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < (mirrored ? row + 1 : size); column++) {
      const [i, j] = [indices[row], indices[column]];
      const entry = kernel.at(x1[i], x2[i], x1[j], x2[j]);
      entries[row * size + column] = entry;
      if (mirrored) entries[column * size + row] = entry;
      least = Math.min(least, entry);
      greatest = Math.max(greatest, entry);
      if (entry === 0) zeros += mirrored && row !== column ? 2 : 1;
    }
  }
  return { indices, entries, least, greatest, zeroShare: zeros / Math.max(1, entries.length) };
}

/** The matrix to show, sorted by class: that of the representatives, with the wanted points in the place of others. */
export function matrixWith(problem: KernelOnSample, wanted: readonly number[]): GramMatrix {
  const usual = representatives(problem.sample.n);
  const indices = [...new Set([...wanted, ...usual])].slice(0, usual.length);
  return gramMatrix(problem, sortedByClass(problem.sample, indices));
}

/** The limits of a very narrow and a very wide kernel: every entry is within 0.05 of that matrix's. */
export function resemblanceOf({ indices, entries }: GramMatrix): "identity" | "ones" | null {
  const near = (target: (cell: number) => number) =>
    entries.every((entry, cell) => Math.abs(entry - target(cell)) <= 0.05);
  if (near((cell) => Number(cell % (indices.length + 1) === 0))) return "identity";
  return near(() => 1) ? "ones" : null;
}

/** What all n² entries take as 8-byte numbers. */
export const bytesOfMatrix = (n: number) => 8 * n * n;

const orders = new WeakMap<Sample, readonly number[]>();

/** Every point of a sample, sorted by class. */
export function classOrder(sample: Sample): readonly number[] {
  const order =
    orders.get(sample) ??
    sortedByClass(
      sample,
      Array.from(sample.labels, (_, index) => index),
    );
  orders.set(sample, order);
  return order;
}
