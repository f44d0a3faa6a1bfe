import type { Expansion } from "../expansion.ts";
import type { Problem } from "../problem.ts";
import type { SgdStep } from "../solvers/types.ts";
import { classOrder } from "./gram-matrix.ts";
import { columnAt, pooled, waterfallOf, type Waterfall } from "./waterfall.ts";

/** How many of n points share a column of the picture, so that it has about 160 columns at most. */
export const poolSize = (n: number) => Math.ceil(n / 160);

/** The function of an iterate. With a penalised offset SGD runs on K + 1, which adds b = Σα. */
export function iterateFunction({ kernel, sample, offset }: Problem, alpha: Float64Array): Expansion {
  return { kernel, sample, alpha, offset: offset === "penalised" ? alpha.reduce((a, b) => a + b, 0) : 0 };
}

/** One step of SGD, laid out in columns of points. */
export interface StepLayout {
  /** The drawn point's Gram row times α. Its total times that point's label is the margin. */
  readonly waterfall: Waterfall;
  /** For each column, β before the step. */
  readonly beta: readonly number[];
  readonly drawnColumn: number;
}

export function layOutStep(problem: Problem, { drawn, change, iterate, beta }: SgdStep): StepLayout {
  const { sample } = problem;
  const groups = pooled(classOrder(sample), sample.labels, poolSize(sample.n));
  const row = columnAt(problem, sample.x1[drawn], sample.x2[drawn]);
  return {
    waterfall: waterfallOf(iterateFunction(problem, iterate), row, groups),
    beta: groups.map((group) => group.reduce((sum, j) => sum + (beta[j] - (j === drawn ? change : 0)), 0)),
    drawnColumn: groups.findIndex((group) => group.includes(drawn)),
  };
}
