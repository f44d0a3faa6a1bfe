// What the page shows of Pick-to-Learn.
import type { Expansion } from "../../core/expansion.ts";
import { holdoutBound } from "../../core/risk/binomial.ts";
import { roundOf, type Round } from "../../core/risk/pick-to-learn.ts";
import { trueRiskOf, type Resolution } from "../../core/risk/truth.ts";
import { split } from "../../core/sample.ts";
import { quietly, type Task } from "../../core/task.ts";
import { populationOf, resolveScene } from "../resolve.ts";
import { errorsOn, hasClassifier } from "../risk/report.ts";
import { repeatOnFreshSamples } from "../risk/resample.ts";
import type { Scene } from "../types.ts";
import { learnerOf, pickFrom, warmSetOf, type Picking } from "./run.ts";

/** A classifier's bound, beside its true risk if the population is known. */
export interface Certified {
  readonly bound: number;
  readonly trueRisk: number | null;
}

export interface PickingReport extends Picking {
  /** Left out until the picking has ended; null if it ended without a classifier. */
  readonly certified?: Certified | null;
  /** The rival: the fit to the warm set alone, with all the other points held out. Null if either is empty. */
  readonly warmOnly?: Certified | null;
}

function* riskOf(round: Round, scene: Scene, resolution?: Resolution): Task<number | null> {
  const population = populationOf(scene);
  return population && (yield* trueRiskOf(round.f, resolveScene(scene).problem.box, population, resolution));
}

function* warmOnlyOf(scene: Scene, warm: readonly number[]): Task<Certified | null> {
  const learner = learnerOf(scene);
  const [, unseen] = split(learner.sample, warm);
  const round = yield* roundOf(learner, warm);
  if (!hasClassifier(round) || unseen.n === 0) return null;
  const bound = holdoutBound(yield* errorsOn(round.f, unseen), unseen.n, scene.delta);
  return { bound, trueRisk: yield* riskOf(round, scene) };
}

/** For a scene with a valid kernel. */
export function* reportOnPicking(scene: Scene, share: number): Task<PickingReport, PickingReport> {
  const { last, bound, ...picking } = yield* pickFrom(scene, warmSetOf(scene, share));
  return {
    ...picking,
    certified: bound === null ? null : { bound, trueRisk: yield* riskOf(last, scene) },
    warmOnly: yield* warmOnlyOf(scene, picking.warm),
  };
}

/** Picks from fresh samples. Each trial's risk and sketch are those of Pick-to-Learn's own classifier. */
export function resamplePicking<Sketch>(
  scene: Scene,
  share: number,
  sketchOf: (f: Expansion) => Task<Sketch>,
) {
  return repeatOnFreshSamples(scene, function* (fresh) {
    if (resolveScene(fresh).problem.kernel.flaw) return null;
    const { last, bound } = yield* quietly(pickFrom(fresh, warmSetOf(fresh, share)));
    const trueRisk = bound === null ? null : yield* riskOf(last, fresh, "coarse");
    if (trueRisk === null) return null;
    return { trueRisk, bounds: { "pick-to-learn": bound }, sketch: yield* sketchOf(last.f) };
  });
}
