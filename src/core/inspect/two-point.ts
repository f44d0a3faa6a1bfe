import type { Place } from "../geometry.ts";
import { losses } from "../losses/index.ts";
import type { Problem } from "../problem.ts";
import { inTheoremSpace } from "../risk/theorem.ts";
import { subsample } from "../sample.ts";
import { solve } from "../solvers/index.ts";
import type { Pair } from "./pair.ts";
import { placeOf, spaceKernel } from "./space.ts";

/** A scene cut down to two points, so that every f is a place (α₁, α₂) in a plane. */
export interface TwoPoints {
  readonly problem: Problem;
  /** K₁₁, K₁₂ and K₂₂. */
  readonly gram: readonly [number, number, number];
}

/** The minimiser of R̂ + (λ/2)‖f‖², which also minimises R̂ over the ball of radius ‖f‖. */
export interface Balance {
  readonly lambda: number;
  readonly alpha: Place;
  readonly radius: number;
  readonly risk: number;
}

const determinant = ([a, b, c]: TwoPoints["gram"]) => a * c - b * b;

/**
 * Any offset is taken as penalised, since a free one would leave only the line α₁ + α₂ = 0. Null when the kernel is
 * invalid, or K(x₁, ·) and K(x₂, ·) are parallel, so that the ball is no ellipse.
 */
export function twoPointsOf(whole: Problem, pair: Pair): TwoPoints | null {
  const problem = inTheoremSpace({ ...whole, sample: subsample(whole.sample, pair) });
  const at = spaceKernel(problem);
  const [x, z] = [placeOf(problem.sample, 0), placeOf(problem.sample, 1)];
  const gram = [at(...x, ...x), at(...x, ...z), at(...z, ...z)] as const;
  return !problem.kernel.flaw && determinant(gram) > 1e-6 * gram[0] * gram[2] ? { problem, gram } : null;
}

export function riskAt({ problem, gram: [a, b, c] }: TwoPoints, [alpha1, alpha2]: Place): number {
  const { value } = losses[problem.loss];
  const [y1, y2] = problem.sample.labels;
  return (value(y1 * (a * alpha1 + b * alpha2)) + value(y2 * (b * alpha1 + c * alpha2))) / 2;
}

/** The α at which the two points have these margins. */
function withMargins({ problem, gram }: TwoPoints, m1: number, m2: number): Place {
  const [a, b, c] = gram;
  const [f1, f2] = [problem.sample.labels[0] * m1, problem.sample.labels[1] * m2];
  return [(c * f1 - b * f2) / determinant(gram), (a * f2 - b * f1) / determinant(gram)];
}

export function balanceAt(two: TwoPoints, lambda: number): Balance {
  const problem: Problem = { ...two.problem, form: { form: "soft", lambda } };
  const solution = solve(problem, { method: "exact", tolerance: 1e-11 });
  const alpha: Place = [solution.alpha[0], solution.alpha[1]];
  const risk = riskAt(two, alpha);
  // Margins of 1 up to rounding leave no loss.
  return {
    lambda,
    alpha,
    radius: solution.norm ?? 0,
    risk: risk < 1e-10 && losses[problem.loss].sparse ? 0 : risk,
  };
}

/** The penalties, as powers of ten, between which the solution goes from fitting both points to nearly 0. */
export function penaltyRange(two: TwoPoints): [min: number, max: number] {
  const fitting = 1 / (2 * Math.max(...withMargins(two, 1, 1).map(Math.abs)));
  const vanishing = 5 * Math.max(two.gram[0], two.gram[2]);
  return [10 ** Math.round(Math.log10(fitting / 4)), 10 ** Math.ceil(Math.log10(vanishing))];
}

/** The edge of the ball αᵀKα ≤ B²: the circle of radius B through L⁻ᵀ, where K = LLᵀ. */
export function ellipseOf({ gram }: TwoPoints, radius: number): Place[] {
  const [a, b] = gram;
  return Array.from({ length: 180 }, (_, k) => {
    const angle = (k * Math.PI) / 90;
    const alpha2 = (radius * Math.sin(angle)) / Math.sqrt(determinant(gram) / a);
    return [(radius * Math.cos(angle)) / Math.sqrt(a) - (b / a) * alpha2, alpha2];
  });
}

/**
 * The edge of the region R̂ ≤ level, as far as margins of ±reach; its last place lies inside and closes the region.
 * R̂ falls as both margins grow, so for each difference between them one bisection finds the edge.
 */
export function lossContour(two: TwoPoints, level: number, reach: number): Place[] {
  const { value } = losses[two.problem.loss];
  const spread = Array.from({ length: 121 }, (_, k) => 2 * reach * ((k - 60) / 60) ** 3);
  // The hinge's contour has corners where one margin is 1.
  const edge = [...spread, -2 * level, 2 * level]
    .sort((a, b) => a - b)
    .map((difference) => {
      let [low, high] = [-2 * reach - 50, 2 * reach + 50];
      for (let step = 0; step < 44; step++) {
        const m = (low + high) / 2;
        if (value(m + difference) + value(m) <= 2 * level) high = m;
        else low = m;
      }
      return withMargins(two, high + difference, high);
    });
  return [...edge, withMargins(two, 4 * reach, 4 * reach)];
}
