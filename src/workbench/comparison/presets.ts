// The comparisons that one press gives.
import { kernelSpec, type KernelType } from "../../core/kernels/index.ts";
import type { Parameter } from "../../core/parameter.ts";
import type { Comparison, Variant } from "../../scene/comparison.ts";
import { unscaledKernel, type Convention } from "../../scene/convention.ts";
import { parameters } from "../../scene/parameters.ts";
import { choosingKernel, defaultExact, refusalOf } from "../../scene/settings.ts";
import type { Scene, SoftForm } from "../../scene/types.ts";
import { conventionOf } from "../../scene/view.ts";
import type { Actions } from "../workbench.ts";
import { modelOf } from "./models.ts";

const usualKernels: readonly KernelType[] = ["linear", "polynomial", "gaussian", "laplacian"];

/** A kernel at its usual settings. On unscaled axes, a bump keeps its usual share of the window. */
export function withKernel(scene: Scene, type: KernelType): Variant {
  const usual = kernelSpec(type);
  const asIfScaled: Scene = { ...scene, kernel: usual, axes: { ...scene.axes, scale: "square" } };
  return choosingKernel(scene, scene.axes.scale === "none" ? unscaledKernel(asIfScaled) : usual);
}

/** The scene's own kernel is always one of them. */
function fourKernels(scene: Scene): Comparison {
  const own = usualKernels.findIndex((type) => type === scene.kernel.type);
  return usualKernels.map((type, at) => (at === (own < 0 ? 3 : own) ? "main" : withKernel(scene, type)));
}

const times = (value: number, factor: number, { range: [min, max] }: Parameter) =>
  Math.min(max, Math.max(min, Number((value * factor).toPrecision(3))));

/** From the simplest f to the freest. A hard margin is the freest of all. */
function threePenalties(scene: Scene, convention: Convention): Comparison {
  const { problem } = modelOf(scene);
  const usual: SoftForm =
    convention === "textbook"
      ? { form: "soft", C: parameters.C.initial }
      : { form: "soft", lambda: parameters.lambda.initial };
  const start = problem.form === "hard" ? usual : problem;
  const freer = (factor: number): Variant => {
    // ‖f‖ grows about as 1/√λ.
    if (start.form === "ball")
      return { problem: { ...start, radius: times(start.radius, Math.sqrt(factor), parameters.radius) } };
    return start.C === undefined
      ? { problem: { ...start, lambda: times(start.lambda, 1 / factor, parameters.lambda) } }
      : { problem: { ...start, C: times(start.C, factor, parameters.C) } };
  };
  return problem.form === "hard" ? [freer(0.01), freer(1), "main"] : [freer(0.01), "main", freer(100)];
}

export const presets = { "four kernels": fourKernels, "three penalties": threePenalties };
export type PresetName = keyof typeof presets;
export const presetNames = Object.keys(presets) as PresetName[];

/** SGD gets further on some problems than on others, which would pass for a difference between the models. */
export function compareBy(name: PresetName, { getState, apply, note }: Actions): void {
  const { scene: before, view } = getState();
  const switches = before.solver.method === "sgd" && !refusalOf(before, { solver: defaultExact });
  const scene = switches ? { ...before, solver: defaultExact } : before;
  apply(scene, { view: { compared: presets[name](scene, conventionOf(view)), step: null, selected: null } });
  if (switches) note("The exact solver takes over, so that the planes differ in the model alone.");
}
