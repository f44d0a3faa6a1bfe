// Pick-to-Learn on a scene. Indices count its fitted points: held-out ones take no part.
import { chooseIndices, Random } from "../../core/random.ts";
import { supportVectorBound } from "../../core/risk/binomial.ts";
import { pickUntilRight, type Learner, type Round } from "../../core/risk/pick-to-learn.ts";
import type { Task } from "../../core/task.ts";
import { problemOn, resolveScene } from "../resolve.ts";
import { hasClassifier } from "../risk/report.ts";
import { defaultExact } from "../settings.ts";
import type { Scene } from "../types.ts";

/** The warm set W, ascending. It is chosen without a look at the points. */
export function warmSetOf(scene: Scene, share: number, seed = 1): number[] {
  const n = resolveScene(scene).points.length;
  return chooseIndices(n, Math.round(share * n), new Random(seed, "warm"));
}

/** For a scene with a valid kernel. */
export function learnerOf(scene: Scene): Learner {
  return {
    sample: resolveScene(scene).problem.sample,
    problemOn: (part) => problemOn(scene, part),
    method: scene.solver.method === "exact" ? scene.solver : defaultExact,
  };
}

export interface Picking {
  readonly warm: readonly number[];
  /** T, in order. */
  readonly picked: readonly number[];
  /** How many other points were wrong after 0, 1, 2, … picks. */
  readonly wrongCounts: readonly number[];
  /** The bound's formula at each of those counts. Only the last is a certificate. */
  readonly bounds: readonly number[];
}

export interface Picked extends Picking {
  readonly last: Round;
  /** On the risk of the last round's classifier; null if there is none. */
  readonly bound: number | null;
}

export function* pickFrom(scene: Scene, warm: readonly number[]): Task<Picked, Picking> {
  const rounds = pickUntilRight(learnerOf(scene), warm);
  const candidates = resolveScene(scene).points.length - warm.length;
  let picking: Picking = { warm, picked: [], wrongCounts: [], bounds: [] };
  for (;;) {
    const { done, value: round } = rounds.next();
    if (done)
      return {
        ...picking,
        last: round,
        bound: hasClassifier(round) ? picking.bounds[picking.picked.length] : null,
      };
    if (round) {
      const picked = round.used.slice(warm.length);
      picking = {
        warm,
        picked,
        wrongCounts: [...picking.wrongCounts, round.wrong.length],
        bounds: [...picking.bounds, supportVectorBound(picked.length, candidates, scene.delta)],
      };
    }
    yield round && picking;
  }
}
