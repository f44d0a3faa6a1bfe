import { formatNumber, formatPercent, roundUp } from "../../../core/format.ts";
import type { LossName } from "../../../core/losses/index.ts";

/** An upper bound, rounded so that it still is one. */
export const formatBound = (value: number) => formatNumber(roundUp(value));

/** A measured risk. The quadrature behind it cannot tell the smallest ones apart. */
export const formatRisk = (risk: number) => (risk > 0 && risk < 1e-4 ? "< 0.01%" : formatPercent(risk));

export const formatRiskBound = (bound: number) =>
  bound > 1e297 ? "astronomically large" : `≤ ${formatNumber(roundUp(100 * bound, 2), 2)}%`;

/** The theorem's first term, 2c·A(B)^γ, for where it has no value. The hinge has 2c = γ = 1, and the others γ = ½. */
export const approximationTerm = (loss: LossName) => (loss === "hinge" ? "A(B)" : "2c√A(B)");
