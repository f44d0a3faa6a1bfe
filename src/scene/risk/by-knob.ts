import { expansionOf } from "../../core/expansion.ts";
import { kernels, kernelValues } from "../../core/kernels/index.ts";
import type { KernelSpec } from "../../core/kernels/index.ts";
import type { Parameter } from "../../core/parameter.ts";
import type { Problem } from "../../core/problem.ts";
import { Random } from "../../core/random.ts";
import { approximationErrorOf } from "../../core/risk/approximation.ts";
import { leastBy, logSpaced } from "../../core/risk/numerics.ts";
import type { Task } from "../../core/task.ts";
import { settingOf, termsOf, type Setting, type Terms } from "../../core/risk/theorem.ts";
import { trueRiskOf } from "../../core/risk/truth.ts";
import { split } from "../../core/sample.ts";
import { SolverChain } from "../../core/solvers/index.ts";
import type { Method } from "../../core/solvers/types.ts";
import { conflictIn } from "../combinations.ts";
import { parameters } from "../parameters.ts";
import { populationOf, resolveScene } from "../resolve.ts";
import type { Scene } from "../types.ts";
import { errorsAfterRefit, methodForRefits, refit, type Growing } from "./refit.ts";

export type KnobName = "penalty" | "kernel";

/** A number of the scene that trades approximation against complexity. */
export interface Knob {
  readonly parameter: Parameter;
  /** Null in the hard form, which has no penalty. */
  readonly current: number | null;
  /** The values to try, simplest model first. */
  readonly values: readonly number[];
  readonly turn: (value: number) => Scene;
}

const tidy = (values: number[]) => values.map((value) => Number(value.toPrecision(2)));

function penaltyKnob(scene: Scene): Knob {
  const { problem } = scene;
  if (problem.form === "ball") {
    return {
      parameter: parameters.radius,
      current: problem.radius,
      values: tidy(logSpaced(0.1, 100, 19)),
      turn: (radius) => ({ ...scene, problem: { form: "ball", radius } }),
    };
  }
  return {
    parameter: parameters.lambda,
    current: problem.form === "soft" ? problem.lambda : null,
    values: tidy(logSpaced(1, 1e-6, 19)),
    turn: (lambda) => ({ ...scene, problem: { form: "soft", lambda } }),
  };
}

/** The kernel's first parameter: its width, reach, degree or gain. Null for a kernel that has none. */
function kernelKnob(scene: Scene): Knob | null {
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
    turn: (value) => ({ ...scene, kernel: { ...scene.kernel, [name]: value } as KernelSpec }),
  };
}

export function knobOf(scene: Scene, name: KnobName): Knob | null {
  return name === "penalty" ? penaltyKnob(scene) : kernelKnob(scene);
}

export interface AtValue {
  readonly value: number;
  readonly terms: Terms | null;
  readonly trainingError: number | null;
  /** The true risk or, without a population, the cross-validated error. Null with too few points for that. */
  readonly risk: number | null;
}

const foldCount = 5;

/** Deals the fitted points into folds in a seeded order. Held-out points are not among them. */
function foldsOf(n: number): number[][] {
  const random = new Random(1, "folds");
  const lots = Array.from({ length: n }, () => random.uniform());
  const order = [...lots.keys()].sort((a, b) => lots[a] - lots[b]);
  return Array.from({ length: foldCount }, (_, fold) => order.filter((_, at) => at % foldCount === fold));
}

function* crossValidate(problem: Problem, method: Method, chains: SolverChain[]): Task<number | null> {
  const { n } = problem.sample;
  if (n < foldCount) return null;
  let errors = 0;
  for (const [fold, indices] of foldsOf(n).entries()) {
    const [unseen, sample] = split(problem.sample, indices);
    const mistakes = yield* errorsAfterRefit({ ...problem, sample }, method, unseen, chains[fold]);
    if (mistakes === null) return null;
    errors += mistakes;
  }
  return errors / n;
}

/** Refits at each value of a knob. The risks come first; the approximation terms, which take longer, follow. */
export function* sweepKnob(scene: Scene, name: KnobName): Task<Growing<AtValue>, Growing<AtValue>> {
  const knob = knobOf(scene, name);
  const items: AtValue[] = [];
  if (!knob) return { items, progress: 1 };
  const population = populationOf(scene);
  const method = methodForRefits(scene);
  const [chain, ...foldChains] = Array.from({ length: 1 + foldCount }, () => new SolverChain());
  const fits: { problem: Problem; setting: Setting | null }[] = [];
  const passes = population ? 2 : 1;

  for (const [index, value] of knob.values.entries()) {
    const turned = knob.turn(value);
    if (conflictIn(turned)) continue;
    const { problem } = resolveScene(turned);
    const solution = yield* refit(problem, method, chain);
    if (!solution) continue;
    const setting = settingOf(problem, solution, scene.delta);
    const risk = yield* population
      ? trueRiskOf(expansionOf(problem, solution), problem.box, population, "coarse")
      : crossValidate(problem, method, foldChains);
    fits.push({ problem, setting });
    items.push({
      value,
      terms: setting && termsOf(setting, null),
      trainingError: solution.trainingError,
      risk,
    });
    yield { items: [...items], progress: (index + 1) / knob.values.length / passes };
  }

  for (const [index, { problem, setting }] of fits.entries()) {
    if (!population || !setting) continue;
    const approximationError = yield* approximationErrorOf(population, problem, setting.radius);
    items[index] = { ...items[index], terms: termsOf(setting, approximationError) };
    yield { items: [...items], progress: (1 + (index + 1) / fits.length) / passes };
  }
  return { items, progress: 1 };
}

/** The value with the least risk; of equals, the simplest model's. */
export function bestOf(items: readonly AtValue[]): AtValue | null {
  const scored = items.filter(({ risk }) => risk !== null);
  return scored.length > 0 ? leastBy(scored, ({ risk }) => risk ?? Infinity) : null;
}
