import type { SceneInput } from "../../../scene/types.ts";

/** Few enough points to tell their bumps apart, and to leave room between them. */
export const fewPoints: SceneInput = {
  data: { population: "moons", n: 12 },
  solver: { method: "exact" },
};
