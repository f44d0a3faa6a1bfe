import { least } from "d3";
import { expansionOf } from "../../core/expansion.ts";
import type { Parameter } from "../../core/parameter.ts";
import type { Problem } from "../../core/problem.ts";
import { approximationErrorOf } from "../../core/risk/approximation.ts";
import { logSpaced } from "../../core/risk/numerics.ts";
import { settingOf, termsOf, type Setting, type Terms } from "../../core/risk/theorem.ts";
import { trueRiskOf } from "../../core/risk/truth.ts";
import { SolverChain } from "../../core/solvers/index.ts";
import type { Task } from "../../core/task.ts";
import { conflictIn } from "../combinations.ts";
import type { Convention } from "../convention.ts";
import { gaussianGamma, kernelParametersIn, penaltyIn } from "../notation.ts";
import { parameters } from "../parameters.ts";
import { populationOf, resolveScene } from "../resolve.ts";
import { methodForRefits, refit, type Growing } from "../risk/refit.ts";
import { validationError } from "../tune/cross-validate.ts";
import type { Scene } from "../types.ts";

/** `kernel` is the kernel's first parameter, and `kernel.a` a typed kernel's letter a. */
export type SweptName = "penalty" | "kernel" | `kernel.${string}`;

/** A number of the scene that trades approximation against complexity. */
export interface SweptParameter {
  readonly parameter: Parameter;
  /** Null in the hard form, which has no penalty, and for a letter that is not positive. */
  readonly current: number | null;
  /** The values to try, simplest model first. */
  readonly values: readonly number[];
  readonly withValue: (value: number) => Scene;
}

const tidy = (values: number[]) => values.map((value) => Number(value.toPrecision(2)));

/** The values to try, simplest model first: from a strong penalty, or from a wide bump. */
function valuesOf(parameter: Parameter): number[] {
  if (parameter === parameters.radius) return tidy(logSpaced(0.1, 100, 19));
  if (parameter === parameters.C) return tidy(logSpaced(0.01, 10_000, 19));
  if (parameter === parameters.lambda) return tidy(logSpaced(1, 1e-6, 19));
  // The axis is logarithmic, so a letter that may have either sign is swept over positive values.
  const [min, max] = parameter.slider[0] > 0 ? parameter.slider : [0.01, 100];
  if (parameter.integer) return Array.from({ length: max - min + 1 }, (_, i) => min + i);
  return tidy(parameter === gaussianGamma ? logSpaced(min, max, 13) : logSpaced(max, min, 13));
}

/** The penalty, or a parameter of the kernel: its width, reach, degree, gain or a letter. Null if it has none. */
export function sweptParameterOf(
  scene: Scene,
  name: SweptName,
  convention: Convention = scene.problem.C ? "textbook" : "lecture",
): SweptParameter | null {
  const shown =
    name === "penalty"
      ? penaltyIn(convention, scene)
      : kernelParametersIn(convention, scene.kernel).find(
          ([key]) => name === "kernel" || name === `kernel.${key}`,
        )?.[1];
  if (!shown) return null;
  const { parameter, value, set } = shown;
  return {
    parameter,
    current: value !== null && value > 0 ? value : null,
    values: valuesOf(parameter),
    withValue: (to) => ({ ...scene, ...set(to) }),
  };
}

export interface AtValue {
  readonly value: number;
  readonly terms: Terms | null;
  readonly trainingError: number | null;
  /** The true risk or, without a population, the cross-validated error if it was asked for and there are enough points. */
  readonly risk: number | null;
}

/** Refits at each value of a parameter. The risks come first; the approximation terms, which take longer, follow. */
export function* sweepParameter(
  scene: Scene,
  name: SweptName,
  convention?: Convention,
  validated = true,
): Task<Growing<AtValue>, Growing<AtValue>> {
  const swept = sweptParameterOf(scene, name, convention);
  const items: AtValue[] = [];
  if (!swept) return { items, progress: 1 };
  const population = populationOf(scene);
  const method = methodForRefits(scene);
  const chain = new SolverChain();
  const fits: { problem: Problem; setting: Setting | null }[] = [];
  const phases = population ? 2 : 1;

  for (const [index, value] of swept.values.entries()) {
    const changed = swept.withValue(value);
    if (conflictIn(changed)) continue;
    const { problem } = resolveScene(changed);
    const solution = yield* refit(problem, method, chain);
    if (!solution) continue;
    const setting = settingOf(problem, solution, scene.delta);
    const risk = population
      ? yield* trueRiskOf(expansionOf(problem, solution), problem.box, population, "coarse")
      : validated
        ? yield* validationError(changed)
        : null;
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
  return least(scored, ({ risk }) => risk ?? Infinity) ?? null;
}
