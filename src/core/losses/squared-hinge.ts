import type { Loss } from "./definition.ts";

export const squaredHinge: Loss = {
  title: "Squared hinge",
  formula: "(1 - m)_+^2",
  globallyLipschitz: false,
  sparse: true,
  zhang: { c: 0.5, gamma: 0.5 },
  value: (m) => (m < 1 ? (1 - m) * (1 - m) : 0),
  slope: (m) => (m < 1 ? -2 * (1 - m) : 0),
  curvature: (m) => (m < 1 ? 2 : 0),
  lipschitz: (M) => 2 * (1 + M),
  leastRisk: (eta) => 4 * eta * (1 - eta),
};
