import type { Expansion } from "./expansion.ts";
import { losses } from "./losses/index.ts";
import type { Problem } from "./problem.ts";
import type { Solution } from "./solvers/types.ts";

export interface PointReadout {
  readonly alpha: number;
  readonly margin: number;
  readonly loss: number;
  /** ξ = (1 − m)₊. */
  readonly slack: number;
}

/** A number this far below others of its kind is rounding error, and reads as 0. */
const beyondRounding = (value: number, scale: number) => (Math.abs(value) > 1e-12 * scale ? value : 0);
const largest = (values: Float64Array) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

export const readOffset = ({ offset, values }: Solution) => beyondRounding(offset, largest(values));

/** f at a place. Far from every point a narrow kernel's f is tiny and still has a sign; terms that cancel leave none. */
export function readValue(
  { kernel, sample, alpha }: Expansion,
  solution: Solution,
  x1: number,
  x2: number,
): number {
  let sum = readOffset(solution);
  let size = Math.abs(sum);
  for (let j = 0; j < sample.n; j++) {
    const term = alpha[j] === 0 ? 0 : alpha[j] * kernel.at(sample.x1[j], sample.x2[j], x1, x2);
    sum += term;
    size += Math.abs(term);
  }
  return beyondRounding(sum, size);
}

export function readPoint({ sample, loss }: Problem, solution: Solution, index: number): PointReadout {
  const margin = beyondRounding(sample.labels[index] * solution.values[index], largest(solution.values));
  return {
    alpha: losses[loss].sparse
      ? beyondRounding(solution.alpha[index], largest(solution.alpha))
      : solution.alpha[index],
    margin,
    loss: losses[loss].value(margin),
    slack: Math.max(0, 1 - margin),
  };
}

/** The hard form has no solution, or the exact solver gave up or was given no kernel. The f = 0 that it returns is no fit. */
export function foundNoSeparator({ status, trainingError }: Solution): boolean {
  const stopped = status === "not-converged" || status === "invalid-kernel";
  return status === "not-separable" || (stopped && trainingError === null);
}

/** With a loss that is never zero, every point has a coefficient, and ringing them all would say nothing. */
export function everyPointSupports({ loss, form }: Problem): boolean {
  return form.form !== "hard" && !losses[loss].sparse;
}

/** A support vector lies inside the margin when it falls short of 1 by more than its solver's usual error. */
export function liesInsideMargin({ sample }: Problem, solution: Solution, index: number): boolean {
  return sample.labels[index] * solution.values[index] < 1 - (solution.sgd ? 0.05 : 0.002);
}

/** An unfinished SGD run counts points among its support vectors that now lie well past the margin. */
export function liesBeyondMargin({ sample }: Problem, solution: Solution, index: number): boolean {
  return sample.labels[index] * solution.values[index] > 1.15;
}

/** w = Σαⱼxⱼ, so that f(x) = w·x + b for the linear kernel. */
export function weightVector({ sample, alpha }: Expansion): [number, number] {
  let [w1, w2] = [0, 0];
  for (let j = 0; j < sample.n; j++) {
    w1 += alpha[j] * sample.x1[j];
    w2 += alpha[j] * sample.x2[j];
  }
  return [w1, w2];
}

/** The place nearest to (x1, x2) at which w·x + b equals a level. */
export function projectOnLevel(
  [w1, w2]: readonly [number, number],
  offset: number,
  level: number,
  x1: number,
  x2: number,
): [number, number] {
  const along = (level - (w1 * x1 + w2 * x2 + offset)) / (w1 * w1 + w2 * w2);
  return [x1 + along * w1, x2 + along * w2];
}

export interface Distance {
  /** A proven upper bound on objective − optimum. */
  readonly gap: number;
  /** The same as a share of the optimum; null while the optimum is not known to be positive. */
  readonly share: number | null;
}

/** How far a solution is from the optimum, by the better of its own lower bound and an exact solve's. */
export function distanceFromOptimum(solution: Solution, exact: Solution | null): Distance | null {
  if (solution.objective === null) return null;
  const floors = [solution, exact].flatMap((s) =>
    s && s.objective !== null && s.gap !== null ? [s.objective - s.gap] : [],
  );
  if (floors.length === 0) return null;
  // No objective is negative.
  const floor = Math.max(0, ...floors);
  const gap = Math.max(0, solution.objective - floor);
  return { gap, share: floor > 0 ? gap / floor : null };
}
