import { normAtMost, squaredNorm, type Product } from "../../gram/product.ts";
import type { Task } from "../../task.ts";
import { candidateOf, scaled, zeroProduct, type Candidate, type Instance } from "../instance.ts";
import { maximiseDual } from "./dual.ts";
import { guessFrom, type Observer } from "./certified.ts";
import { zeroGuess, type Guess } from "./guess.ts";

export interface HardResult {
  /** A function with every margin at least 1; null when none was found. */
  readonly separator: Candidate | null;
  /** No f of norm 1 has all its margins above this. */
  readonly widest: number;
  /** The points whose weights prove that. */
  readonly witnesses: number[];
}

/**
 * How far the points lie from the first one in feature space. An exact feature map gives that without cancellation,
 * where Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ would lose it beside a constant term. Null without such a map, or if the points coincide there.
 */
function spreadOf({ n, gram: { features, places } }: Instance): number | null {
  if (features?.error !== 0) return null;
  const { x1, x2 } = places;
  const w = new Float64Array(features.size);
  let most = 0;
  for (let i = 1; i < n; i++) {
    features.add(w.fill(0), x1[i], x2[i], 1);
    features.add(w, x1[0], x2[0], -1);
    most = Math.max(most, features.value(w, x1[i], x2[i]) - features.value(w, x1[0], x2[0]));
  }
  return Math.sqrt(most) || null;
}

/** A best margin below this counts as none. It shrinks with the points, so that small does not pass for inseparable. */
export function narrowest(instance: Instance): number {
  return Math.min(1e-7 * Math.min(1, Math.sqrt(instance.gram.scale)), 1e-4 * (spreadOf(instance) ?? 1));
}

/** The points lie so close together, beside their length in feature space, that K holds few digits of their differences. */
export function tooClose(instance: Instance): boolean {
  return (spreadOf(instance) ?? Infinity) < 1e-3 * Math.sqrt(instance.gram.scale);
}

/** ½‖f‖² is at least 1/(2·widest²) for any separator. */
export function hardGap({ square }: Candidate, widest: number): number {
  return Math.max(0, square / 2 - 1 / (2 * widest ** 2));
}

/** Two points of opposite classes at one place, if there are any. */
export function findCoincidentPair({ n, labels, problem: { sample } }: Instance): number[] | null {
  const { x1, x2 } = sample;
  const seen = new Map<number, number[]>();
  for (let i = 0; i < n; i++) {
    const key = x1[i] + Math.PI * x2[i];
    const others = seen.get(key) ?? [];
    const twin = others.find((j) => x1[j] === x1[i] && x2[j] === x2[i]);
    if (twin === undefined) seen.set(key, [...others, i]);
    else if (labels[twin] !== labels[i]) return [twin, i];
  }
  return null;
}

/** Kα + b, scaled so that its least margin is 1 even after rounding; null if it does not separate the classes. */
function separatorFrom(instance: Instance, product: Product, b: number): Candidate | null {
  const { n, labels, gram } = instance;
  let least = Infinity;
  for (let i = 0; i < n; i++)
    least = Math.min(least, labels[i] * (product.values[i] + b) - product.rounding * gram.lengths[i]);
  return least > 0 ? candidateOf(instance, scaled(product, 1 / least), b / least) : null;
}

/**
 * The hard form is the hinge's dual without upper bounds. For p = |α|/Σ|α|, no margin exceeds ‖Σ pᵢyᵢK(xᵢ, ·)‖: the
 * mean margin under p is an inner product with that function. If the classes overlap, α grows and this bound falls.
 */
export function* solveHard(
  instance: Instance,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<HardResult> {
  const { n, gram, labels } = instance;
  if (instance.freeOffset && !labels.includes(-labels[0]))
    return { separator: candidateOf(instance, zeroProduct(n), labels[0]), widest: Infinity, witnesses: [] };
  const zero = zeroGuess(n);
  const { costs } = zero;
  const least = narrowest(instance);
  let result: HardResult = { separator: null, widest: Infinity, witnesses: [] };
  yield* maximiseDual(instance, costs, hint ?? zero, tolerance, (product, b) => {
    const { alpha } = product;
    const mass = alpha.reduce((total, value) => total + Math.abs(value), 0);
    const widest = normAtMost(gram, product) / mass;
    if (widest < result.widest)
      result = {
        ...result,
        widest,
        witnesses: [...alpha.keys()].filter((i) => Math.abs(alpha[i]) > 1e-9 * mass),
      };
    const separator = separatorFrom(instance, product, b);
    if (separator && separator.square < (result.separator?.square ?? Infinity) * (1 + 1e-9))
      result = { ...result, separator };
    if (!result.separator && result.widest < least) return -1;
    const shortfall = result.separator
      ? hardGap(result.separator, result.widest) / ((tolerance * result.separator.square) / 2)
      : Infinity;
    if (squaredNorm(product) > mass / 2 && product.rounding < 1e-4) {
      observer.sketch(alpha, b);
      observer.reached(guessFrom({ product, lambda: null, costs }), shortfall);
    }
    return shortfall;
  });
  return result;
}
