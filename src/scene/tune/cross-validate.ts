import * as v from "valibot";
import { foldsNamed, leavingOneOut, stratifiedFolds, type Folds } from "../../core/folds.ts";
import { countOf, formatCount } from "../../core/format.ts";
import { finish, quietly, type Task } from "../../core/task.ts";
import { parameters } from "../parameters.ts";
import { parseScene } from "../parse.ts";
import { resolveScene } from "../resolve.ts";
import { methodForRefits, slicesPerFit } from "../risk/refit.ts";
import { defaultExact } from "../settings.ts";
import type { Scene, SceneInput } from "../types.ts";
import { read, SceneError, withDefault } from "../validation.ts";
import { heldOutValues, mistakesIn, refitterFor } from "./refits.ts";

export interface FoldOptions {
  /** A number of stratified folds (5 if left out), `"loo"` for leave-one-out, or the fold of each row as a number. */
  readonly folds?: number | "loo" | ArrayLike<number>;
  /** Shuffles the rows before they are dealt into a number of folds. */
  readonly seed?: number;
}

/** Lists are in the order of the model's `points`. If a fold has no fit, `message` says so and the results are null. */
export interface CrossValidation {
  /** All mistakes over n. */
  readonly error: number | null;
  readonly mistakes: number | null;
  /** f at each row, from the fit that left its fold out. */
  readonly decisions: number[] | null;
  /** The fold of each row, from 0. */
  readonly folds: number[];
  readonly message: string | null;
}

export const defaultFoldCount = 5;

const optionsSchema = v.strictObject({
  folds: v.optional(v.unknown(), defaultFoldCount),
  seed: withDefault(parameters.seed),
});

/** The folds of a scene's fitted points. Throws a SceneError if the options make none. */
export function foldsOf(scene: Scene, options: FoldOptions): Folds {
  const { folds, seed } = read(optionsSchema, options, "options");
  const { rows, rowOfIndex, problem } = resolveScene(scene);
  const { n, labels } = problem.sample;
  if (n < 2)
    throw new SceneError(
      `Cross-validation needs at least 2 fitted points, and there ${n === 1 ? "is 1" : "are none"}.`,
    );
  if (folds === "loo") return leavingOneOut(n);
  if (typeof folds === "number") {
    if (Number.isInteger(folds) && folds >= 2 && folds <= n) return stratifiedFolds(labels, folds, seed);
    throw new SceneError(
      `folds must be a whole number from 2 to ${formatCount(n)}, the number of fitted points, not ${folds}.`,
    );
  }
  const names = Array.isArray(folds) || ArrayBuffer.isView(folds) ? Array.from(folds as number[]) : null;
  if (!names?.every(Number.isInteger))
    throw new SceneError('folds must be a count, "loo", or a list with a whole number for each row.');
  if (names.length !== n && names.length !== rows.length)
    throw new SceneError(
      `folds has ${countOf(names.length, "entry", "entries")}, and there are ${countOf(n, "fitted row")}.`,
    );
  const given = foldsNamed(names.length === n ? names : Array.from(rowOfIndex, (row) => names[row]));
  if (given.length < 2)
    throw new SceneError("folds puts every row in one fold, which leaves nothing to fit.");
  return given;
}

/** The error that a grid search with the default folds gives this scene; null with too few points, or if a fit fails. */
export function* validationError(scene: Scene): Task<number | null> {
  const { n, labels } = resolveScene(scene).problem.sample;
  if (n < defaultFoldCount) return null;
  const method = methodForRefits(scene, defaultExact.tolerance);
  const refitter = refitterFor({ scene, penalties: [scene.problem], method, patience: slicesPerFit });
  const [values] = yield* quietly(heldOutValues(refitter, 1, foldsOf(scene, {})));
  return values && mistakesIn(values, labels) / n;
}

/** Predicts each fold by a fit to the rest, with the scene's own solver and its own C or λ. Held-out rows take no part. */
export function crossValidate(input: SceneInput, options: FoldOptions = {}): CrossValidation {
  const scene = parseScene(input);
  const folds = foldsOf(scene, options);
  const { n, labels } = resolveScene(scene).problem.sample;
  const refitter = refitterFor({
    scene,
    penalties: [scene.problem],
    method: scene.solver,
    patience: Infinity,
  });
  const [values] = finish(heldOutValues(refitter, 1, folds));
  const mistakes = values && mistakesIn(values, labels);
  const foldOfRow = Array.from(labels, () => 0);
  folds.forEach((fold, number) => fold.forEach((i) => (foldOfRow[i] = number)));
  const cause =
    scene.problem.form === "hard"
      ? "has no hard margin. A soft margin allows mistakes"
      : "could not be solved. Try a stronger penalty, or scaled axes";
  return {
    error: mistakes === null ? null : mistakes / n,
    mistakes,
    decisions: values && Array.from(values),
    folds: foldOfRow,
    message: values ? null : `With one of the folds left out, the rest ${cause}.`,
  };
}
