import { termsOf } from "../../core/risk/theorem.ts";
import type { Report } from "./report.ts";

export const boundNames = ["holdout", "support-vector", "pac-bayes", "margin", "excess"] as const;
export type BoundName = (typeof boundNames)[number];

/** Each theorem's bound on the risk R(sign f); null where there is none. */
export type Bounds = Readonly<Record<BoundName, number | null>>;

export function boundsOf(report: Partial<Report>): Bounds {
  const { setting, approximationError = null, bayesRisk = null } = report;
  // The excess-risk theorem bounds R − R*, so R* is added to put it on the others' scale.
  const known = setting && approximationError !== null && bayesRisk !== null;
  return {
    holdout: report.holdout?.bound ?? null,
    "support-vector": report.compression?.bound ?? null,
    "pac-bayes": report.pacBayes?.bound ?? null,
    margin: report.margin?.bound ?? null,
    excess: known ? bayesRisk + termsOf(setting, approximationError).total : null,
  };
}
