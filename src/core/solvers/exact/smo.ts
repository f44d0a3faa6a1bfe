import type { Task } from "../../task.ts";
import { leastCurvature, type Subproblem } from "./subproblem.ts";

/** Maximises the dual along the one α that violates the optimality conditions most. */
function singleStep(sub: Subproblem): void {
  const { gram } = sub;
  const k = sub.highest > -sub.lowest ? sub.riser : sub.faller;
  const slope = sub.residual[k];
  const step =
    Math.sign(slope) *
    Math.min(Math.abs(slope) / (gram.diagonal[k] || leastCurvature * gram.scale), sub.room(k, slope));
  sub.move(k, step);
  sub.scan(step, gram.column(k, sub.work));
}

/** Raises one α and lowers the partner that gains most with it, which keeps Σα (Fan, Chen and Lin, 2005). */
function pairStep(sub: Subproblem): void {
  const { size, gram, residual, cannotFall, riser, highest } = sub;
  const { diagonal } = gram;
  const column = gram.column(riser, sub.work);
  const own = diagonal[riser] * (1 + leastCurvature) || leastCurvature * gram.scale;
  let partner = sub.faller;
  let best = 0;
  for (let k = 0; k < size; k++) {
    const slope = highest - residual[k] - cannotFall[k];
    const curvature = Math.abs(own + diagonal[k] - 2 * column[k]);
    if (slope * Math.abs(slope) > best * curvature) {
      best = (slope * slope) / curvature;
      partner = k;
    }
  }
  const curvature = Math.max(diagonal[riser] + diagonal[partner] - 2 * column[partner], leastCurvature * own);
  const step = Math.min((highest - residual[partner]) / curvature, sub.room(riser, 1), sub.room(partner, -1));
  sub.move(riser, step);
  sub.move(partner, -step);
  sub.scan(step, column, -step, gram.column(partner, sub.work));
}

/**
 * Sequential minimal optimisation, until the violation is down to `goal` or `allowance` is spent. Its steps are
 * cheap and soon sort the points roughly, but the last digits come slowly when K is ill-conditioned.
 */
export function* smo(sub: Subproblem, goal: number, allowance: number): Task {
  const { work } = sub;
  const limit = Math.min(work.spent + allowance, work.budget);
  const stepCost = 30 + sub.size * (sub.freeOffset ? 8 : 4);
  sub.scan();
  while (sub.violation > goal && work.spent < limit) {
    if (sub.freeOffset) pairStep(sub);
    else singleStep(sub);
    if (work.spend(stepCost)) yield;
  }
}
