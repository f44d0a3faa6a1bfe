import type { Instance } from "../../solvers/instance.ts";
import type { Solution } from "../../solvers/types.ts";
import type { Task } from "../../task.ts";

/** A solve that has not started. */
export interface Run {
  readonly instance: Instance;
  readonly slices: Task<Solution>;
  /** The best α so far. */
  readonly sketch: () => Float64Array;
  readonly needsValidity: boolean;
}

export interface TypedFeature {
  /** Plain text. */
  readonly name: string;
  readonly shape: (x1: number, x2: number) => number;
}

/** What a typed kernel can do beyond a built-in one. */
export interface Typed {
  /** A sentence that names two points of the window at which K has no usable value; null if none is found. */
  fault(): string | null;
  /** The coordinates of ψ(x): as they were typed, or from a valid polynomial's coefficients. */
  features(): readonly TypedFeature[] | null;
  /** Carries out a solve, and adds the verdict to its result. */
  supervise(run: Run): Task<Solution>;
}
