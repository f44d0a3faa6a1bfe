// A typed kernel's verdict, in words.
import { rounded, textOf } from "../core/kernels/typed/read.ts";
import type { Rule, Step, Verdict } from "../core/kernels/typed/types.ts";

const reasons: Record<Rule, string> = {
  constant: "A constant c ≥ 0 has the one feature √c.",
  dot: "The dot product has the features x₁ and x₂.",
  named: "It is one of the standard kernels.",
  "one-feature": "It is g(x)g(z), so it has the one feature g.",
  "feature-map": "It is an inner product ⟨ψ(x), ψ(z)⟩ by construction.",
  gaussian: "It is a Gaussian kernel: exp(−c‖x − z‖²) with c ≥ 0.",
  laplacian: "It is a Laplacian kernel: exp(−c × distance) with c ≥ 0.",
  multiple: "A kernel times a number c ≥ 0 is a kernel",
  sum: "A sum of kernels is a kernel",
  product: "A product of kernels is a kernel",
  power: "A whole power of a kernel is a kernel",
  exp: "The exponential of a kernel is a kernel",
  "exp-of-sum":
    "It is g(x) exp(P) g(z), where P, the exponent’s terms in both x and z, has a positive semidefinite coefficient matrix.",
  coefficients: "It is m(x)ᵀA m(z) for monomials m, and the coefficient matrix A is positive semidefinite.",
};

/** Why a step holds. `inFull` adds the feature map that a coefficient matrix gives. */
export function reasonFor({ rule, from, coefficients }: Step, inFull = false): string {
  if (from.length > 0) {
    const steps = new Intl.ListFormat("en-GB").format(from.map((k) => String(k + 1)));
    return `${reasons[rule]} (${from.length > 1 ? "steps" : "step"} ${steps}).`;
  }
  const features = inFull && coefficients?.features.map((feature) => textOf(rounded(feature)));
  return features ? `${reasons[rule]} Its feature map is (${features.join(", ") || 0}).` : reasons[rule];
}

export function triedFor({ sets, largest }: Extract<Verdict, { kind: "unknown" }>): string {
  return `The rules gave no proof. K was symmetric wherever it was tried, and ${sets} sets of up to ${largest} points, from tight clusters to the whole window, gave no negative eigenvalue.`;
}
