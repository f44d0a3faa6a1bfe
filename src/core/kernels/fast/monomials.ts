import type { FeatureMap } from "../definition.ts";

const factorial = (k: number): number => (k > 1 ? k * factorial(k - 1) : 1);

/**
 * (gamma·a·b + coef0)^degree = Σ c_pq (a₁b₁)ᵖ(a₂b₂)^q by the multinomial theorem, so f is a polynomial, and w
 * lists its coefficients by ascending p, then q.
 */
export function monomials(degree: number, gamma: number, coef0: number): FeatureMap {
  const size = ((degree + 1) * (degree + 2)) / 2;
  const shares = new Float64Array(size);
  for (let p = 0, k = 0; p <= degree; p++) {
    for (let q = 0; p + q <= degree; q++) {
      const r = degree - p - q;
      const ways = factorial(degree) / (factorial(p) * factorial(q) * factorial(r));
      shares[k++] = ways * gamma ** (p + q) * coef0 ** r;
    }
  }
  return {
    size,
    cost: 10 + 2 * size,
    error: 0,
    add(w, x1, x2, weight) {
      for (let p = 0, k = 0, first = weight; p <= degree; p++, first *= x1) {
        for (let q = 0, term = first; p + q <= degree; q++, k++, term *= x2) w[k] += shares[k] * term;
      }
    },
    value(w, x1, x2) {
      let sum = 0;
      for (let p = degree, k = size; p >= 0; p--) {
        let inner = 0;
        for (let q = degree - p; q >= 0; q--) inner = inner * x2 + w[--k];
        sum = sum * x1 + inner;
      }
      return sum;
    },
  };
}
