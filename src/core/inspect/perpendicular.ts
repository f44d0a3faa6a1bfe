import type { Expansion } from "../expansion.ts";
import type { Place } from "../geometry.ts";
import { addScaled, dot, sum } from "../gram/vectors.ts";
import { losses } from "../losses/index.ts";
import type { Problem } from "../problem.ts";
import { toSample } from "../sample.ts";
import type { Solution } from "../solvers/types.ts";
import type { Task } from "../task.ts";
import { between, placeOf, spaceKernel } from "./space.ts";

/** The span of the K(xᵢ, ·), as the Cholesky factor L of the Gram matrix of those points that span it. */
export interface Span {
  readonly problem: Problem;
  readonly pivots: readonly number[];
  /** Row k of L, in k + 1 entries. */
  readonly rows: readonly Float64Array[];
  /** Every point's coordinates in an orthonormal basis of the span, one basis function a column. */
  readonly columns: readonly Float64Array[];
}

/** A point adds nothing to the span once less than this share of its K(xᵢ, xᵢ) lies outside it. */
const spanned = 1e-13;
/** Below this share of K(z, z), ‖f⊥‖² is too close to the rounding in it to be scaled up. */
const leastRoom = 1e-7;
export const limits = { rank: 600, entries: 3_000_000 };

/** Pivoted Cholesky, which stops at the numerical rank. Null when that is too high to factorise in a moment. */
export function* spanOf(problem: Problem): Task<Span | null> {
  const { n, x1, x2 } = problem.sample;
  const at = spaceKernel(problem);
  const diagonal = x1.map((_, i) => at(x1[i], x2[i], x1[i], x2[i]));
  const outside = diagonal.slice();
  const pivots: number[] = [];
  const columns: Float64Array[] = [];
  for (;;) {
    let pivot = -1;
    for (let i = 0; i < n; i++)
      if (outside[i] > spanned * diagonal[i] && (pivot < 0 || outside[i] > outside[pivot])) pivot = i;
    if (pivot < 0) break;
    if (pivots.length >= Math.min(limits.rank, limits.entries / n)) return null;
    const column = x1.map((_, i) => at(x1[i], x2[i], x1[pivot], x2[pivot]));
    for (const earlier of columns) addScaled(column, -earlier[pivot], earlier, n);
    const root = Math.sqrt(outside[pivot]);
    for (let i = 0; i < n; i++) outside[i] -= (column[i] /= root) ** 2;
    column[pivot] = root;
    outside[pivot] = 0;
    pivots.push(pivot);
    columns.push(column);
    yield;
  }
  const rows = pivots.map((pivot, k) => Float64Array.from({ length: k + 1 }, (_, j) => columns[j][pivot]));
  return { problem, pivots, rows, columns };
}

/** K(z, ·) in an orthonormal basis of the span, the squared norm of what is left over, and its share of K(z, z). */
function split({ problem, pivots, rows }: Span, z: Place) {
  const at = spaceKernel(problem);
  const inside = new Float64Array(pivots.length);
  pivots.forEach((pivot, k) => {
    inside[k] = (at(...placeOf(problem.sample, pivot), ...z) - dot(rows[k], inside, k)) / rows[k][k];
  });
  const whole = at(...z, ...z);
  const square = whole - dot(inside, inside, inside.length);
  return { inside, square, room: whole > 0 ? square / whole : 0 };
}

/**
 * f⊥ = K(z, ·) − Σ cᵢK(xᵢ, ·) with Kc = (K(xᵢ, z))ᵢ, scaled to norm 1. It is 0 at every xᵢ and positive at z.
 * Null when K(z, ·) lies in the span, as far as rounding can tell.
 */
export function perpendicularAt(span: Span, z: Place): Expansion | null {
  const { problem, pivots, rows } = span;
  const { inside: c, square, room } = split(span, z);
  if (room < leastRoom) return null;
  for (let k = c.length - 1; k >= 0; k--) addScaled(c, -(c[k] /= rows[k][k]), rows[k], k);
  const alpha = Float64Array.from([1, ...c.map((value) => -value)], (value) => value / Math.sqrt(square));
  const places = [z, ...pivots.map((pivot) => placeOf(problem.sample, pivot))];
  return {
    kernel: problem.kernel,
    sample: toSample(places.map((place) => [...place, 1])),
    alpha,
    offset: problem.offset === "penalised" ? sum(alpha) : 0,
  };
}

/** A place with much of K(z, ·) outside the span, and of those one near the middle of the window. */
export function roomiestPlace(span: Span): Place {
  const { xMin, xMax, yMin, yMax } = span.problem.box;
  const shares = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
  let best = { place: between([xMin, yMin], [xMax, yMax], 0.5), score: 0 };
  for (const u of shares) {
    for (const v of shares) {
      const place: Place = [xMin + u * (xMax - xMin), yMin + v * (yMax - yMin)];
      const { room } = split(span, place);
      const score = room < leastRoom ? 0 : Math.min(room, 0.5) * (1 - Math.hypot(u - 0.5, v - 0.5));
      if (score > best.score) best = { place, score };
    }
  }
  return best.place;
}

/** What becomes of a fit when `size` times a function of norm 1, with these values at the points, is added. */
export function withAdded({ sample, loss }: Problem, solution: Solution, unit: Float64Array, size: number) {
  let [risk, largestChange, inner] = [0, 0, 0];
  for (let i = 0; i < sample.n; i++) {
    const change = size * unit[i];
    risk += losses[loss].value(sample.labels[i] * (solution.values[i] + change)) / sample.n;
    largestChange = Math.max(largestChange, Math.abs(change));
    inner += solution.alpha[i] * change;
  }
  // The cross term 2⟨f, f⊥⟩ is measured, so Pythagoras is an outcome here and no assumption.
  return { risk, largestChange, norm: Math.sqrt((solution.norm ?? 0) ** 2 + 2 * inner + size ** 2) };
}

/** The indices of up to `each` points on either side of z, each a fair step from the last; z itself is −1. */
export function walkThrough({ sample, box }: Problem, z: Place, each: number): number[] {
  const stride = 0.14 * Math.min(box.xMax - box.xMin, box.yMax - box.yMin);
  const walk = [-1];
  const where = (index: number) => (index < 0 ? z : placeOf(sample, index));
  const distance = ([x1, x2]: Place, i: number) => Math.hypot(sample.x1[i] - x1, sample.x2[i] - x2);
  while (walk.length <= Math.min(2 * each, sample.n)) {
    const atStart = walk.length % 2 === 1;
    const stops = walk.map(where);
    const end = stops[atStart ? 0 : stops.length - 1];
    let next = { index: -1, cost: Infinity };
    for (let index = 0; index < sample.n; index++) {
      const crowded = stops.some((stop) => distance(stop, index) < stride);
      const cost = distance(end, index) + (crowded ? 100 * stride : 0);
      if (cost < next.cost && !walk.includes(index)) next = { index, cost };
    }
    walk.splice(atStart ? 0 : walk.length, 0, next.index);
  }
  return walk;
}
