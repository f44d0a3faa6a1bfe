import type { Verdict } from "../kernels/typed/types.ts";

/** The mean of all iterates (the textbook's), the mean of the last half, or the last one. */
export const sgdOutputs = ["average", "last-half", "last"] as const;
/** Independent uniform draws (the textbook's), or shuffled passes over the sample. */
export const sgdSamplings = ["uniform", "shuffle"] as const;

export interface SgdMethod {
  readonly method: "sgd";
  readonly steps: number;
  readonly seed: number;
  readonly output: (typeof sgdOutputs)[number];
  readonly sampling: (typeof sgdSamplings)[number];
}

export interface ExactMethod {
  readonly method: "exact";
  /** The gap to reach, as a share of the objective. */
  readonly tolerance: number;
}

export type Method = SgdMethod | ExactMethod;

export type Status = "ok" | "empty" | "one-class" | "not-separable" | "not-converged" | "invalid-kernel";

/** Why the exact solver's status is `not-separable` (the first two causes) or `not-converged`. */
export type Failure =
  | { readonly cause: "coincident-points" }
  | { readonly cause: "overlap" }
  /** No f of norm 1 has all its margins above `widest`. */
  | { readonly cause: "no-separator"; readonly widest: number; readonly badlyScaled: boolean }
  | {
      readonly cause: "work-limit" | "rounding";
      readonly objective: number;
      readonly gap: number;
      /** In the hard form only. */
      readonly widest?: number;
      /** The size of the coordinates costs the kernel's values much of their precision. */
      readonly badlyScaled: boolean;
    };

/** What SGD did in the last step that it took. */
export interface SgdStep {
  /** t, from 1. */
  readonly step: number;
  /** The point drawn. */
  readonly drawn: number;
  /** Its margin under the iterate α⁽ᵗ⁾. */
  readonly margin: number;
  /** What was added to its β; 0 when it passed the test. */
  readonly change: number;
  /** The iterate α⁽ᵗ⁾ = β/(λt), from β as it stood before this step. */
  readonly iterate: Float64Array;
  /** β after this step. */
  readonly beta: Float64Array;
}

/** A solver's answer. It is plain data that no solver changes afterwards, so it can cross to another thread. */
export interface Solution {
  readonly status: Status;
  readonly failure: Failure | null;
  readonly alpha: Float64Array;
  /** b. */
  readonly offset: number;
  /** f(xᵢ), b included. */
  readonly values: Float64Array;
  /** ‖f‖: b² counts when the offset is penalised, and not when it is free. */
  readonly norm: number | null;
  readonly objective: number | null;
  /** A proven upper bound on objective − optimum. */
  readonly gap: number | null;
  /** R̂(f), the mean loss. */
  readonly empiricalRisk: number | null;
  readonly trainingError: number | null;
  /** Ascending indices. From SGD they are an estimate: the points updated in the last half of the steps. */
  readonly supportVectors: readonly number[];
  /** The penalty at which the soft form has this solution: λ itself, or the one that the ball's search found. */
  readonly lambda: number | null;
  /** In the ball form: the norm saturates below the radius, so the constraint does nothing. */
  readonly ballInactive: boolean;
  /** In the hard form: the points that show that no margin, or no usable one, exists. */
  readonly witnesses: readonly number[];
  /** The finished result is no better than f = 0, so its zero set is noise and is not to be stroked. */
  readonly noBetterThanZero: boolean;
  /** Null from the exact solver, and without points. */
  readonly sgd: SgdStep | null;
  /** For a typed kernel. A solve can find a witness that the search across the window missed. */
  readonly verdict?: Verdict;
}

/** A resumable solve. What it computes depends on the problem and the seed, never on how the calls are timed. */
export interface Solver {
  readonly done: boolean;
  /** A rough share of the work done, from 0 to 1. */
  readonly progress: number;
  /** Does a small, bounded amount of work: about a millisecond, and a few at the largest n. */
  advance(): void;
  /**
   * The answer once `done`. Before that, a quick preview to draw: its `alpha` and `offset` are the best so far,
   * its gap is null, and its other numbers are not to be shown.
   */
  solution(): Solution;
}

export interface SolveOptions {
  /** Stop SGD after this step, or at its last if that comes first. The solution equals that of a run of so many steps. */
  readonly step?: number | null;
  /**
   * The last solver, finished or not, which must not be used again. The new one takes over what still holds: Gram
   * columns, a warm start, or an SGD run to continue or rewind.
   */
  readonly previous?: Solver;
}
