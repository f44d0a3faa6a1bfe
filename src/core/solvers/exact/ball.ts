import type { Task } from "../../task.ts";
import { candidateOf, gapAllowed, scaled, type Candidate, type Instance } from "../instance.ts";
import { guessFrom, type Certified, type Observer } from "./certified.ts";
import type { Guess } from "./guess.ts";
import { isReliable, safeLambda, solveAt } from "./soft.ts";

export interface BallResult {
  readonly candidate: Candidate;
  readonly lambda: number;
  readonly gap: number;
  /** The norm stopped growing before it reached the radius. */
  readonly inactive: boolean;
}

/** One solve of the search: x = ln λ, and the miss ln(‖f_λ‖/B), which falls with a slope between −1 and 0. */
interface Probe {
  readonly x: number;
  readonly miss: number;
}

const longestStride = Math.log(100);

/** Finds the zero of the miss by secants, and by bisection once it is bracketed and they do badly. */
class Search {
  /** The last probes outside and inside the ball. */
  outside?: Probe;
  inside?: Probe;
  /** The size of the last secant's slope. */
  slope = 0.5;
  private last?: Probe;

  next(probe: Probe): number {
    const { last } = this;
    if (last) this.slope = Math.min(1, Math.max(1e-12, (last.miss - probe.miss) / (probe.x - last.x)));
    this.last = probe;
    this[probe.miss > 0 ? "outside" : "inside"] = probe;
    const { outside, inside } = this;
    const stride = probe.miss / this.slope;
    if (!outside || !inside)
      return probe.x + Math.max(-longestStride, Math.min(stride, longestStride + probe.miss));
    const x = probe.x + stride;
    const closing = last && Math.abs(probe.miss) < 0.9 * Math.abs(last.miss);
    return closing && x > outside.x && x < inside.x ? x : (outside.x + inside.x) / 2;
  }
}

function firstLambda({ gram: { scale } }: Instance, radius: number, hint?: Guess): number {
  if (hint?.lambda) return Math.max(hint.lambda, safeLambda * scale);
  return Math.max(0.3 * Math.min(Math.sqrt(scale) / radius, radius ** -2), 1e-4 * scale);
}

/**
 * The ball form, as a search for the λ whose soft solution has norm B. Every f in the ball has
 * R̂(f) ≥ P(f) − λB²/2 ≥ P* − λB²/2, so each solve on the way gives a lower bound.
 */
export function* solveBall(
  instance: Instance,
  radius: number,
  tolerance: number,
  hint: Guess | undefined,
  observer: Observer,
): Task<BallResult> {
  const { scale } = instance.gram;
  const precision = Math.min(1e-4, Math.max(tolerance, 1e-9));
  const search = new Search();
  let lambda = firstLambda(instance, radius, hint);
  let guess = hint;
  let floor = 0;
  let best: { result: Certified; candidate: Candidate; miss: number } | undefined;
  for (let solves = 1; ; solves++) {
    const result = yield* solveAt(instance, lambda, tolerance / 4, guess, observer);
    const norm = Math.sqrt(result.square);
    const miss = Math.log(norm > 2 * result.product.rounding ? norm / radius : 1e-300);
    floor = Math.max(floor, result.objective - result.gap - (lambda / 2) * radius ** 2);
    // Among solutions of one norm the first is kept: the larger its λ, the less rounding it has.
    if (
      !best ||
      (isReliable(result) && Math.abs(miss) < Math.abs(best.miss) - 1e-8 * Math.min(1, Math.abs(miss)))
    ) {
      const candidate =
        miss > 0 ? candidateOf(instance, scaled(result.product, radius / norm), result.b) : result;
      best = { result, candidate, miss };
    }
    const { candidate } = best;
    const gap = Math.min(candidate.risk, Math.max(0, candidate.risk - floor) + candidate.riskError / 2);
    const certified = gap <= gapAllowed(candidate.risk, tolerance);

    const next = Math.exp(search.next({ x: Math.log(lambda), miss }));
    const short = !search.outside && best.miss < -precision;
    const level = short && search.slope < 1e-3;
    const saturated = level && (certified || lambda <= 1.01e-9 * scale);
    const arrived = certified && (Math.abs(best.miss) <= precision || (short && candidate.risk <= 1e-12));
    const stuck =
      !isReliable(result) || instance.work.exhausted || solves >= 60 || Math.abs(next / lambda - 1) < 1e-14;
    if (arrived || saturated || stuck)
      return { candidate, lambda: best.result.lambda, gap, inactive: saturated || (short && certified) };
    lambda = lambda > 1.01e-9 * scale ? Math.max(next, 1e-9 * scale) : next;
    guess = guessFrom(result);
  }
}
