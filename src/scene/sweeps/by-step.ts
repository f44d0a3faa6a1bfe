import { approximationErrorOf } from "../../core/risk/approximation.ts";
import { logSpaced } from "../../core/risk/numerics.ts";
import type { Task } from "../../core/task.ts";
import { settingOf, termsOf, type Terms } from "../../core/risk/theorem.ts";
import { trueRiskOf } from "../../core/risk/truth.ts";
import { SolverChain } from "../../core/solvers/index.ts";
import { withSolution } from "../fitted.ts";
import { populationOf, resolveScene } from "../resolve.ts";
import type { Scene } from "../types.ts";
import type { Growing } from "../risk/refit.ts";

export interface AtStep {
  readonly step: number;
  readonly terms: Terms | null;
  readonly trainingError: number | null;
  readonly trueRisk: number | null;
}

/** The bound, the training error and the true risk along the scene's own SGD run. */
export function* sweepSteps(scene: Scene): Task<Growing<AtStep>, Growing<AtStep>> {
  const { problem } = resolveScene(scene);
  const { solver, delta } = scene;
  const items: AtStep[] = [];
  if (solver.method !== "sgd" || problem.sample.n === 0) return { items, progress: 1 };

  const population = populationOf(scene);
  const steps = [...new Set(logSpaced(1, solver.steps, 41).map(Math.round))];
  const chain = new SolverChain();
  for (const step of steps) {
    const solution = yield* chain.solve(problem, solver, step);
    const { f } = withSolution(scene, solution);
    const setting = settingOf(problem, solution, delta);
    const approximationError =
      population && setting && (yield* approximationErrorOf(population, problem, setting.radius));
    items.push({
      step,
      terms: setting && termsOf(setting, approximationError),
      trainingError: solution.trainingError,
      trueRisk: population && (yield* trueRiskOf(f, problem.box, population, "coarse")),
    });
    yield { items: [...items], progress: items.length / steps.length };
  }
  return { items, progress: 1 };
}
