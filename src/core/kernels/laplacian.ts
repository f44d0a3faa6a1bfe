import { defineKernel, lengthParameter } from "./definition.ts";

export const laplacian = defineKernel({
  type: "laplacian",
  title: "Laplacian",
  summary: "A sharp peak at each point, with long tails.",
  formula: String.raw`e^{-\|x - x'\| / \sigma}`,
  parameters: { sigma: lengthParameter("Width", "\\sigma", 0.5, "How far the peak at each point reaches.") },
  strictlyPositive: true,
  create:
    ({ sigma }) =>
    (a1, a2, b1, b2) =>
      Math.exp(-Math.sqrt((a1 - b1) * (a1 - b1) + (a2 - b2) * (a2 - b2)) / sigma),
  kMax: () => 1,
  numpy: ({ sigma }) => `np.exp(-dist / ${sigma})`,
});
