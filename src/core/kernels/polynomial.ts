import { constantParameter, defineKernel, gainParameter } from "./definition.ts";
import { monomials } from "./fast/monomials.ts";

export const polynomial = defineKernel({
  type: "polynomial",
  title: "Polynomial",
  summary: "A dot product of monomials. The boundary is a curve of at most that degree.",
  formula: String.raw`(g\, x \cdot x' + c_0)^d`,
  typedOut: "(g x·z + c)^d",
  parameters: {
    degree: {
      title: "Degree",
      symbol: "d",
      meaning: "The highest power of the coordinates that f may use.",
      initial: 3,
      range: [1, 10],
      slider: [1, 10],
      integer: true,
    },
    gamma: gainParameter(1),
    coef0: constantParameter(1, [0, 3]),
  },
  create:
    ({ degree, gamma, coef0 }) =>
    (a1, a2, b1, b2) => {
      const base = gamma * (a1 * b1 + a2 * b2) + coef0;
      let power = base;
      for (let d = 1; d < degree; d++) power *= base;
      return power;
    },
  kMax: ({ degree, gamma, coef0 }, reach) => (gamma * reach + Math.abs(coef0)) ** degree,
  flaw: ({ coef0 }) => (coef0 < 0 ? "negative-constant" : null),
  numpy: ({ degree, gamma, coef0 }) => `(${gamma} * dot + ${coef0}) ** ${degree}`,
  features: ({ degree, gamma, coef0 }) => monomials(degree, gamma, coef0),
});
