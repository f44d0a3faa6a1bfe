import type { Loss } from "./definition.ts";

export const exponential: Loss = {
  title: "Exponential",
  formula: "e^{-m}",
  globallyLipschitz: false,
  sparse: false,
  zhang: { c: Math.SQRT1_2, gamma: 0.5 },
  value: (m) => Math.exp(-m),
  slope: (m) => -Math.exp(-m),
  curvature: (m) => Math.exp(-m),
  lipschitz: (M) => Math.exp(M),
  leastRisk: (eta) => 2 * Math.sqrt(eta * (1 - eta)),
};
