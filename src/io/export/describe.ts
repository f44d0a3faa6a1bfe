// A scene's settings in plain text, for captions, scripts and the command.
import { countOf, formatNumber } from "../../core/format.ts";
import { isTyped, kernelTitle } from "../../core/kernels/index.ts";
import type { TypedSpec } from "../../core/kernels/typed/types.ts";
import { costOf } from "../../core/problem.ts";
import type { Convention } from "../../scene/convention.ts";
import { kernelParametersIn, letterOf } from "../../scene/notation.ts";
import type { Scene } from "../../scene/types.ts";

/** A formula that parses holds no quotation mark, backslash or control character, except as white space. */
function asWritten(kernel: TypedSpec): string {
  const text =
    kernel.type === "formula"
      ? `K(x, z) = ${kernel.formula.replace(/.*=/s, "")}`
      : `ψ(x) = (${kernel.features.join(", ")})`;
  return text.replace(/\s+/g, " ").trim();
}

export function describeKernel({ kernel, axes }: Scene, convention: Convention = "lecture"): string {
  const title = isTyped(kernel) ? asWritten(kernel) : `${kernelTitle(kernel)} kernel`;
  const values = kernelParametersIn(convention, kernel).map(
    ([name, { parameter, value }]) =>
      `${(name !== "gamma" && letterOf(parameter)) || name} = ${formatNumber(value)}`,
  );
  const isStretched = [axes.x, axes.y].some(({ min, max }) => min !== -1 || max !== 1);
  const scaling = axes.scale === "none" ? ["unscaled axes"] : isStretched ? ["axes scaled to [−1, 1]²"] : [];
  return [title, ...values, ...scaling].join(", ");
}

function describeWeights({ classWeights }: Scene["problem"]): string {
  if (!classWeights) return "";
  return classWeights === "balanced"
    ? ", balanced class weights"
    : `, class weights ${classWeights.map((weight) => formatNumber(weight)).join(" and ")}`;
}

export function describeProblem({ problem, loss, offset }: Scene, n: number): string {
  const b = `${offset === "none" ? "no" : offset} offset${describeWeights(problem)}`;
  if (problem.form === "hard") return `hard margin, ${b}`;
  if (problem.form === "ball") return `${loss} loss, ‖f‖ ≤ ${formatNumber(problem.radius)}, ${b}`;
  if (problem.C !== undefined) return `${loss} loss, C = ${formatNumber(problem.C)}, ${b}`;
  const cost = n > 0 ? ` (C = ${formatNumber(costOf(problem.lambda, n))})` : "";
  return `${loss} loss, λ = ${formatNumber(problem.lambda)}${cost}, ${b}`;
}

/** `step` is where SGD was stopped, if it was. */
export function describeSolver({ solver }: Scene, step?: number): string {
  if (solver.method === "exact") return "exact solver";
  const output = { average: [], "last-half": ["mean of the last half"], last: ["last iterate"] }[
    solver.output
  ];
  const sampling = solver.sampling === "shuffle" ? ["shuffled passes"] : [];
  return ["SGD", countOf(step ?? solver.steps, "step"), `seed ${solver.seed}`, ...output, ...sampling].join(
    ", ",
  );
}
