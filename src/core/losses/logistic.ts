import type { Loss } from "./definition.ts";

const surprise = (p: number) => (p > 0 ? -p * Math.log2(p) : 0);

export const logistic: Loss = {
  title: "Logistic",
  formula: String.raw`\log_2(1 + e^{-m})`,
  globallyLipschitz: true,
  sparse: false,
  zhang: { c: Math.sqrt(Math.LN2 / 2), gamma: 0.5 },
  // ln(1 + e^−m) = (−m)₊ + ln(1 + e^−|m|), which cannot overflow.
  value: (m) => (Math.max(-m, 0) + Math.log1p(Math.exp(-Math.abs(m)))) / Math.LN2,
  slope: (m) => -1 / ((1 + Math.exp(m)) * Math.LN2),
  curvature(m) {
    const tail = Math.exp(-Math.abs(m));
    return tail / ((1 + tail) * (1 + tail) * Math.LN2);
  },
  lipschitz: (M) => 1 / ((1 + Math.exp(-M)) * Math.LN2),
  leastRisk: (eta) => surprise(eta) + surprise(1 - eta),
};
