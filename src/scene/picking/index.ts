import * as v from "valibot";
import { finish } from "../../core/task.ts";
import { modelOf, solveScene, type Model } from "../fit.ts";
import { withSolution } from "../fitted.ts";
import { parameters, warmShare } from "../parameters.ts";
import { parseScene } from "../parse.ts";
import { recipeOf, resolveScene } from "../resolve.ts";
import type { Scene, SceneInput } from "../types.ts";
import { numberIn, read, SceneError, withDefault } from "../validation.ts";
import { learnerOf, pickFrom, warmSetOf } from "./run.ts";

export interface PickOptions {
  /** The points that the first fit gets: a share (0.3 if left out), or indices chosen without looking at the points. */
  readonly warm?: number | readonly number[];
  /** It chooses that share. */
  readonly seed?: number;
}

/** Indices count the points that `fit` would fit. */
export interface Certificate {
  /** With probability 1 − δ, the risk of `model` is at most this. Null for an invalid kernel or without a classifier. */
  readonly bound: number | null;
  /** In the order of picking. */
  readonly picked: number[];
  /** Ascending. */
  readonly warm: number[];
  /** The exact fit to the warm points and then the picked ones. It is not the classifier that `fit` gives. */
  readonly model: Model;
}

function readWarmSet(scene: Scene, options: unknown): number[] {
  const n = resolveScene(scene).points.length;
  const { warm, seed } = read(
    v.strictObject({ warm: v.optional(v.unknown()), seed: withDefault(parameters.seed) }),
    options,
    "options",
  );
  if (!Array.isArray(warm)) return warmSetOf(scene, read(withDefault(warmShare), warm, "options.warm"), seed);
  const indices = read(v.array(numberIn({ range: [0, n - 1], integer: true })), warm, "options.warm");
  indices.sort((a, b) => a - b);
  const repeated = indices.find((index, at) => index === indices[at + 1]);
  if (repeated !== undefined) throw new SceneError(`options.warm holds ${repeated} twice.`);
  return indices;
}

/** The scene that fits only these points. It keeps the population, and the held-out points as test rows. */
function sceneOn(scene: Scene, used: readonly number[]): Scene {
  const { points, heldOut } = resolveScene(scene);
  const { holdout: _, data, ...settings } = scene;
  const { classes, credit } = data;
  const [source, test] = [recipeOf(data), [...heldOut, ...(data.test ?? [])]];
  return {
    ...settings,
    data: {
      points: used.map((index) => points[index]),
      edited: true,
      ...(source && { source }),
      ...(classes && { classes }),
      ...(credit && { credit }),
      ...(test.length > 0 && { test }),
    },
  };
}

export function pickToLearn(input: SceneInput, options: PickOptions = {}): Certificate {
  const scene = parseScene(input);
  const warm = readWarmSet(scene, options);
  if (resolveScene(scene).problem.kernel.flaw)
    return { bound: null, picked: [], warm, model: modelOf(solveScene(sceneOn(scene, warm)), scene) };
  const { bound, picked, last } = finish(pickFrom(scene, warm));
  const own = { ...sceneOn(scene, last.used), solver: learnerOf(scene).method };
  return { bound, picked: [...picked], warm, model: modelOf(withSolution(own, last.solution), scene) };
}
