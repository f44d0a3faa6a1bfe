import type { Point } from "../../core/geometry.ts";
import { confusionOf, outcomeOf, outcomes, type Confusion, type Outcome } from "../../core/risk/confusion.ts";
import { gridMasses } from "../../core/risk/masses.ts";
import { trueConfusionOf, valuesAtPlaces, valuesOnMasses } from "../../core/risk/truth.ts";
import { toSample } from "../../core/sample.ts";
import type { Task } from "../../core/task.ts";
import { toKernel } from "../axes.ts";
import type { Fitted } from "../fitted.ts";
import { populationOf } from "../resolve.ts";

export const sources = ["training", "unseen", "truth"] as const;
export type Source = (typeof sources)[number];

export interface Mistakes {
  readonly source: Source;
  readonly confusion: Confusion;
  /** For each of `pointsFrom`, its place in `outcomes`. */
  readonly places: Uint8Array;
}

/** The points that a confusion table counts. */
export function pointsFrom(source: Source, { scene, points, heldOut }: Fitted): readonly Point[] {
  return { training: points, unseen: [...heldOut, ...(scene.data.test ?? [])], truth: [] }[source];
}

export function* mistakesOn(source: Source, fitted: Fitted): Task<Mistakes> {
  const { scene, problem, solution, f } = fitted;
  const { x1, x2, labels } = toSample(pointsFrom(source, fitted), toKernel(scene.axes));
  const values = source === "training" ? solution.values : yield* valuesAtPlaces(f, x1, x2);
  const places = Uint8Array.from(labels, (label, i) => outcomeOf(label, values[i]));
  const population = source === "truth" && populationOf(scene);
  const confusion = population ? yield* trueConfusionOf(f, problem.box, population) : confusionOf(places);
  return { source, confusion, places };
}

const cellsAcross = 192;

/** Where the population has one outcome: for each cell, row by row from the least y, its label times a strength up to 127. */
export function* densityOf(outcome: Outcome, { scene, problem, f }: Fitted): Task<Int8Array | null> {
  const population = populationOf(scene);
  if (!population) return null;
  // A clump narrower than a cell would be invisible.
  const masses = yield* gridMasses(
    { ...population, noise: Math.max(population.noise, 2 / cellsAcross) },
    cellsAcross,
  );
  const values = yield* valuesOnMasses(f, problem.box, masses);
  const label = outcome === "tp" || outcome === "fn" ? 1 : -1;
  const own = label > 0 ? masses.positive : masses.negative;
  const peak = own.reduce((most, mass) => Math.max(most, mass), Number.MIN_VALUE);
  return Int8Array.from(own, (mass, i) =>
    outcomes[outcomeOf(label, values[i])] === outcome ? 127 * label * Math.sqrt(mass / peak) : 0,
  );
}
