import { gridNodes, levelCurves, type Polyline } from "../../core/contours.ts";
import type { Expansion } from "../../core/expansion.ts";
import { gridInBands, pictureOf, type Picture } from "../../core/picture.ts";
import type { Population } from "../../core/populations/index.ts";
import { bayesField } from "../../core/risk/bayes.ts";
import { gridMasses } from "../../core/risk/masses.ts";
import {
  bestFitToSigns,
  correlationsOf,
  signedIndices,
  type Correlations,
} from "../../core/risk/rademacher.ts";
import type { Solution } from "../../core/solvers/types.ts";
import type { Task } from "../../core/task.ts";
import { kernelBoxOf } from "../../scene/axes.ts";
import type { Convention } from "../../scene/convention.ts";
import { withSolution } from "../../scene/fitted.ts";
import { resamplePicking } from "../../scene/picking/report.ts";
import { resolveScene } from "../../scene/resolve.ts";
import { measure, reportOn, type Report } from "../../scene/risk/report.ts";
import { resample } from "../../scene/risk/resample.ts";
import { sweepParameter, type SweptName } from "../../scene/sweeps/by-parameter.ts";
import { sweepSizes } from "../../scene/sweeps/by-size.ts";
import { sweepSteps } from "../../scene/sweeps/by-step.ts";
import type { Scene } from "../../scene/types.ts";

export function riskReport({
  scene,
  solution,
}: {
  scene: Scene;
  solution: Solution;
}): Task<Partial<Report>, Partial<Report>> {
  return reportOn(withSolution(scene, solution));
}

export const riskByStep = ({ scene }: { scene: Scene }) => sweepSteps(scene);
export const riskBySize = ({ scene }: { scene: Scene }) => sweepSizes(scene);
export const riskByParameter = ({
  scene,
  name,
  convention,
  validated,
}: {
  scene: Scene;
  name: SweptName;
  convention?: Convention;
  validated?: boolean;
}) => sweepParameter(scene, name, convention, validated);

/** Fresh samples, each with the boundary fitted to it: the SVM's, or with a warm `share`, Pick-to-Learn's. */
export function riskTrials({ scene, share }: { scene: Scene; share?: number }) {
  function* boundaryOf(f: Expansion) {
    return levelCurves(yield* gridInBands(f, kernelBoxOf(scene.axes), 49), 0);
  }
  return share === undefined ? resample(scene, boundaryOf) : resamplePicking(scene, share, boundaryOf);
}

/** Null without a population or a classifier. */
export function* trueRisk({ scene, solution }: { scene: Scene; solution: Solution }): Task<number | null> {
  return (yield* measure(withSolution(scene, solution))).trueRisk;
}

export function signCorrelations({
  scene,
  count,
}: {
  scene: Scene;
  count: number;
}): Task<Correlations, Correlations> {
  return correlationsOf(resolveScene(scene).problem, count);
}

export interface SignedFit {
  /** Of the fitted points that got signs. */
  readonly indices: readonly number[];
  readonly signs: Int8Array;
  readonly picture: Picture;
}

/** One draw of random signs, and the function of the unit ball that fits it best. */
export function* signedFit({ scene, draw }: { scene: Scene; draw: number }): Task<SignedFit> {
  const { problem } = resolveScene(scene);
  const f = yield* bestFitToSigns(problem, 1, draw);
  const picture = pictureOf(yield* gridInBands(f, problem.box, 97));
  return { indices: signedIndices(problem.sample.n), signs: f.sample.labels, picture };
}

export function* bayesBoundary({ population }: { population: Population }): Task<readonly Polyline[]> {
  const size = 129;
  const values = yield* bayesField(population, gridNodes(-1, 1, size));
  return values ? levelCurves({ size, values }, 0) : [];
}

/** Cells along each side of a density. */
const densityCells = 128;

/** For each cell, row by row from the least y: the likelier label times a strength of up to 127. */
export function* populationDensity({ population }: { population: Population }): Task<Int8Array> {
  // A clump narrower than a cell would be invisible.
  const noise = Math.max(population.noise, 2 / densityCells);
  const { positive, negative } = yield* gridMasses({ ...population, noise }, densityCells);
  const peak = positive.reduce((most, mass, i) => Math.max(most, mass + negative[i]), 0);
  return Int8Array.from(
    positive,
    (mass, i) => (mass > negative[i] ? 127 : -127) * Math.sqrt((mass + negative[i]) / peak),
  );
}
