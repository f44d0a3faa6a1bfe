import { defineKernel } from "./definition.ts";

export const paraboloid = defineKernel({
  type: "paraboloid",
  title: "Paraboloid",
  summary: "Lifts each point by its squared distance from the origin. The boundary is a circle or a line.",
  formula: String.raw`x \cdot x' + \|x\|^2 \|x'\|^2`,
  parameters: {},
  needsOffset: true,
  create: () => (a1, a2, b1, b2) => a1 * b1 + a2 * b2 + (a1 * a1 + a2 * a2) * (b1 * b1 + b2 * b2),
  kMax: (_, reach) => reach + reach * reach,
  numpy: () => "dot + sq_a * sq_b",
});
