import { countOf, formatNumber, roundUp } from "../core/format.ts";
import { unmetByRun } from "../core/inspect/sgd-run.ts";
import type { Kernel } from "../core/kernels/index.ts";
import type { Problem } from "../core/problem.ts";
import type { Failure, SgdMethod } from "../core/solvers/types.ts";
import type { Fitted } from "./fitted.ts";

/** Why a kernel is not valid, as a clause without a full stop; null for a valid one. */
export function describeFlaw({ flaw, definition, typed }: Kernel): string | null {
  const name = typed ? "formula" : definition.title.toLowerCase();
  const clauses = {
    indefinite: `The ${name} is not a valid kernel: it is not positive semidefinite`,
    asymmetric: `The ${name} is not a valid kernel: it is not symmetric`,
    "negative-constant": `With a negative constant the ${name} kernel is not positive semidefinite`,
  };
  return flaw && clauses[flaw];
}

/** What the textbook's guarantee for SGD would need in order to cover this run; null when it does. */
export function guaranteeNeeds(problem: Problem, method: SgdMethod): string | null {
  const phrases = {
    kernel: "a valid kernel",
    loss: "the hinge loss",
    weights: "equal class weights",
    output: "the mean of all iterates",
    sampling: "uniform draws",
  };
  return (
    new Intl.ListFormat("en-GB").format(unmetByRun(problem, method).map((need) => phrases[need])) || null
  );
}

const atMost = (bound: number) => formatNumber(roundUp(bound, 2), 2);
const noWiderThan = (widest: number) => `There is no margin wider than ${atMost(widest)}`;
const remedies = { soft: "a larger λ", ball: "a smaller radius", hard: "the soft form" };

function describeFailure(failure: Failure, { scene, problem: { form }, solution }: Fitted): string {
  const scalable = form.form !== "hard" || scene.axes.scale === "none";
  const wayOut = "A soft margin allows mistakes.";
  switch (failure.cause) {
    case "coincident-points":
      return `Two points of opposite classes lie at the same place, so no boundary separates them. ${wayOut}`;
    case "overlap":
      return `No boundary of this kind separates the classes: ${countOf(solution.witnesses.length, "point is", "points are")} enough to show it. ${wayOut}`;
    case "no-separator":
      return `${noWiderThan(failure.widest)}, and the solver found no boundary that separates the classes. ${failure.badlyScaled && scalable ? "Try scaled axes." : wayOut}`;
    default: {
      const { cause, objective, gap, widest, badlyScaled } = failure;
      const limit = widest === undefined ? "" : `${noWiderThan(widest)}. `;
      const stop =
        cause === "work-limit" ? "The solver reached its work limit" : "Rounding errors stopped the solver";
      const remedy =
        gap <= 1e-6 * objective
          ? "a looser tolerance"
          : `${badlyScaled && scalable ? "scaled axes or " : ""}${scene.problem.C === undefined ? remedies[form.form] : "a smaller C"}`;
      return `${limit}${stop}: the objective is ${formatNumber(objective)}, and may be up to ${atMost(gap)} above the optimum. Try ${remedy}.`;
    }
  }
}

/** A sentence for a student, for any status but `ok` and for a fit that is no better than f = 0. */
export function messageOf(fitted: Fitted): string | null {
  const { status, failure, noBetterThanZero } = fitted.solution;
  const { kernel, sample } = fitted.problem;
  if (status === "empty") return "There are no points yet. Add some of each class.";
  if (status === "invalid-kernel" && fitted.scene.solver.method === "exact")
    return `${describeFlaw(kernel)}. The exact solver needs a valid one, but SGD can still draw a boundary.`;
  if (status === "invalid-kernel")
    return `${describeFlaw(kernel)}. SGD still draws a boundary, but f has no norm, and nothing is promised about it.`;
  if (failure) return describeFailure(failure, fitted);
  if (status === "one-class") {
    const [present, missing] = sample.labels[0] > 0 ? ["+1", "−1"] : ["−1", "+1"];
    const subject = sample.n === 1 ? "The only fitted point is" : "Every fitted point is";
    return `${subject} in class ${present}. Add a point of class ${missing} to get a boundary between them.`;
  }
  return noBetterThanZero
    ? "No better than f = 0: with these settings the fit cannot tell the classes apart. Try another kernel, or other points."
    : null;
}
