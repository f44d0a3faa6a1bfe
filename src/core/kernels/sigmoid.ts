import { constantParameter, defineKernel, gainParameter } from "./definition.ts";

export const sigmoid = defineKernel({
  type: "sigmoid",
  title: "Sigmoid",
  summary: "Looks like a kernel and is not one: its Gram matrix can have negative eigenvalues.",
  formula: String.raw`\tanh(g\, x \cdot x' + c_0)`,
  parameters: { gamma: gainParameter(4), coef0: constantParameter(0, [-3, 3]) },
  create:
    ({ gamma, coef0 }) =>
    (a1, a2, b1, b2) =>
      Math.tanh(gamma * (a1 * b1 + a2 * b2) + coef0),
  kMax: () => 1,
  flaw: () => "The sigmoid is not a valid kernel: it is not positive semidefinite",
  numpy: ({ gamma, coef0 }) => `np.tanh(${gamma} * dot + ${coef0})`,
});
