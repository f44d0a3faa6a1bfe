import type { Expansion } from "../expansion.ts";
import type { Place } from "../geometry.ts";
import type { Kernel } from "../kernels/index.ts";
import type { TypedFeature } from "../kernels/typed/typed.ts";

/** One coordinate of ψ: `scale` times a plain function of the place. */
export interface Feature {
  /** The plain function, such as x₁²x₂. */
  readonly name: string;
  readonly degree: number;
  readonly scale: number;
  readonly shape: (x1: number, x2: number) => number;
}

const factorial = (k: number): number => (k > 1 ? k * factorial(k - 1) : 1);
const exponents = ["", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "¹⁰"];
const power = (base: string, exponent: number) => (exponent === 0 ? "" : base + exponents[exponent]);

/** The multinomial theorem spreads (gamma·x·z + coef0)^degree over the products x₁ᵖx₂^q · z₁ᵖz₂^q. */
function monomials(degree: number, gamma: number, coef0: number): Feature[] {
  const features: Feature[] = [];
  // Without a constant, the lower degrees have scale 0 and are no dimensions at all.
  for (let total = coef0 === 0 ? degree : 0; total <= degree; total++) {
    for (let q = 0; q <= total; q++) {
      const [p, r] = [total - q, degree - total];
      const ways = factorial(degree) / (factorial(p) * factorial(q) * factorial(r));
      features.push({
        name: power("x₁", p) + power("x₂", q) || "1",
        degree: total,
        scale: Math.sqrt(ways * gamma ** total * coef0 ** r),
        shape: (x1, x2) => x1 ** p * x2 ** q,
      });
    }
  }
  return features;
}

/** Typed features have no degree, so they are dealt into rows of even length. A long or repeated one goes by its number. */
function listed(features: readonly TypedFeature[] | null): Feature[] | null {
  if (!features?.length) return null;
  const perRow = Math.max(3, Math.ceil(Math.sqrt(features.length)));
  return features.map(({ name, shape }, k) => ({
    name:
      name.length <= 18 && features.findIndex((other) => other.name === name) === k
        ? name
        : `ψ${String(k + 1).replace(/./g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)])}`,
    degree: Math.floor(k / perRow),
    scale: 1,
    shape,
  }));
}

/** The coordinates of a ψ with ⟨ψ(x), ψ(z)⟩ = K(x, z), by rising degree; null when no finite list exists. */
export function featureMapOf(kernel: Kernel): Feature[] | null {
  const { spec, typed } = kernel;
  if (typed) return listed(typed.features());
  if (kernel.flaw) return null;
  if (spec.type === "polynomial") return monomials(spec.degree, spec.gamma, spec.coef0);
  if (spec.type === "linear") return monomials(1, 1, 0);
  if (spec.type !== "paraboloid") return null;
  return [...monomials(1, 1, 0), { name: "x₁²+x₂²", degree: 2, scale: 1, shape: (a, b) => a * a + b * b }];
}

/** ψ(x). */
export function mapPlace(features: readonly Feature[], [x1, x2]: Place): number[] {
  return features.map(({ scale, shape }) => scale * shape(x1, x2));
}

/** w = Σ αⱼψ(xⱼ), so that f(x) = ⟨w, ψ(x)⟩ + b. */
export function weightsOf(features: readonly Feature[], { sample, alpha }: Expansion): number[] {
  return features.map(({ scale, shape }) => {
    let sum = 0;
    for (let j = 0; j < sample.n; j++)
      if (alpha[j] !== 0) sum += alpha[j] * shape(sample.x1[j], sample.x2[j]);
    return scale * sum;
  });
}

/** A dot product, coordinate by coordinate. */
export function dotProduct(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, k) => sum + value * b[k], 0);
}
