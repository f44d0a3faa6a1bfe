import type { Tree } from "../../formula/tree.ts";
import type { Place } from "../../geometry.ts";

/** The value of each parameter, by its letter. */
export type Letters = Readonly<Record<string, number>>;

/** A kernel that the user wrote: as K(x, z), or as the coordinates of a feature map ψ(x). */
export type TypedSpec =
  | { readonly type: "formula"; readonly formula: string; readonly values: Letters }
  | { readonly type: "features"; readonly features: readonly string[]; readonly values: Letters };

export type Rule =
  | "constant"
  | "dot"
  | "named"
  | "one-feature"
  | "feature-map"
  | "gaussian"
  | "laplacian"
  | "multiple"
  | "sum"
  | "product"
  | "power"
  | "exp"
  | "exp-of-sum"
  | "coefficients";

/** A polynomial kernel as m(x)ᵀA m(z). */
export interface Coefficients {
  /** m(x), by rising degree. */
  readonly monomials: readonly Tree[];
  /** A. */
  readonly matrix: readonly (readonly number[])[];
  /** ψ(x) = Lᵀm(x), where A = LLᵀ. */
  readonly features: readonly Tree[];
}

/** One line of a proof: this part of the formula is a valid kernel, by this rule. */
export interface Step {
  readonly part: Tree;
  readonly rule: Rule;
  /** The earlier steps that it rests on, counted from 0. */
  readonly from: readonly number[];
  readonly coefficients?: Coefficients;
}

/** Points on which K fails to be a kernel. */
export interface Witness {
  readonly points: readonly Place[];
  /** Weights a with aᵀKa < 0; null for two points with K(x, z) ≠ K(z, x). */
  readonly weights: readonly number[] | null;
}

/** Plain data, so that it can cross to another thread. */
export type Verdict =
  | { readonly kind: "valid"; readonly proof: readonly Step[] }
  | { readonly kind: "invalid"; readonly witness: Witness; readonly onSample: boolean }
  | { readonly kind: "unknown"; readonly sets: number; readonly largest: number };
