import { accepts } from "../../core/parameter.ts";
import { kMaxOf } from "../../core/problem.ts";
import { inTheoremSpace } from "../../core/risk/theorem.ts";
import { parameters } from "../parameters.ts";
import { recipeOf, resolveScene, rowsOf } from "../resolve.ts";
import { defaultExact } from "../settings.ts";
import type { Data, Scene } from "../types.ts";

/** The ball with B√κ = 1, solved exactly; null when the kernel has no such ball that a scene can hold. */
export function theoremsOwnSetting(scene: Scene): Scene | null {
  // A free offset would add to B after the fit.
  const problem = inTheoremSpace(resolveScene(scene).problem);
  const kMax = kMaxOf(problem);
  const radius = kMax === null ? null : 1 / Math.sqrt(kMax);
  if (!accepts(parameters.radius, radius)) return null;
  const solver = scene.solver.method === "exact" ? scene.solver : defaultExact;
  return { ...scene, offset: problem.offset, problem: { form: "ball", radius }, solver };
}

/** What stays true of the data whichever points are drawn from them. */
const namesOf = ({ classes, credit }: Data) => ({ ...(classes && { classes }), ...(credit && { credit }) });

/** Makes the points the centres of a population, and draws a sample from it in their place. */
export function asPopulation(scene: Scene): Scene {
  const centres = rowsOf(scene);

  const n = Math.max(parameters.n.initial, centres.length);
  const data = { population: { centres }, n, noise: parameters.noise.initial, flip: 0, seed: 1 };
  return { ...scene, data: { ...data, ...namesOf(scene.data) } };
}

/** Undoes `asPopulation`: the centres become the points again, which count as placed by hand. */
export function asPoints(scene: Scene): Scene {
  const population = recipeOf(scene.data)?.population;
  if (typeof population !== "object") return scene;

  const data = { points: population.centres, edited: true };
  return { ...scene, data: { ...data, ...namesOf(scene.data) } };
}
