import { defineKernel, lengthParameter } from "./definition.ts";

export const gaussian = defineKernel({
  type: "gaussian",
  title: "Gaussian",
  summary: "A smooth bump around each point. It can follow any shape.",
  formula: String.raw`e^{-\|x - x'\|^2 / 2\sigma^2}`,
  parameters: {
    sigma: lengthParameter("Width", "\\sigma", 0.35, "How far the bump around each point reaches."),
  },
  strictlyPositive: true,
  create({ sigma }) {
    const rate = -1 / (2 * sigma * sigma);
    // Differences come first: expanding the square would cancel far from the origin.
    return (a1, a2, b1, b2) => Math.exp(rate * ((a1 - b1) * (a1 - b1) + (a2 - b2) * (a2 - b2)));
  },
  kMax: () => 1,
  numpy: ({ sigma }) => `np.exp(-dist**2 / (2 * ${sigma}**2))`,
});
