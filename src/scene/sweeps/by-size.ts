import { expansionOf } from "../../core/expansion.ts";
import { mapBox, unitSquare } from "../../core/geometry.ts";
import { drawPoints, type Population } from "../../core/populations/index.ts";
import { chooseIndices, Random } from "../../core/random.ts";
import { mean } from "../../core/risk/numerics.ts";
import { bayesRiskOf, trueRiskOf } from "../../core/risk/truth.ts";
import { split, toSample } from "../../core/sample.ts";
import type { Method } from "../../core/solvers/types.ts";
import type { Task } from "../../core/task.ts";
import { populationOf, problemOn, resolveScene } from "../resolve.ts";
import { errorsAfterRefit, freshSeed, methodForRefits, refit, type Growing } from "../risk/refit.ts";
import type { Scene } from "../types.ts";

export interface AtSize {
  readonly n: number;
  /** With a population, the mean true excess risk. Without one, the mean error on the points left out. */
  readonly risk: number;
  /** How many fits the mean is over. */
  readonly fits: number;
}

const sizes = [10, 20, 50, 100, 200, 500, 1000, 2000];
const repeatsAt = (n: number) => (n <= 100 ? 10 : n <= 500 ? 5 : 2);

function* excessOnFreshSample(
  scene: Scene,
  method: Method,
  population: Population,
  n: number,
  repeat: number,
): Task<number | null> {
  const { problem } = resolveScene(scene);
  const sample = toSample(drawPoints(population, n, freshSeed(0, repeat)), mapBox(unitSquare, problem.box));
  const fresh = problemOn(scene, sample);
  const solution = yield* refit(fresh, method);
  if (!solution) return null;
  return (
    (yield* trueRiskOf(expansionOf(fresh, solution), problem.box, population, "coarse")) -
    (yield* bayesRiskOf(population))
  );
}

function* errorOnTheRest(scene: Scene, method: Method, n: number, repeat: number): Task<number | null> {
  const { problem } = resolveScene(scene);
  const indices = chooseIndices(problem.sample.n, n, new Random(0, "subsample", repeat));
  const [sample, rest] = split(problem.sample, indices);
  const errors = yield* errorsAfterRefit(problemOn(scene, sample), method, rest);
  return errors === null ? null : errors / rest.n;
}

/** The learning curve at the scene's settings: on fresh samples if it has a population, else on parts of its own. */
export function* sweepSizes(scene: Scene): Task<Growing<AtSize>, Growing<AtSize>> {
  const { problem } = resolveScene(scene);
  const population = populationOf(scene);
  const method = methodForRefits(scene);
  const reachable = sizes.filter((n) => population || n <= 0.8 * problem.sample.n);
  const items: AtSize[] = [];
  for (const [index, n] of reachable.entries()) {
    const risks: number[] = [];
    for (let repeat = 0; repeat < repeatsAt(n); repeat++) {
      const risk = yield* population
        ? excessOnFreshSample(scene, method, population, n, repeat)
        : errorOnTheRest(scene, method, n, repeat);
      if (risk !== null) risks.push(risk);
    }
    // A mean over only the samples that could be fitted would flatter the method.
    if (risks.length < repeatsAt(n)) break;
    items.push({ n, risk: mean(risks), fits: risks.length });
    yield { items: [...items], progress: (index + 1) / reachable.length };
  }
  return { items, progress: 1 };
}
