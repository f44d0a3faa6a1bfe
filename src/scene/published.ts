// Scenes and models as the library's users see them. They are the same objects, under a looser type.
import type { Form } from "../core/problem.ts";
import { fit as fitScene, type Model as StrictModel } from "./fit.ts";
import { parseScene as parseStrictly } from "./parse.ts";
import {
  pickToLearn as pick,
  type Certificate as StrictCertificate,
  type PickOptions,
} from "./picking/index.ts";
import type { CostForm, Scene as StrictScene, SceneInput } from "./types.ts";

/**
 * A scene with every default filled in. A soft problem has `C` or `lambda`, whichever it was given; `lambda` is typed
 * as a number in both, so that a program that never gives `C` need not test for it.
 */
export interface Scene extends StrictScene {
  readonly problem: (Form & { readonly C?: undefined }) | (CostForm & { readonly lambda: never });
}

export interface Model extends StrictModel {
  readonly scene: Scene;
}

export interface Certificate extends StrictCertificate {
  readonly model: Model;
}

/** Builds a classifier from few of the scene's points, and bounds its risk. Throws an Error that names a bad field. */
export const pickToLearn = pick as (scene: SceneInput, options?: PickOptions) => Certificate;

/** Fits a scene. Throws an Error that names the field if the scene is invalid. */
export const fit = fitScene as (scene: SceneInput) => Model;

/** Validates a scene and fills in its defaults, or throws a SceneError that names the field. */
export const parseScene = parseStrictly as (input: unknown) => Scene;
