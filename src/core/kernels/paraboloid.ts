import { defineKernel } from "./definition.ts";

export const paraboloid = defineKernel({
  type: "paraboloid",
  title: "Paraboloid",
  summary: "Lifts each point by its squared distance from the origin. The boundary is a circle or a line.",
  formula: String.raw`x \cdot x' + \|x\|^2 \|x'\|^2`,
  typedOut: "x·z + ||x||^2 ||z||^2",
  parameters: {},
  needsOffset: true,
  create: () => (a1, a2, b1, b2) => a1 * b1 + a2 * b2 + (a1 * a1 + a2 * a2) * (b1 * b1 + b2 * b2),
  kMax: (_, reach) => reach + reach * reach,
  numpy: () => "dot + sq_a * sq_b",
  features: () => ({
    size: 3,
    cost: 10,
    error: 0,
    add(w, x1, x2, weight) {
      w[0] += weight * x1;
      w[1] += weight * x2;
      w[2] += weight * (x1 * x1 + x2 * x2);
    },
    value: (w, x1, x2) => w[0] * x1 + w[1] * x2 + w[2] * (x1 * x1 + x2 * x2),
  }),
});
