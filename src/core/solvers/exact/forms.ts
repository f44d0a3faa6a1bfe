import { Work } from "../../gram/work.ts";
import type { Task } from "../../task.ts";
import { report } from "../report.ts";
import { candidateOf, gapAllowed, instanceFor, zeroProduct, type Instance } from "../instance.ts";
import type { Failure, Solution } from "../types.ts";
import { solveBall } from "./ball.ts";
import type { Observer } from "./certified.ts";
import type { Guess } from "./guess.ts";
import { findCoincidentPair, hardGap, narrowest, solveHard, tooClose } from "./hard.ts";
import { solveSoft } from "./soft.ts";

function unlessConverged(
  { work, gram, problem }: Instance,
  objective: number,
  gap: number,
  tolerance: number,
) {
  // The hard objective can be as tiny as the coordinates are large, so an absolute floor would swamp it.
  if (gap <= (problem.form.form === "hard" ? tolerance * objective : gapAllowed(objective, tolerance)))
    return null;
  return {
    cause: work.exhausted ? "work-limit" : "rounding",
    objective,
    gap,
    badlyScaled: gram.scale > 1e4,
  } as const;
}

function* hardForm(
  instance: Instance,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<Solution> {
  const refuse = (failure: Failure, witnesses: number[]) =>
    report(instance, candidateOf(instance, zeroProduct(instance.n)), {
      objective: null,
      gap: null,
      lambda: null,
      witnesses,
      supportVectors: [],
      failure,
    });
  const pair = findCoincidentPair(instance);
  if (pair) return refuse({ cause: "coincident-points" }, pair);

  const { separator, widest, witnesses } = yield* solveHard(instance, tolerance, hint, observer);
  const badlyScaled = tooClose(instance);
  if (!separator) {
    const overlap = widest < narrowest(instance) && !instance.problem.kernel.definition.strictlyPositive;
    return refuse(overlap ? { cause: "overlap" } : { cause: "no-separator", widest, badlyScaled }, witnesses);
  }
  const objective = separator.square / 2;
  const gap = hardGap(separator, widest);
  const failure = unlessConverged(instance, objective, gap, tolerance);
  return report(instance, separator, {
    objective,
    gap,
    lambda: null,
    witnesses: failure && widest < 1e-3 ? witnesses : [],
    failure: failure && { ...failure, widest, badlyScaled },
  });
}

/** Solves the problem in its own form. */
export function* solveForm(
  instance: Instance,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<Solution> {
  const { form } = instance.problem;
  if (form.form === "hard") return yield* hardForm(instance, tolerance, hint, observer);
  if (form.form === "ball") {
    const { candidate, lambda, gap, inactive } = yield* solveBall(
      instance,
      form.radius,
      tolerance,
      hint,
      observer,
    );
    // Every small enough λ solves an inactive ball, so the one found depends on the start. The cold start's is reported.
    if (inactive && (hint || instance.gram.inherited))
      return yield* solveForm(
        instanceFor(instance.problem, new Work(instance.work.budget)),
        tolerance,
        undefined,
        observer,
      );
    const objective = candidate.risk;
    const failure = inactive ? null : unlessConverged(instance, objective, gap, tolerance);
    return report(instance, candidate, { objective, gap, lambda, ballInactive: inactive, failure });
  }
  const result = yield* solveSoft(instance, form.lambda, tolerance, hint, observer);
  const { objective, gap } = result;
  const failure = unlessConverged(instance, objective, gap, tolerance);
  return report(instance, result, { objective, gap, lambda: form.lambda, failure });
}
