import { valueAt } from "../core/expansion.ts";
import { fieldOf } from "../core/field.ts";
import type { Point } from "../core/geometry.ts";
import { accepts, requirement } from "../core/parameter.ts";
import { solve } from "../core/solvers/index.ts";
import type { Status } from "../core/solvers/types.ts";
import { toKernel } from "./axes.ts";
import { checkFrom, type KernelCheck } from "./check-kernel.ts";
import { withSolution, type Fitted } from "./fitted.ts";
import { messageOf } from "./messages.ts";
import { parseScene } from "./parse.ts";
import { resolveScene } from "./resolve.ts";
import type { Scene, SceneInput } from "./types.ts";

/** A fitted classifier. What is unknown or does not apply is null. */
export interface Model {
  /** The scene that was fitted, with its defaults filled in. */
  readonly scene: Scene;
  /** In a model from `pickToLearn`: the scene from whose points it chose these. */
  readonly pickedFrom?: Scene;
  readonly status: Status;
  /** For any status but `ok`, a sentence for a student. */
  readonly message: string | null;
  /** The rows fitted. */
  readonly points: readonly Point[];
  /** Signed coefficients, in the order of `points`. */
  readonly alpha: number[];
  /** b. */
  readonly offset: number;
  readonly norm: number | null;
  readonly objective: number | null;
  /** A proven upper bound on objective − optimum. */
  readonly gap: number | null;
  readonly supportVectors: number[];
  readonly trainingError: number | null;
  /** The result is no better than f = 0, so its sign means nothing. */
  readonly noBetterThanZero: boolean;
  /** Under the hard form, the points that show why there is no margin. */
  readonly witnesses: number[];
  /** For a typed kernel only. If its verdict is `unknown`, the norm, the gap and the bounds assume that it is valid. */
  readonly kernelCheck?: KernelCheck;
  /** f at a place, in the user's units. */
  readonly decision: (x: number, y: number) => number;
  /** f at the centres of size × size cells over the window, row by row from the least y. */
  readonly field: (size: number) => Float64Array;
}

const fieldSize = { range: [1, 8192], integer: true } as const;
const fits = new WeakMap<Model, Fitted>();

/** Solves a validated scene on this thread, stopping SGD at `step` if one is given. */
export function solveScene(scene: Scene, step?: number): Fitted {
  return withSolution(scene, solve(resolveScene(scene).problem, scene.solver, { step }));
}

export function modelOf(fitted: Fitted, pickedFrom?: Scene): Model {
  const { solution, f, problem } = fitted;
  const mapping = toKernel(fitted.scene.axes);
  const model: Model = {
    scene: fitted.scene,
    ...(pickedFrom && { pickedFrom }),
    status: solution.status,
    message: messageOf(fitted),
    points: fitted.points,
    alpha: Array.from(solution.alpha),
    offset: solution.offset,
    norm: solution.norm,
    objective: solution.objective,
    gap: solution.gap,
    supportVectors: [...solution.supportVectors],
    trainingError: solution.trainingError,
    noBetterThanZero: solution.noBetterThanZero,
    witnesses: [...solution.witnesses],
    ...(problem.kernel.verdict && { kernelCheck: checkFrom(problem.kernel.verdict) }),
    decision: (x, y) => valueAt(f, ...mapping(x, y)),
    field(size) {
      if (!accepts(fieldSize, size)) throw new RangeError(`size must be ${requirement(fieldSize)}.`);
      return fieldOf(f, problem.box, size);
    },
  };
  fits.set(model, fitted);
  return model;
}

/** Fits a scene. Throws an Error that names the field if the scene is invalid. */
export function fit(scene: SceneInput): Model {
  return modelOf(solveScene(parseScene(scene)));
}

/** The fit behind a model. A copied model has lost it, and solving its scene again gives the same one. */
export function fittedOf(model: Model): Fitted {
  return fits.get(model) ?? solveScene(parseScene(model.scene));
}
