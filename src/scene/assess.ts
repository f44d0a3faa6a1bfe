import { isWeighted } from "../core/class-weights.ts";
import { kMaxOf } from "../core/problem.ts";
import { approximationErrorFromBelow } from "../core/risk/approximation.ts";
import { inTheoremSpace, pointsNeeded, termsOf, withinHypothesis } from "../core/risk/theorem.ts";
import { finish } from "../core/task.ts";
import { fittedOf, type Model } from "./fit.ts";
import type { Fitted } from "./fitted.ts";
import { independenceOf, populationOf } from "./resolve.ts";
import { measure, reportOn } from "./risk/report.ts";
import { tuningOf } from "./tuning.ts";
import type { Scene } from "./types.ts";

/** How often a model is wrong, and what theory promises. What is unknown or does not apply is null. */
export interface Risk {
  /** κ, the supremum of K(x, x) over the window; either kind of offset adds 1. */
  readonly kMax: number | null;
  /** B: the ball's radius, or else ‖f‖. A free offset adds b² to B². */
  readonly radius: number | null;
  /** Whether B√κ ≤ 1. */
  readonly withinHypothesis: boolean | null;
  /** The excess-risk theorem's first term, from above. It needs a population. */
  readonly approximation: number | null;
  /** The same term from below, which shows how much that estimate may overstate it. For the hinge only. */
  readonly approximationAtLeast: number | null;
  readonly complexity: number | null;
  readonly confidence: number | null;
  readonly optimisation: number | null;
  /** The sum of all four terms, which bounds trueRisk − bayesRisk. */
  readonly excessRiskBound: number | null;
  /** With fewer points that bound cannot be under ½ at this radius. Null also when no number would do. */
  readonly pointsNeeded: number | null;
  readonly supportVectorBound: number | null;
  readonly pacBayesBound: number | null;
  readonly marginBound: number | null;
  /** From the held-out rows and `data.test` together. */
  readonly holdoutBound: number | null;
  /** The share of those rows that the model gets wrong. */
  readonly testError: number | null;
  /** How many such rows there are. */
  readonly testCount: number;
  readonly trueRisk: number | null;
  readonly bayesRisk: number | null;
  /** Each bound fails with at most this probability. */
  readonly delta: number;
  /** Whether the points are an i.i.d. sample, as every bound requires. */
  readonly independence: "holds" | "assumed" | "broken";
  /** For a typed kernel only: whether it is valid, as every bound but the hold-out's requires. */
  readonly validity?: "holds" | "assumed" | "fails";
  /** A setting came from a sweep or a fit on this sample. Only the hold-out bound survives that, unless it is `before-split`. */
  readonly tuned: boolean | "before-split";
  /** Only with class weights: a sentence on why most bounds are null. */
  readonly message?: string;
}

const weightsLeaveOut =
  "The excess-risk, support-vector, PAC-Bayes and margin bounds are stated for a fit without class weights. The hold-out bound still applies.";
const validities = { valid: "holds", unknown: "assumed", invalid: "fails" } as const;

const noBounds = { setting: null, approximationError: null, margin: null, pacBayes: null, compression: null };

/** Points that were picked from a sample are no sample themselves, so only unseen points can bound a fit to them. */
export function assessFitted(fitted: Fitted, pickedFrom?: Scene): Risk {
  const { verdict } = fitted.problem.kernel;
  const report = pickedFrom ? { ...noBounds, ...finish(measure(fitted)) } : finish(reportOn(fitted));
  const { setting, approximationError, holdout } = report;
  const terms = setting && termsOf(setting, approximationError);
  const population = populationOf(fitted.scene);
  const fromBelow =
    population && setting && finish(approximationErrorFromBelow(population, fitted.problem, setting.radius));
  return {
    kMax: kMaxOf(inTheoremSpace(fitted.problem)),
    radius: setting?.radius ?? null,
    withinHypothesis: setting && withinHypothesis(setting),
    approximation: terms?.approximation ?? null,
    // Where the two estimates meet, the error of discretising could put this one a little above the other.
    approximationAtLeast: fromBelow === null ? null : Math.min(fromBelow, approximationError ?? fromBelow),
    complexity: terms?.complexity ?? null,
    confidence: terms?.confidence ?? null,
    optimisation: terms?.optimisation ?? null,
    excessRiskBound: terms && approximationError !== null ? terms.total : null,
    pointsNeeded: setting && pointsNeeded(setting, approximationError),
    supportVectorBound: report.compression?.bound ?? null,
    pacBayesBound: report.pacBayes?.bound ?? null,
    marginBound: report.margin?.bound ?? null,
    holdoutBound: holdout?.bound ?? null,
    testError: holdout && holdout.errors / holdout.count,
    testCount: holdout?.count ?? 0,
    trueRisk: report.trueRisk,
    bayesRisk: report.bayesRisk,
    delta: fitted.scene.delta,
    independence: independenceOf((pickedFrom ?? fitted.scene).data),
    ...(verdict && { validity: validities[verdict.kind] }),
    tuned: tuningOf(fitted.scene),
    ...(isWeighted(fitted.scene.problem) && { message: weightsLeaveOut }),
  };
}

/** Bounds a model's risk, and measures it when the population is known. */
export function assess(model: Model): Risk {
  if (!(model as Partial<Model> | null | undefined)?.scene) {
    throw new TypeError("assess takes the model that fit returns.");
  }
  return assessFitted(fittedOf(model), model.pickedFrom);
}
