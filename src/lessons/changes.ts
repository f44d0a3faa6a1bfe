import { recipeOf, rowsOf } from "../scene/resolve.ts";
import type { Scene } from "../scene/types.ts";

const listed = (scene: Scene) => ("points" in scene.data ? scene.data.points : null);

/** The ways in which two scenes can differ: what each is called, and the part of a scene that it compares. */
const aspects = {
  population: ["the population", ({ data }) => recipeOf(data)?.population],
  n: ["the number of points", (scene) => rowsOf(scene).length],
  noise: ["the noise", ({ data }) => [recipeOf(data)?.noise, recipeOf(data)?.flip]],
  sample: ["the sample", ({ data }) => recipeOf(data)?.seed],
  places: ["the points", (scene) => listed(scene)?.map(([x, y]) => [x, y])],
  labels: ["the points", (scene) => listed(scene)?.map(([, , label]) => label)],
  holdout: ["the hold-out", ({ holdout }) => Boolean(holdout)],
  kernel: ["the kernel", ({ kernel }) => kernel.type],
  kernelParameters: ["the kernel", ({ kernel }) => kernel],
  offset: ["the offset", ({ offset }) => offset],
  loss: ["the loss", ({ loss }) => loss],
  form: ["the form of the problem", ({ problem }) => problem.form],
  penalty: ["the penalty or radius", ({ problem }) => problem],
  method: ["the solver", ({ solver }) => solver.method],
  run: ["the solver", ({ solver }) => solver],
  delta: ["the failure chance", ({ delta }) => delta],
} satisfies Record<string, readonly [name: string, part: (scene: Scene) => unknown]>;

export type Aspect = keyof typeof aspects;
export const allAspects = Object.keys(aspects) as Aspect[];

/** The name of the first of these aspects in which the scenes differ; null if there is none. */
export function firstChange(start: Scene, scene: Scene, among: readonly Aspect[]): string | null {
  const changed = among.find((aspect) => {
    const [, part] = aspects[aspect];
    return JSON.stringify(part(start)) !== JSON.stringify(part(scene));
  });
  return changed ? aspects[changed][0] : null;
}
