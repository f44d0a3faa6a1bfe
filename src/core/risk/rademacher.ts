import type { Expansion } from "../expansion.ts";
import type { Problem } from "../problem.ts";
import { chooseIndices, Random } from "../random.ts";
import { subsample, type Sample } from "../sample.ts";
import { diagonalOf } from "./margins.ts";
import type { Task } from "../task.ts";

/** A draw costs n², so a larger sample is thinned to so many points. */
export const mostPoints = 600;

/** The points that get random signs, as indices of the fitted points. */
export function signedIndices(n: number): number[] {
  return chooseIndices(n, mostPoints, new Random(1, "subsample"));
}

function signsOf(n: number, draw: number): Int8Array {
  const random = new Random(1, "signs", draw);
  return Int8Array.from({ length: n }, () => (random.uniform() < 0.5 ? 1 : -1));
}

/** The Gram matrix below its diagonal, row after row, with the 1 that an offset adds. */
function* lowerTriangle({ sample: { n, x1, x2 }, kernel, offset }: Problem): Task<Float64Array> {
  const entries = new Float64Array((n * (n - 1)) / 2);
  const lift = offset === "none" ? 0 : 1;
  for (let i = 0, at = 0; i < n; i++) {
    for (let j = 0; j < i; j++) entries[at++] = kernel.at(x1[i], x2[i], x1[j], x2[j]) + lift;
    if (i % 100 === 99) yield;
  }
  return entries;
}

/** √(sᵀKs). */
function lengthOf(signs: Int8Array, lower: Float64Array, trace: number): number {
  let cross = 0;
  for (let i = 0, at = 0; i < signs.length; i++) {
    let row = 0;
    for (let j = 0; j < i; j++) row += signs[j] * lower[at++];
    cross += signs[i] * row;
  }
  return Math.sqrt(Math.max(0, trace + 2 * cross));
}

function thinned(problem: Problem): { problem: Problem; trace: number } {
  const fewer = { ...problem, sample: subsample(problem.sample, signedIndices(problem.sample.n)) };
  return { problem: fewer, trace: diagonalOf(fewer).reduce((sum, entry) => sum + entry, 0) };
}

/** Correlations of the unit ball; those of the ball of radius B are B times as large. */
export interface Correlations {
  /** How many points got signs. */
  readonly n: number;
  /** √(sᵀKs)/n for each draw so far. */
  readonly draws: readonly number[];
  /** √(tr K)/n, which bounds their expectation. */
  readonly traceBound: number;
}

export function* correlationsOf(whole: Problem, count: number): Task<Correlations, Correlations> {
  const { problem, trace } = thinned(whole);
  const { n } = problem.sample;
  const lower = yield* lowerTriangle(problem);
  const draws: number[] = [];
  const soFar = () => ({ n, draws: [...draws], traceBound: Math.sqrt(trace) / n });
  for (let draw = 0; draw < count; draw++) {
    draws.push(lengthOf(signsOf(n, draw), lower, trace) / n);
    if (draw % 10 === 9) yield soFar();
  }
  return soFar();
}

/** The function of the ball that agrees best with one draw: B·ΣsᵢK(xᵢ,·)/√(sᵀKs). Its labels are the signs. */
export function* bestFitToSigns(whole: Problem, radius: number, draw: number): Task<Expansion> {
  const { problem, trace } = thinned(whole);
  const signs = signsOf(problem.sample.n, draw);
  const length = lengthOf(signs, yield* lowerTriangle(problem), trace);
  const alpha = Float64Array.from(signs, (sign) => (length > 0 ? (radius * sign) / length : 0));
  const sample: Sample = { ...problem.sample, labels: signs };
  const offset = problem.offset === "none" ? 0 : alpha.reduce((sum, value) => sum + value, 0);
  return { kernel: problem.kernel, sample, alpha, offset };
}
