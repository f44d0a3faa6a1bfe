// How each convention writes the scene's numbers. The scene holds σ, and λ or C; what is shown and typed may be γ or C.
import {
  createKernel,
  kernels,
  kernelValues,
  withKernelValue,
  type BuiltInSpec,
  type KernelSpec,
} from "../core/kernels/index.ts";
import type { Parameter } from "../core/parameter.ts";
import { costOf } from "../core/problem.ts";
import type { Convention } from "./convention.ts";
import { parameters } from "./parameters.ts";
import { resolveScene } from "./resolve.ts";
import { keepingWeights } from "./settings.ts";
import type { Scene } from "./types.ts";

/** A number of a scene, as a convention shows it. */
export interface Shown {
  readonly parameter: Parameter;
  /** Null for the penalty of the hard form, which has none. */
  readonly value: number | null;
  /** The settings that give it another value. */
  readonly set: (value: number) => Pick<Scene, "kernel"> | Pick<Scene, "problem">;
}

const gammaOf = (sigma: number) => 1 / (2 * sigma * sigma);
const { sigma } = kernels.gaussian.parameters;
export const gaussianGamma: Parameter = {
  title: "Gamma",
  symbol: "\\gamma",
  meaning: "How fast the bump around each point falls away: γ = 1/(2σ²) for a bump of width σ.",
  initial: gammaOf(sigma.initial),
  range: [gammaOf(sigma.range[1]), gammaOf(sigma.range[0])],
  slider: [0.01, 1000],
  logarithmic: true,
};

/** The lecture keeps γ for Zhang's lemma, and calls the factor of a dot product g. */
const asGamma = (gain: Parameter): Parameter => ({ ...gain, title: "Gamma", symbol: "\\gamma" });

const hasGamma = ({ type }: KernelSpec, convention: Convention) =>
  type === "gaussian" && convention === "textbook";

/** TeX for K(x, x′). */
export function kernelFormulaIn(convention: Convention, kernel: BuiltInSpec): string {
  if (hasGamma(kernel, convention)) return String.raw`e^{-\gamma \|x - x'\|^2}`;
  const { formula } = kernels[kernel.type];
  return convention === "textbook" ? formula.replace("(g", "(\\gamma") : formula;
}

/** The kernel's parameters, by their names in the scene. */
export function kernelParametersIn(convention: Convention, kernel: KernelSpec): [name: string, Shown][] {
  const values = kernelValues(kernel);
  const setting = (name: string, value: number) => ({ kernel: withKernelValue(kernel, name, value) });
  if (hasGamma(kernel, convention)) {
    // Twelve digits hide the rounding of the way there and back.
    const value = Number(gammaOf(values.sigma).toPrecision(12));
    const widthAt = (to: number) => Math.min(sigma.range[1], Math.max(sigma.range[0], Math.sqrt(0.5 / to)));
    return [["sigma", { parameter: gaussianGamma, value, set: (to) => setting("sigma", widthAt(to)) }]];
  }
  // On the page, a typed kernel has no definition until its code is loaded.
  return Object.entries(createKernel(kernel).definition?.parameters ?? {}).map(([name, parameter]) => [
    name,
    {
      parameter: name === "gamma" && convention === "textbook" ? asGamma(parameter) : parameter,
      value: values[name],
      set: (to) => setting(name, to),
    },
  ]);
}

/** The ball's radius; or else C, or λ = 1/(Cn), which set the soft form. */
export function penaltyIn(convention: Convention, scene: Scene): Shown {
  const { problem } = scene;
  if (problem.form === "ball")
    return {
      parameter: parameters.radius,
      value: problem.radius,
      set: (radius) => ({ problem: { form: "ball", radius } }),
    };
  const name = convention === "textbook" ? "C" : "lambda";
  const value =
    problem.form === "hard"
      ? null
      : (problem[name] ??
        costOf(problem.C ?? problem.lambda, Math.max(1, resolveScene(scene).points.length)));
  return {
    parameter: parameters[name],
    value,
    set: (to) => ({
      problem: keepingWeights(problem, name === "C" ? { form: "soft", C: to } : { form: "soft", lambda: to }),
    }),
  };
}

/** The weight of point j in f: the lecture's α carries the sign of the class, and the textbook's is at least 0. */
export const coefficients = {
  lecture: {
    text: "α",
    tex: String.raw`\alpha_j`,
    meaning: "The coefficient of point j in f, with the sign of its class.",
  },
  textbook: {
    text: "αy",
    tex: String.raw`\alpha_j y_j`,
    meaning: "The multiplier α ≥ 0 of point j, times its class.",
  },
} as const;

/** The α that a convention shows for a signed coefficient. */
export const alphaIn = (convention: Convention, signed: number) =>
  convention === "textbook" ? Math.abs(signed) : signed;

/** A symbol's TeX as plain text, where it has a letter. */
export const letterOf = ({ symbol }: Parameter): string | undefined =>
  ({ "\\lambda": "λ", "\\sigma": "σ", "\\rho": "ρ", "\\gamma": "γ", c_0: "c₀" })[symbol] ??
  (/^\w$/.test(symbol) ? symbol : undefined);
