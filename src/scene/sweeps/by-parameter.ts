import { expansionOf } from "../../core/expansion.ts";
import { kernels, kernelValues } from "../../core/kernels/index.ts";
import type { KernelSpec } from "../../core/kernels/index.ts";
import type { Parameter } from "../../core/parameter.ts";
import type { Problem } from "../../core/problem.ts";
import { approximationErrorOf } from "../../core/risk/approximation.ts";
import { leastBy, logSpaced } from "../../core/risk/numerics.ts";
import { settingOf, termsOf, type Setting, type Terms } from "../../core/risk/theorem.ts";
import { trueRiskOf } from "../../core/risk/truth.ts";
import { SolverChain } from "../../core/solvers/index.ts";
import type { Task } from "../../core/task.ts";
import { conflictIn } from "../combinations.ts";
import { parameters } from "../parameters.ts";
import { populationOf, resolveScene } from "../resolve.ts";
import { methodForRefits, refit, type Growing } from "../risk/refit.ts";
import type { Scene } from "../types.ts";
import { crossValidate, foldCount } from "./cross-validation.ts";

export type SweptName = "penalty" | "kernel";

/** A number of the scene that trades approximation against complexity. */
export interface SweptParameter {
  readonly parameter: Parameter;
  /** Null in the hard form, which has no penalty. */
  readonly current: number | null;
  /** The values to try, simplest model first. */
  readonly values: readonly number[];
  readonly withValue: (value: number) => Scene;
}

const tidy = (values: number[]) => values.map((value) => Number(value.toPrecision(2)));

function penaltyParameter(scene: Scene): SweptParameter {
  const { problem } = scene;
  if (problem.form === "ball") {
    return {
      parameter: parameters.radius,
      current: problem.radius,
      values: tidy(logSpaced(0.1, 100, 19)),
      withValue: (radius) => ({ ...scene, problem: { form: "ball", radius } }),
    };
  }
  if (problem.C !== undefined) {
    return {
      parameter: parameters.C,
      current: problem.C,
      values: tidy(logSpaced(0.01, 10_000, 19)),
      withValue: (C) => ({ ...scene, problem: { form: "soft", C } }),
    };
  }
  return {
    parameter: parameters.lambda,
    current: problem.form === "soft" ? problem.lambda : null,
    values: tidy(logSpaced(1, 1e-6, 19)),
    withValue: (lambda) => ({ ...scene, problem: { form: "soft", lambda } }),
  };
}

/** The kernel's first parameter: its width, reach, degree or gain. Null for a kernel that has none. */
function kernelParameter(scene: Scene): SweptParameter | null {
  const first = Object.entries(kernels[scene.kernel.type].parameters).at(0);
  if (!first) return null;
  const [name, parameter] = first;
  const [min, max] = parameter.slider;
  return {
    parameter,
    current: kernelValues(scene.kernel)[name],
    values: parameter.integer
      ? Array.from({ length: max - min + 1 }, (_, i) => min + i)
      : tidy(logSpaced(max, min, 13)),
    withValue: (value) => ({ ...scene, kernel: { ...scene.kernel, [name]: value } as KernelSpec }),
  };
}

export function sweptParameterOf(scene: Scene, name: SweptName): SweptParameter | null {
  return name === "penalty" ? penaltyParameter(scene) : kernelParameter(scene);
}

export interface AtValue {
  readonly value: number;
  readonly terms: Terms | null;
  readonly trainingError: number | null;
  /** The true risk or, without a population, the cross-validated error. Null with too few points for that. */
  readonly risk: number | null;
}

/** Refits at each value of a parameter. The risks come first; the approximation terms, which take longer, follow. */
export function* sweepParameter(scene: Scene, name: SweptName): Task<Growing<AtValue>, Growing<AtValue>> {
  const swept = sweptParameterOf(scene, name);
  const items: AtValue[] = [];
  if (!swept) return { items, progress: 1 };
  const population = populationOf(scene);
  const method = methodForRefits(scene);
  const [chain, ...foldChains] = Array.from({ length: 1 + foldCount }, () => new SolverChain());
  const fits: { problem: Problem; setting: Setting | null }[] = [];
  const phases = population ? 2 : 1;

  for (const [index, value] of swept.values.entries()) {
    const changed = swept.withValue(value);
    if (conflictIn(changed)) continue;
    const { problem } = resolveScene(changed);
    const solution = yield* refit(problem, method, chain);
    if (!solution) continue;
    const setting = settingOf(problem, solution, scene.delta);
    const risk = yield* population
      ? trueRiskOf(expansionOf(problem, solution), problem.box, population, "coarse")
      : crossValidate(changed, method, foldChains);
    fits.push({ problem, setting });
    items.push({
      value,
      terms: setting && termsOf(setting, null),
      trainingError: solution.trainingError,
      risk,
    });
    yield { items: [...items], progress: (index + 1) / swept.values.length / phases };
  }

  for (const [index, { problem, setting }] of fits.entries()) {
    if (!population || !setting) continue;
    const approximationError = yield* approximationErrorOf(population, problem, setting.radius);
    items[index] = { ...items[index], terms: termsOf(setting, approximationError) };
    yield { items: [...items], progress: (1 + (index + 1) / fits.length) / phases };
  }
  return { items, progress: 1 };
}

/** The value with the least risk; of equals, the simplest model's. */
export function bestOf(items: readonly AtValue[]): AtValue | null {
  const scored = items.filter(({ risk }) => risk !== null);
  return scored.length > 0 ? leastBy(scored, ({ risk }) => risk ?? Infinity) : null;
}
