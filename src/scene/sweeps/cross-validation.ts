import { Random } from "../../core/random.ts";
import { split } from "../../core/sample.ts";
import type { SolverChain } from "../../core/solvers/index.ts";
import type { Method } from "../../core/solvers/types.ts";
import type { Task } from "../../core/task.ts";
import { problemOn, resolveScene } from "../resolve.ts";
import { errorsAfterRefit } from "../risk/refit.ts";
import type { Scene } from "../types.ts";

export const foldCount = 5;

/** Deals the fitted points into folds in a seeded order. Held-out points are not among them. */
function foldsOf(n: number): number[][] {
  const random = new Random(1, "folds");
  const keys = Array.from({ length: n }, () => random.uniform());
  const order = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
  return Array.from({ length: foldCount }, (_, fold) => order.filter((_, at) => at % foldCount === fold));
}

/** The cross-validated error, with a chain of solvers for each fold. Null with too few points, or if a fit fails. */
export function* crossValidate(scene: Scene, method: Method, chains: SolverChain[]): Task<number | null> {
  const { problem } = resolveScene(scene);
  const { n } = problem.sample;
  if (n < foldCount) return null;
  let errors = 0;
  for (const [fold, indices] of foldsOf(n).entries()) {
    const [unseen, sample] = split(problem.sample, indices);
    const mistakes = yield* errorsAfterRefit(problemOn(scene, sample), method, unseen, chains[fold]);
    if (mistakes === null) return null;
    errors += mistakes;
  }
  return errors / n;
}
