import type { Problem } from "../../problem.ts";
import type { Task } from "../../task.ts";
import { SlicedSolver } from "../sliced-solver.ts";
import type { Solution, Solver } from "../types.ts";
import { solveForm } from "./forms.ts";
import { warmStart, type Guess } from "./guess.ts";

/** The work after which a solve gives up: a few seconds at class size, and a minute or two at 50,000 points. */
export const budgetFor = (n: number) => 2e9 + 6e5 * n;

/** Solves any form to a certified tolerance. */
export class ExactSolver extends SlicedSolver {
  protected readonly needsValidity = true;
  private readonly tolerance: number;
  /** The best start that this solver, or one before it, can hand on. */
  private latest?: { readonly problem: Problem; readonly guess: Guess; readonly b: number };
  private drawing?: [alpha: Float64Array, b: number];
  /** The share of the tolerance's digits that a gap has reached. */
  private digits = 0;

  constructor(problem: Problem, tolerance: number, previous?: Solver) {
    super(problem, budgetFor(problem.sample.n), previous);
    this.tolerance = tolerance;
    if (previous instanceof ExactSolver) this.latest = previous.latest;
  }

  protected *run(): Task<Solution> {
    const { instance, tolerance, latest } = this;
    const hint = latest && warmStart(instance, latest.problem, latest.guess);
    if (hint) this.drawing = [hint.alpha, latest.b];
    return yield* solveForm(instance, tolerance, hint, {
      sketch: (alpha, b) => (this.drawing = [alpha, b]),
      reached: (guess, shortfall) => {
        this.latest = { problem: instance.problem, guess, b: this.drawing?.[1] ?? 0 };
        this.digits = Math.max(this.digits, 1 - Math.log(shortfall) / Math.log(2 / tolerance));
      },
    });
  }

  protected shareDone(): number {
    const { spent, budget } = this.instance.work;
    // Most solves end long before the budget does, so early work counts for more.
    return Math.min(0.99, Math.max(0.8 * Math.min(1, this.digits), Math.cbrt(spent / budget)));
  }

  protected sketch(): [Float64Array, number] {
    return this.drawing ?? [new Float64Array(this.instance.n), 0];
  }
}
