// f multiplied out, for the kernels that are polynomials.
import type { KernelSpec } from "../kernels/index.ts";
import { add, one, power, times, total, valueOf, whole, zero, type Real } from "./real.ts";

export type RealPlace = readonly [x1: Real, x2: Real];

/** coefficient·x₁ᵖx₂^q. */
export interface Monomial {
  readonly coefficient: Real;
  readonly powers: readonly [p: number, q: number];
}

export type Polynomial = readonly Monomial[];

/** K(x, z) = Σ weight·g(x)g(z), where each g is a sum of plain monomials. */
export type PolynomialKernel = readonly { readonly weight: Real; readonly shape: Polynomial }[];

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const plain = (...powers: Monomial["powers"][]) => powers.map((pair) => ({ coefficient: one, powers: pair }));

/** Null for a kernel that is no polynomial. `read` turns its parameters into fractions, or leaves them as they are. */
export function asPolynomial(spec: KernelSpec, read: (value: number) => Real): PolynomialKernel | null {
  const linear = [plain([1, 0]), plain([0, 1])].map((shape) => ({ weight: one, shape }));
  if (spec.type === "linear") return linear;
  if (spec.type === "paraboloid") return [...linear, { weight: one, shape: plain([2, 0], [0, 2]) }];
  if (spec.type !== "polynomial") return null;
  const { degree, gamma, coef0 } = spec;
  const terms = [];
  for (let order = 0; order <= degree; order++) {
    const scale = times(power(read(gamma), order), power(read(coef0), degree - order));
    for (let q = 0; q <= order; q++) {
      const ways = whole(choose(degree, order) * choose(order, q));
      terms.push({ weight: times(ways, scale), shape: plain([order - q, q]) });
    }
  }
  return terms;
}

export function evaluate(polynomial: Polynomial, [x1, x2]: RealPlace): Real {
  let sum: Real = zero;
  for (const { coefficient, powers } of polynomial)
    sum = add(sum, times(coefficient, times(power(x1, powers[0]), power(x2, powers[1]))));
  return sum;
}

export const degreeOf = ({ powers }: Monomial) => powers[0] + powers[1];

/** Gathers like terms, and orders them as one writes them: by falling degree, x₁ before x₂. */
function collect(terms: Polynomial): Polynomial {
  const gathered = new Map<string, Monomial>();
  for (const { coefficient, powers } of terms) {
    const earlier = gathered.get(String(powers))?.coefficient ?? zero;
    gathered.set(String(powers), { coefficient: add(earlier, coefficient), powers });
  }
  return [...gathered.values()].sort((a, b) => degreeOf(b) - degreeOf(a) || b.powers[0] - a.powers[0]);
}

/** Σ αⱼK(xⱼ, x) + b. */
export function multiplyOut(
  kernel: PolynomialKernel,
  places: readonly RealPlace[],
  alpha: readonly Real[],
  offset: Real,
): Polynomial {
  const support = [...alpha.keys()].filter((j) => valueOf(alpha[j]) !== 0);
  const terms = kernel.flatMap(({ weight, shape }) => {
    const moment = total(support.map((j) => times(alpha[j], evaluate(shape, places[j]))));
    return shape.map(({ powers }) => ({ coefficient: times(weight, moment), powers }));
  });
  return collect([...terms, { coefficient: offset, powers: [0, 0] }]);
}

/** The change of coordinate u = slope·x + shift. */
export interface Stretch {
  readonly slope: Real;
  readonly shift: Real;
}

/** A polynomial in (u₁, u₂) as one in (x₁, x₂), by the binomial theorem. */
export function substitute(polynomial: Polynomial, stretches: readonly [Stretch, Stretch]): Polynomial {
  const binomial = ({ slope, shift }: Stretch, n: number) =>
    Array.from({ length: n + 1 }, (_, k) =>
      times(whole(choose(n, k)), times(power(slope, k), power(shift, n - k))),
    );
  return collect(
    polynomial.flatMap(({ coefficient, powers }) =>
      binomial(stretches[0], powers[0]).flatMap((first, p) =>
        binomial(stretches[1], powers[1]).map((second, q): Monomial => ({
          coefficient: times(coefficient, times(first, second)),
          powers: [p, q],
        })),
      ),
    ),
  );
}
