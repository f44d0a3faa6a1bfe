import { defineKernel, lengthParameter } from "./definition.ts";

export const wendland = defineKernel({
  type: "wendland",
  title: "Wendland",
  summary: "A bump that is exactly zero beyond its reach, so the Gram matrix is sparse.",
  formula: String.raw`(1 - r)_+^4 (4r + 1),\ r = \tfrac{\|x - x'\|}{\rho}`,
  parameters: {
    radius: lengthParameter("Reach", "\\rho", 0.7, "Points farther apart than this ignore each other."),
  },
  strictlyPositive: true,
  create:
    ({ radius }) =>
    (a1, a2, b1, b2) => {
      const r = Math.sqrt((a1 - b1) * (a1 - b1) + (a2 - b2) * (a2 - b2)) / radius;
      if (r >= 1) return 0;
      const square = (1 - r) * (1 - r);
      return square * square * (4 * r + 1);
    },
  kMax: () => 1,
  numpy: ({ radius }) => `np.maximum(1 - dist / ${radius}, 0) ** 4 * (4 * dist / ${radius} + 1)`,
});
