import { parameters } from "../../../scene/parameters.ts";
import { recipeOf } from "../../../scene/resolve.ts";
import type { Scene } from "../../../scene/types.ts";

/** No experiment reads the mark, so setting it must not restart one. */
export const untuned = ({ tuned: _, ...scene }: Scene): Scene => scene;

/** The scene without what an experiment on fresh samples never reads; without a population, the scene itself. */
export function withoutSample(marked: Scene): Scene {
  const scene = untuned(marked);
  const recipe = recipeOf(scene.data);
  const { holdout: _, ...rest } = scene;
  const plain = { ...scene, delta: parameters.delta.initial };
  return recipe ? { ...rest, delta: plain.delta, data: { ...recipe, n: 0, seed: 1 } } : plain;
}
