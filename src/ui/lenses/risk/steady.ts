import { recipeOf } from "../../../scene/resolve.ts";
import { parameters } from "../../../scene/parameters.ts";
import type { Scene } from "../../../scene/types.ts";

/** A list of points is too long to compare by value at every frame. */
function same({ data, ...rest }: Scene, { data: otherData, ...otherRest }: Scene): boolean {
  const sameData =
    data === otherData || (!("points" in data) && JSON.stringify(data) === JSON.stringify(otherData));
  return sameData && JSON.stringify(rest) === JSON.stringify(otherRest);
}

/** Hands back the last scene for as long as new ones equal it, so that an experiment on it is not restarted. */
export function steadyScenes(): (scene: Scene) => Scene {
  let last: Scene | null = null;
  return ({ tuned: _, ...scene }) => (last = last && same(scene, last) ? last : scene);
}

/** The scene without what an experiment on fresh samples never reads; without a population, the scene itself. */
export function withoutSample(scene: Scene): Scene {
  const recipe = recipeOf(scene.data);
  const { holdout: _, ...rest } = scene;
  const plain = { ...scene, delta: parameters.delta.initial };
  return recipe ? { ...rest, delta: plain.delta, data: { ...recipe, n: 0, seed: 1 } } : plain;
}
