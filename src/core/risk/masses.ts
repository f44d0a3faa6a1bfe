import { cellCentres } from "../field.ts";
import { contains, unitSquare, type Point } from "../geometry.ts";
import type { Population } from "../populations/index.ts";
import { normalCdf } from "./numerics.ts";
import type { Task } from "../task.ts";

/** A population as finitely many places in [−1, 1]², each with its probability under either label. */
export interface Masses {
  /** The places are the centres of size × size cells, row by row from the least y; null if they are scattered. */
  readonly size: number | null;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly positive: Float64Array;
  readonly negative: Float64Array;
}

/** A Gaussian has about 1e-9 of its mass beyond so many standard deviations on one side. */
const reach = 6;

/** Scales the masses to sum to 1, then flips labels. */
function normalised(masses: Masses, flip: number): Masses {
  const { positive, negative } = masses;
  const total = positive.reduce((sum, mass, i) => sum + mass + negative[i], 0);
  const mix = (own: Float64Array, other: Float64Array) =>
    own.map((mass, i) => ((1 - flip) * mass + flip * other[i]) / total);
  return { ...masses, positive: mix(positive, negative), negative: mix(negative, positive) };
}

/** A one-dimensional Gaussian's mass in each cell that it reaches, from the cell `first` on. */
function profile(centre: number, noise: number, size: number): { first: number; shares: Float64Array } {
  const cellOf = (place: number) => Math.min(size - 1, Math.max(0, Math.floor(((place + 1) * size) / 2)));
  const first = cellOf(centre - reach * noise);
  const shares = new Float64Array(cellOf(centre + reach * noise) - first + 1);
  if (noise === 0) return { first, shares: shares.fill(1) };
  const below = (edge: number) => normalCdf(((2 * edge) / size - 1 - centre) / noise);
  for (let i = 0, left = below(first); i < shares.length; i++) {
    const right = below(first + i + 1);
    shares[i] = right - left;
    left = right;
  }
  return { first, shares };
}

/** The exact mass of each cell: a sum over the centres of products of differences of Φ. */
export function* gridMasses({ centres, noise, flip }: Population, size: number): Task<Masses> {
  const [positive, negative] = [new Float64Array(size * size), new Float64Array(size * size)];
  for (const [index, [centreX, centreY, label]] of centres.entries()) {
    const target = label > 0 ? positive : negative;
    const [across, up] = [profile(centreX, noise, size), profile(centreY, noise, size)];
    for (let row = 0; row < up.shares.length; row++) {
      const [start, weight, shares] = [(up.first + row) * size + across.first, up.shares[row], across.shares];
      for (let column = 0; column < shares.length; column++)
        target[start + column] += weight * shares[column];
    }
    if (index % 32 === 31) yield;
  }
  const ticks = cellCentres(-1, 1, size);
  const x = positive.map((_, i) => ticks[i % size]);
  const y = positive.map((_, i) => ticks[Math.floor(i / size)]);
  return normalised({ size, x, y, positive, negative }, flip);
}

/** η before any flips, at a place that lies near its own centre. The centres are sorted by x. */
function shareOfPositives(
  sorted: readonly Point[],
  own: number,
  noise: number,
  x: number,
  y: number,
): number {
  let [positive, total] = [0, 0];
  for (const direction of [-1, 1]) {
    for (let j = direction < 0 ? own : own + 1; j >= 0 && j < sorted.length; j += direction) {
      const [dx, dy] = [sorted[j][0] - x, sorted[j][1] - y];
      if (direction * dx > reach * noise) break;
      if (Math.abs(dy) > reach * noise) continue;
      const density = noise > 0 ? Math.exp(-((dx / noise) ** 2 + (dy / noise) ** 2) / 2) : 1;
      total += density;
      if (sorted[j][2] > 0) positive += density;
    }
  }
  return positive / total;
}

const goldenRatio = (Math.sqrt(5) - 1) / 2;

/**
 * For clumps narrower than a cell: about `count` equally likely places, on a sunflower spiral around each centre.
 * Like the sampler, it drops those outside the window and rounds the rest to four decimals.
 */
export function* scatteredMasses({ centres, noise, flip }: Population, count: number): Task<Masses> {
  const sorted = centres.toSorted((a, b) => a[0] - b[0]);
  const each = noise > 0 ? Math.ceil(count / sorted.length) : 1;
  const places: [x: number, y: number, eta: number][] = [];
  for (const [own, [centreX, centreY]] of sorted.entries()) {
    // Each centre takes its radii from another part of each ring, so that few places still cover the tails.
    const phase = (0.5 + own * Math.SQRT2) % 1;
    for (let k = 0; k < each; k++) {
      const radius = noise * Math.min(reach - 1, Math.sqrt(-2 * Math.log1p(-(k + phase) / each)));
      const angle = 2 * Math.PI * goldenRatio * (own * each + k);
      const [x, y] = [centreX + radius * Math.cos(angle), centreY + radius * Math.sin(angle)];
      const [roundX, roundY] = [Math.round(x * 1e4) / 1e4, Math.round(y * 1e4) / 1e4];
      if (!contains(unitSquare, roundX, roundY)) continue;
      places.push([roundX, roundY, shareOfPositives(sorted, own, noise, x, y)]);
      if (places.length % 256 === 0) yield;
    }
  }
  const column = (index: number) => Float64Array.from(places, (place) => place[index]);
  const positive = column(2);
  return normalised(
    { size: null, x: column(0), y: column(1), positive, negative: positive.map((eta) => 1 - eta) },
    flip,
  );
}
