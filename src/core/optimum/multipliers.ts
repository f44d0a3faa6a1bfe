// f is unique, and its multipliers often are not: those of the points on the margin can trade weight.
import { nonZeros } from "../gram/vectors.ts";
import { featureMapOf } from "../inspect/feature-map.ts";
import { spanOf } from "../inspect/perpendicular.ts";
import type { Problem } from "../problem.ts";
import { Random } from "../random.ts";
import { subsample } from "../sample.ts";
import type { Solution } from "../solvers/types.ts";
import type { Task } from "../task.ts";
import { atCost, costsOf, marginTolerance } from "./conditions.ts";
import { orthonormalBasis, project, type Polytope } from "./projection.ts";

/** Points whose multipliers can trade weight among themselves and leave f as it is, with the values that they can take. */
export interface Exchange extends Polytope {
  readonly members: readonly number[];
}

export interface OptimalSet {
  /** Every other multiplier has one possible value. */
  readonly exchanges: readonly Exchange[];
  /** False if too many points lie on the margin to tell whether there are more. */
  readonly complete: boolean;
}

function coincidentGroups({ sample: { x1, x2, labels } }: Problem, indices: readonly number[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const i of indices) {
    const key = `${x1[i]} ${x2[i]} ${labels[i]}`;
    if (!groups.get(key)?.push(i)) groups.set(key, [i]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** An orthonormal basis of the sums Σ aᵢyᵢψ(xᵢ) that f depends on, as vectors over these points; null if it is too large. */
function* fixedSums(problem: Problem, indices: readonly number[]): Task<Float64Array[] | null> {
  const sample = subsample(problem.sample, indices);
  const { x1, x2, labels } = sample;
  const features =
    featureMapOf(problem.kernel)?.map(({ shape }) => x1.map((_, i) => shape(x1[i], x2[i]))) ??
    (yield* spanOf({ ...problem, sample, offset: "none" }))?.columns;
  if (!features) return null;
  // Σ aᵢyᵢ is b when that is penalised, and 0 when it is free.
  const constant = problem.offset === "none" ? [] : [new Float64Array(sample.n).fill(1)];
  return orthonormalBasis([...constant, ...features].map((sum) => sum.map((entry, i) => entry * labels[i])));
}

/** All the multipliers that give the same f as an exact hinge solution, and meet the conditions as well as it does. */
export function* optimalSetOf(problem: Problem, solution: Solution): Task<OptimalSet> {
  const { n, labels } = problem.sample;
  const { alpha, values } = solution;
  const costs = costsOf(problem, solution);
  const tolerance = marginTolerance(problem, solution);
  const onMargin: number[] = [];
  for (let i = 0; i < n; i++) {
    const inside = alpha[i] !== 0 && !atCost(Math.abs(alpha[i]), costs[i]);
    if (inside || Math.abs(labels[i] * values[i] - 1) <= tolerance) onMargin.push(i);
  }
  const exchange = (members: number[], basis: Float64Array[]): Exchange => ({
    members,
    basis,
    anchor: Float64Array.from(members, (i) => Math.min(Math.abs(alpha[i]), costs[i])),
    lower: new Float64Array(members.length),
    upper: Float64Array.from(members, (i) => costs[i]),
  });

  // Under a strictly positive kernel, only points at one place can trade.
  const { strictlyPositive = false } = problem.kernel.definition;
  const basis = strictlyPositive ? null : yield* fixedSums(problem, onMargin);
  if (basis)
    return { exchanges: basis.length < onMargin.length ? [exchange(onMargin, basis)] : [], complete: true };
  const exchanges = coincidentGroups(problem, onMargin).map((group) =>
    exchange(group, [new Float64Array(group.length).fill(group.length ** -0.5)]),
  );
  return { exchanges, complete: strictlyPositive };
}

const largestOf = (values: Float64Array) => values.reduce((most, value) => Math.max(most, value), 0);

/**
 * The same f with the multipliers of least Σaᵢ². Those are unique, so neither row order nor a warm start can change
 * them. A solution that has them already is returned as it is.
 */
export function* withLeastNorm(problem: Problem, solution: Solution): Task<Solution> {
  const { exchanges } = yield* optimalSetOf(problem, solution);
  const { x1, x2, labels } = problem.sample;
  const multipliers = solution.alpha.map(Math.abs);
  for (const exchange of exchanges) {
    const least = project(exchange, new Float64Array(exchange.members.length));
    least?.forEach((value, k) => (multipliers[exchange.members[k]] = value));
  }
  // A multiplier that is a rounding error away from 0 would ring a point in one solve and not in the next.
  const lengths = multipliers.map(
    (a, i) => a && Math.sqrt(1 + problem.kernel.at(x1[i], x2[i], x1[i], x2[i])),
  );
  const rounding = 1e-9 * largestOf(multipliers.map((a, i) => a * lengths[i]));
  const costs = costsOf(problem, solution);
  const alpha = multipliers.map((a, i) => {
    if (a * lengths[i] <= rounding) return 0;
    return labels[i] * (!atCost(a, costs[i]) && (costs[i] - a) * lengths[i] <= rounding ? costs[i] : a);
  });
  const changed = alpha.some((value, i) => value !== solution.alpha[i]);
  return changed ? { ...solution, alpha, supportVectors: nonZeros(alpha) } : solution;
}

/** If a polytope holds a second point, then a random push from the anchor, or its opposite, almost surely moves towards it. */
function holdsOnePoint(polytope: Polytope): boolean {
  const { anchor, upper } = polytope;
  const size = largestOf(anchor) || Math.min(1, largestOf(upper));
  const random = new Random(1, "signs");
  const push = anchor.map(() => size * random.normalPair()[0]);
  return [1, -1].every((sign) => {
    const pushed = anchor.map((value, k) => value + sign * push[k]);
    return (project(polytope, pushed) ?? anchor).every(
      (value, k) => Math.abs(value - anchor[k]) <= 1e-7 * size,
    );
  });
}

/** Whether only one set of multipliers is optimal; null if that is not known. */
export function isUnique({ exchanges, complete }: OptimalSet): boolean | null {
  return exchanges.every(holdsOnePoint) && (complete || null);
}
