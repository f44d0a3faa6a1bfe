import type { Loss } from "./definition.ts";

export const hinge: Loss = {
  title: "Hinge",
  formula: "(1 - m)_+",
  globallyLipschitz: true,
  sparse: true,
  zhang: { c: 0.5, gamma: 1 },
  value: (m) => (m < 1 ? 1 - m : 0),
  slope: (m) => (m < 1 ? -1 : 0),
  curvature: () => 0,
  lipschitz: () => 1,
  leastRisk: (eta) => 2 * Math.min(eta, 1 - eta),
};
