import { constantParameter, defineKernel, gainParameter } from "./definition.ts";
import { decay } from "./fast/decay.ts";
import { sigmoidGrid } from "./fast/grids.ts";

export const sigmoid = defineKernel({
  type: "sigmoid",
  title: "Sigmoid",
  summary: "Looks like a kernel and is not one: its Gram matrix can have negative eigenvalues.",
  formula: String.raw`\tanh(g\, x \cdot x' + c_0)`,
  typedOut: "tanh(g x·z + c)",
  parameters: { gamma: gainParameter(4), coef0: constantParameter(0, [-3, 3]) },
  create:
    ({ gamma, coef0 }) =>
    (a1, a2, b1, b2) =>
      Math.tanh(gamma * (a1 * b1 + a2 * b2) + coef0),
  kMax: () => 1,
  flaw: () => "indefinite",
  numpy: ({ gamma, coef0 }) => `np.tanh(${gamma} * dot + ${coef0})`,
  row:
    ({ gamma, coef0 }) =>
    (a1, a2, weight, x1, x2, sums) => {
      for (let i = 0; i < sums.length; i++) {
        const z = gamma * (a1 * x1[i] + a2 * x2[i]) + coef0;
        const tail = decay(2 * Math.abs(z));
        // Near z = 0, 1 − tail would cancel.
        sums[i] += weight * (tail > 0.9 ? Math.tanh(z) : ((2 * Number(z > 0) - 1) * (1 - tail)) / (1 + tail));
      }
    },
  grid: ({ gamma, coef0 }, terms, xs, ys) => sigmoidGrid(gamma, coef0, terms, xs, ys),
});
