import type { ClassWeights } from "../core/class-weights.ts";
import { createKernel, isTyped, kernelTitle, needsOffset, type KernelSpec } from "../core/kernels/index.ts";
import { losses } from "../core/losses/index.ts";
import { populations } from "../core/populations/index.ts";
import type { ExactMethod, SgdMethod } from "../core/solvers/types.ts";
import { conflictIn, sgdObstacle } from "./combinations.ts";
import { describeFlaw } from "./messages.ts";
import { parameters } from "./parameters.ts";
import { recipeOf } from "./resolve.ts";
import { tuningOf } from "./tuning.ts";
import type { Recipe, Scene, SceneForm } from "./types.ts";

export const defaultSgd: SgdMethod = {
  method: "sgd",
  steps: parameters.steps.initial,
  seed: parameters.seed.initial,
  output: "average",
  sampling: "uniform",
};
export const defaultExact: ExactMethod = { method: "exact", tolerance: parameters.tolerance.initial };

export const defaultSolvers = { sgd: defaultSgd, exact: defaultExact };
export type Solvers = typeof defaultSolvers;

export type Settings = Partial<Omit<Scene, "version">>;

/** The changed scene, with a note on whatever had to change with it; or why the change cannot be made. */
export type Revision = { readonly scene: Scene; readonly note: string | null } | { readonly refusal: string };

/** A new penalty keeps the class weights, unless it names others; to name `undefined` removes them. */
export function keepingWeights(before: SceneForm, after = before): SceneForm {
  if (after.form !== "soft" || (!before.classWeights && !("classWeights" in after))) return after;
  const { classWeights, ...penalty } = { classWeights: before.classWeights, ...after };
  return { ...penalty, ...(classWeights && { classWeights }) };
}

/** Applies settings. Unless they name a solver, the scene moves to the one of `solvers` that can serve them. */
export function revise(before: Scene, settings: Settings, solvers = defaultSolvers): Revision {
  let scene = { ...before, ...settings, problem: keepingWeights(before.problem, settings.problem) };
  let note: string | null = null;
  if (!settings.solver) {
    const obstacle = sgdObstacle(scene);
    const flaw = !isTyped(scene.kernel) && describeFlaw(createKernel(scene.kernel));
    if (obstacle && scene.solver.method === "sgd") {
      scene = { ...scene, solver: solvers.exact };
      note = `${obstacle}, so the exact solver takes over.`;
    } else if (flaw && !obstacle && scene.solver.method === "exact") {
      scene = { ...scene, solver: solvers.sgd };
      note = `${flaw}, so only SGD can run it.`;
    }
  }
  const conflict = conflictIn(scene);
  return conflict ? { refusal: conflict.reason } : { scene, note };
}

export function refusalOf(scene: Scene, settings: Settings): string | null {
  const revision = revise(scene, settings);
  return "refusal" in revision ? revision.refusal : null;
}

/** Sets the class weights, which only the soft form has. */
export function weighting({ problem }: Scene, classWeights: ClassWeights | undefined): Settings {
  return problem.form === "soft" ? { problem: { ...problem, classWeights } } : {};
}

/** A kernel that is stuck to the origin brings the penalised offset with it. */
export function choosingKernel(scene: Scene, kernel: KernelSpec): Settings {
  return needsOffset(kernel) && scene.offset === "none" ? { kernel, offset: "penalised" } : { kernel };
}

/** SGD, with as little else changed as it needs. */
export function forSgd({ problem, loss, offset }: Scene): Settings {
  return {
    solver: defaultSgd,
    problem: problem.form === "soft" ? problem : { form: "soft", lambda: parameters.lambda.initial },
    loss: losses[loss].globallyLipschitz ? loss : "hinge",
    offset: offset === "free" ? "penalised" : offset,
  };
}

/** Draws from the scene's population again, which undoes any edits by hand. */
export function redrawing(scene: Scene, change: Partial<Recipe>): Settings {
  const recipe = recipeOf(scene.data);
  const { classes } = scene.data;
  return recipe ? { data: { ...recipe, ...change, ...(classes && { classes }) } } : {};
}

/**
 * Loads other data. From one population to another the sample size carries over, and the seed too, unless a setting
 * was tuned on its sample.
 */
export function loading(scene: Scene, { data, axes }: Pick<Scene, "data" | "axes">): Settings {
  const recipe = recipeOf(scene.data);
  if (!recipe || !("population" in data)) return { data, axes };
  const seed = tuningOf(scene) ? (recipe.seed + 1) >>> 0 : recipe.seed;
  return { data: { ...data, n: recipe.n, seed }, axes };
}

/** A few words for a list: "Moons, Gaussian kernel". */
export function titleOf({ data, kernel, axes }: Scene): string {
  const population = recipeOf(data)?.population;
  const across = axes.dimensions === 1 ? axes.x.label : `${axes.y.label} against ${axes.x.label}`;
  const named = axes.x.label === "x₁" ? "Your points" : across;
  return `${typeof population === "string" ? populations[population].title : named}, ${kernelTitle(kernel)} kernel`;
}
