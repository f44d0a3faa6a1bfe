import { countOf, formatCount, formatNumber, formatPercent, roundUp } from "../core/format.ts";
import { losses } from "../core/losses/index.ts";
import { everyPointSupports, foundNoSeparator } from "../core/readouts.ts";
import { describeKernel, describeProblem, describeSolver } from "../io/export/describe.ts";
import type { Risk } from "../scene/assess.ts";
import type { KernelCheck } from "../scene/check-kernel.ts";
import { fittedOf, type Model } from "../scene/fit.ts";
import { resolveScene } from "../scene/resolve.ts";
import { radiusIsFixed } from "../scene/risk/conditions.ts";
import type { CrossValidation } from "../scene/tune/cross-validate.ts";

const column = 19;
const line = (name: string, value: string) => name.padEnd(column) + value;
const bound = (value: number | null) => formatNumber(value && roundUp(value));

function excessRisk(
  { approximation, complexity, confidence, optimisation }: Risk,
  { scene }: Model,
): string | null {
  if (complexity === null || confidence === null || optimisation === null) return null;
  const known = complexity + confidence + optimisation;
  const unknown = losses[scene.loss].zhang.gamma === 1 ? "A(B)" : "2c√A(B)";
  return approximation === null
    ? `${unknown} + ${bound(known)}, with A(B) unknown`
    : bound(approximation + known);
}

function conditions({ delta, independence, tuned, validity }: Risk, model: Model): string {
  const sample = {
    holds: "",
    assumed: "; the points are assumed to be i.i.d.",
    broken: "; edited points are not i.i.d., so nothing is promised",
  }[independence];
  const radius = radiusIsFixed(resolveScene(model.scene).problem) ? "" : "; B is read off the fit";
  const tuning = tuned ? "; a setting was tuned on this sample, so nothing is promised" : "";
  const kernel = validity === "assumed" ? "; the kernel is assumed to be valid" : "";
  return `δ = ${formatNumber(delta)}${radius}${sample}${tuning}${kernel}`;
}

/** A typed kernel's verdict, with its evidence. */
function verdictOn({ verdict, proof, witness, tried }: KernelCheck): string {
  if (!witness) return proof ? [verdict, ...proof].join(`\n${" ".repeat(column)}`) : `${verdict}. ${tried}`;
  const points = witness.points.map((point) => `(${point.join(", ")})`).join(", ");
  return witness.weights
    ? `${verdict}: aᵀKa < 0 on ${points} with a = (${witness.weights.join(", ")})`
    : `${verdict}: K(x, z) ≠ K(z, x) on ${points}`;
}

/** The fit in a dozen lines. What does not apply is left out. */
export function summarise(model: Model, risk: Risk): string[] {
  const { scene, points, status } = model;
  const positives = points.filter((point) => point[2] > 0).length;
  const excess = excessRisk(risk, model);
  const { problem, solution } = fittedOf(model);
  const solved = !foundNoSeparator(solution);
  const estimate =
    scene.solver.method === "sgd" && !everyPointSupports(problem) ? " (an estimate, from SGD)" : "";
  const rows: [string, string | null | false][] = [
    ["Status", status === "ok" ? status : `${status}: ${model.message}`],
    ["Points", `${formatCount(points.length)} (${formatCount(positives)} of class +1)`],
    ["Kernel", describeKernel(scene)],
    ["Verdict", model.kernelCheck ? verdictOn(model.kernelCheck) : null],
    ["Problem", describeProblem(scene, points.length)],
    ["Solver", describeSolver(scene)],
    ["Objective", model.objective !== null && formatNumber(model.objective, 6)],
    [
      "Gap",
      model.gap !== null &&
        `at most ${bound(model.gap)} above the optimum${risk.validity === "assumed" ? " (assumed)" : ""}`,
    ],
    ["Norm", solved && model.norm !== null && formatNumber(model.norm, 4)],
    ["Offset b", solved && scene.offset !== "none" && formatNumber(model.offset, 4)],
    ["Support vectors", solved && points.length > 0 && formatCount(model.supportVectors.length) + estimate],
    ["Training error", model.trainingError !== null && formatPercent(model.trainingError, 3)],
    [
      "Test error",
      risk.testError !== null && `${formatPercent(risk.testError, 3)} of ${countOf(risk.testCount, "row")}`,
    ],
    [
      "True risk",
      risk.trueRisk !== null &&
        `${formatPercent(risk.trueRisk, 3)} (Bayes: ${formatPercent(risk.bayesRisk, 3)})`,
    ],
    ["Excess risk bound", excess && `${excess} (${conditions(risk, model)})`],
    ["Bounds", risk.message ?? null],
    [
      "Warning",
      solved && model.noBetterThanZero && "The result is no better than f = 0, so its sign means nothing.",
    ],
  ];
  return rows.flatMap(([name, value]) => (value ? [line(name, value)] : []));
}

export function validationLine({ error, mistakes, folds, message }: CrossValidation): string {
  const count = new Set(folds).size;
  const method = count === folds.length ? "leaving one out" : countOf(count, "fold");
  const found = `${formatPercent(error, 3)} (${formatCount(mistakes ?? 0)} of ${formatCount(folds.length)} wrong, ${method})`;
  return line("Cross-validation", message ? `unknown. ${message}` : found);
}
