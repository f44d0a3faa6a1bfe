import { defineKernel } from "./definition.ts";
import { monomials } from "./fast/monomials.ts";

export const linear = defineKernel({
  type: "linear",
  title: "Linear",
  summary: "The plain dot product. The boundary is a straight line.",
  formula: String.raw`x \cdot x'`,
  typedOut: "x·z",
  parameters: {},
  needsOffset: true,
  create: () => (a1, a2, b1, b2) => a1 * b1 + a2 * b2,
  kMax: (_, reach) => reach,
  numpy: () => "dot",
  features: () => monomials(1, 1, 0),
});
