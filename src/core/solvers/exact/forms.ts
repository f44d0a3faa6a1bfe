import { countOf, formatNumber, roundUp } from "../../format.ts";
import type { Task } from "../../task.ts";
import { report, type Findings } from "../report.ts";
import { candidateOf, gapAllowed, zeroProduct, type Instance } from "../instance.ts";
import type { Solution } from "../types.ts";
import { solveBall } from "./ball.ts";
import type { Observer } from "./certified.ts";
import type { Guess } from "./guess.ts";
import { findCoincidentPair, hardGap, narrowest, solveHard } from "./hard.ts";
import { solveSoft } from "./soft.ts";

const atMost = (bound: number) => formatNumber(roundUp(bound, 2), 2);

function unlessConverged(
  instance: Instance,
  objective: number,
  gap: number,
  tolerance: number,
  remedy: string,
): Findings["failure"] {
  if (gap <= gapAllowed(objective, tolerance)) return undefined;
  const cause = instance.work.exhausted
    ? "The solver reached its work limit"
    : "Rounding errors stopped the solver";
  const advice = gap <= 1e-6 * objective ? "Try a looser tolerance." : `Try ${remedy}.`;
  const message = `${cause}: the objective is ${formatNumber(objective)}, and may be up to ${atMost(gap)} above the optimum. ${advice}`;
  return { status: "not-converged", message };
}

function* hardForm(
  instance: Instance,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<Solution> {
  const refuse = (status: "not-separable" | "not-converged", witnesses: number[], reason: string) =>
    report(instance, candidateOf(instance, zeroProduct(instance.n)), {
      objective: null,
      gap: null,
      lambda: null,
      witnesses,
      supportVectors: [],
      failure: { status, message: `${reason} A soft margin allows mistakes.` },
    });
  const pair = findCoincidentPair(instance);
  if (pair)
    return refuse(
      "not-separable",
      pair,
      "Two points of opposite classes lie at the same place, so no boundary separates them.",
    );

  const { separator, widest, witnesses } = yield* solveHard(instance, tolerance, hint, observer);
  const limit = `There is no margin wider than ${atMost(widest)}`;
  if (!separator) {
    if (widest < narrowest(instance) && !instance.problem.kernel.definition.strictlyPositive)
      return refuse(
        "not-separable",
        witnesses,
        `No boundary of this kind separates the classes: ${countOf(witnesses.length, "point is", "points are")} enough to show it.`,
      );
    return refuse(
      "not-converged",
      witnesses,
      `${limit}, and the solver found no boundary that separates the classes.`,
    );
  }
  const objective = separator.square / 2;
  const gap = hardGap(separator, widest);
  const failure = unlessConverged(instance, objective, gap, tolerance, "the soft form");
  return report(instance, separator, {
    objective,
    gap,
    lambda: null,
    witnesses: failure && widest < 1e-3 ? witnesses : [],
    failure: failure && { ...failure, message: `${limit}. ${failure.message}` },
  });
}

/** Solves the problem in its own form, and puts the outcome into words. */
export function* solveForm(
  instance: Instance,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<Solution> {
  const { form } = instance.problem;
  if (form.form === "hard") return yield* hardForm(instance, tolerance, hint, observer);
  const scaling = instance.gram.scale > 1e4 ? "scaled axes or " : "";
  if (form.form === "ball") {
    const { candidate, lambda, gap, inactive } = yield* solveBall(
      instance,
      form.radius,
      tolerance,
      hint,
      observer,
    );
    const objective = candidate.risk;
    const failure = inactive
      ? undefined
      : unlessConverged(instance, objective, gap, tolerance, `${scaling}a smaller radius`);
    return report(instance, candidate, { objective, gap, lambda, ballInactive: inactive, failure });
  }
  const result = yield* solveSoft(instance, form.lambda, tolerance, hint, observer);
  const { objective, gap } = result;
  const failure = unlessConverged(instance, objective, gap, tolerance, `${scaling}a larger λ`);
  return report(instance, result, { objective, gap, lambda: form.lambda, failure });
}
