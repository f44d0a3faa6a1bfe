import type { KernelSpec } from "../../core/kernels/index.ts";
import { trueRiskOf } from "../../core/risk/truth.ts";
import type { Task } from "../../core/task.ts";
import { conflictIn } from "../combinations.ts";
import { populationOf, resolveScene } from "../resolve.ts";
import { methodForRefits, slicesPerFit } from "../risk/refit.ts";
import { defaultExact, defaultSgd } from "../settings.ts";
import type { Scene, SceneForm } from "../types.ts";
import { foldsOf } from "./cross-validate.ts";
import { heldOutValues, mistakesIn, refitterFor } from "./refits.ts";

/** Both lists start with the simplest model. The scene's own penalty and kernel are not read. */
export interface Grid {
  readonly scene: Scene;
  readonly penalties: readonly SceneForm[];
  readonly kernels: readonly KernelSpec[];
  readonly folds: number | "loo";
  readonly seed: number;
}

export const measures = ["validation", "training", "support", "truth"] as const;
export type Measure = (typeof measures)[number];

/** The cross-validated and training errors, the number of support vectors and the true risk; null where unknown. */
export type Scores = Readonly<Record<Measure, number | null>>;
export type Cell = readonly [penalty: number, kernel: number];

export interface GridScores {
  /** By kernel, then by penalty; null for a cell that is still to come. */
  readonly scores: readonly (readonly (Scores | null)[])[];
  readonly progress: number;
}

const unknown: Scores = { validation: null, training: null, support: null, truth: null };

/** The scene as a search solves it: exactly, unless its kernel is not valid. Null if the settings do not go together. */
export function sceneFor(scene: Scene, problem: SceneForm, kernel: KernelSpec): Scene | null {
  const changed = {
    ...scene,
    problem,
    kernel,
    solver: scene.solver.method === "sgd" ? scene.solver : defaultSgd,
  };
  const solved = { ...changed, solver: methodForRefits(changed, defaultExact.tolerance) };
  return conflictIn(solved) ? null : solved;
}

/** The indices under `count`, each as far as can be from those before it. */
function coarseToFine(count: number): number[] {
  const order = new Set<number>();
  for (let parts = 2; order.size < count; parts *= 2)
    for (let k = 1; k < parts; k += 2) order.add(Math.floor((k * count) / parts));
  return [...order];
}

/** Runs along the penalty, each on one kernel. On a large sample, where a run is slow, the first ones skip most penalties. */
function runsOver({ scene, penalties, kernels }: Grid): { kernel: number; columns: number[] }[] {
  const columns = [...penalties.keys()];
  const order = coarseToFine(kernels.length);
  const previewed = resolveScene(scene).points.length > quickSample ? order.slice(0, 3) : [];
  const isCoarse = (column: number) => column % 3 === 1;
  return [
    ...previewed.map((kernel) => ({ kernel, columns: columns.filter(isCoarse) })),
    ...order.map((kernel) => ({
      kernel,
      columns: previewed.includes(kernel) ? columns.filter((column) => !isCoarse(column)) : columns,
    })),
  ].filter((run) => run.columns.length > 0);
}

/** Up to this many points, a run along all the penalties takes a moment. */
export const quickSample = 300;

/** Scores every pair of a penalty and a kernel on the same folds, coarse to fine. */
export function* searchGrid(grid: Grid): Task<GridScores, GridScores> {
  const folds = foldsOf(grid.scene, { folds: grid.folds, seed: grid.seed });
  const population = populationOf(grid.scene);
  const { sample, box } = resolveScene(grid.scene).problem;
  const cellCount = grid.kernels.length * grid.penalties.length;
  let scores: GridScores["scores"] = grid.kernels.map(() => grid.penalties.map(() => null));
  let finished = 0;

  function* scoreRun(kernel: KernelSpec, penalties: SceneForm[]): Task<Scores[], GridScores> {
    const scene = sceneFor(grid.scene, penalties[0], kernel);
    if (!scene) return penalties.map(() => unknown);
    const refitter = refitterFor({ scene, penalties, method: scene.solver, patience: slicesPerFit });
    const fits = yield* refitter.whole();
    const validating = heldOutValues(refitter, penalties.length, folds);
    let step = validating.next();
    for (; !step.done; step = validating.next())
      yield step.value === undefined
        ? undefined
        : { scores, progress: (finished + (penalties.length * step.value) / (folds.length + 1)) / cellCount };
    const found = [];
    for (const [k, fit] of fits.entries()) {
      const values = step.value[k];
      found.push({
        validation: values && mistakesIn(values, sample.labels) / sample.n,
        training: fit && fit.trainingError,
        support: fit && fit.supportVectors,
        truth: fit && population && (yield* trueRiskOf(fit.f, box, population, "coarse")),
      });
    }
    return found;
  }

  for (const { kernel, columns } of runsOver(grid)) {
    const found = yield* scoreRun(
      grid.kernels[kernel],
      columns.map((column) => grid.penalties[column]),
    );
    scores = scores.with(
      kernel,
      scores[kernel].map((known, column) => known ?? found[columns.indexOf(column)] ?? null),
    );
    finished += columns.length;
    yield { scores, progress: finished / cellCount };
  }
  return { scores, progress: 1 };
}

/** The cells with the least score, the strongest penalty first, and then the simplest kernel. */
export function leastCells(scores: GridScores["scores"], measure: Measure): Cell[] {
  const cells = scores[0].flatMap((_, penalty) => scores.map((_row, kernel): Cell => [penalty, kernel]));
  const scoreOf = ([penalty, kernel]: Cell) => scores[kernel][penalty]?.[measure] ?? Infinity;
  const least = Math.min(...cells.map(scoreOf));
  return least < Infinity ? cells.filter((cell) => scoreOf(cell) === least) : [];
}
