// A bound holds only for settings chosen before the sample was seen. Each setting that was not is recorded once, with
// the sample and split that it saw, and a scene's `tuned` and `readOff` marks are derived from those records.
import type { Point } from "../core/geometry.ts";
import { recipeOf, resolveScene, rowsOf } from "../scene/resolve.ts";
import { tuningOf } from "../scene/tuning.ts";
import type { Scene, SceneForm } from "../scene/types.ts";
import { sameValue } from "./same-value.ts";

/** `tuned`: a setting was picked from a sweep. `readOff`: λ or the radius was copied from a fit. */
export type Mark = "tuned" | "readOff";

export interface TuningRecord {
  readonly mark: Mark;
  /** The scene as the choice left it, and the piece of work that it was part of. */
  readonly scene: Scene;
  readonly work: object;
  /** It was chosen starting from a setting that may have read the held-out rows. */
  readonly readAllRows: boolean;
  readonly fitted: ReadonlySet<Point>;
  readonly rows: ReadonlySet<string>;
}

export function recordTuning(mark: Mark, scene: Scene, work: object, start: Scene): TuningRecord {
  const { rows, points } = resolveScene(scene);
  const readAllRows = tuningOf(start) === "before-split";
  return { mark, scene, work, readAllRows, fitted: new Set(points), rows: new Set(rows.map(String)) };
}

const readOffIn = (form: SceneForm) => (form.form === "hard" ? undefined : form.readOff);

/** What the marks of a scene that comes from elsewhere stand for. */
export function tuningsIn(scene: Scene, work: object): TuningRecord[] {
  const marks = { tuned: scene.tuned, readOff: readOffIn(scene.problem) };
  return (["tuned", "readOff"] as const)
    .filter((mark) => marks[mark])
    .map((mark) => ({ ...recordTuning(mark, scene, work, scene), readAllRows: marks[mark] !== true }));
}

/** A recipe with the same seed gives the same random draws, whatever its size and noise. */
function sawSample(tuning: TuningRecord, scene: Scene, work: object): boolean {
  const [then, now] = [recipeOf(tuning.scene.data), recipeOf(scene.data)];
  if (then && now) return then.seed === now.seed && sameValue(then.population, now.population);
  return (!now && tuning.work === work) || rowsOf(scene).some((row) => tuning.rows.has(String(row)));
}

/** Rows are held out by their position, so adding or removing one splits the sample anew. */
function sawHeldOutRows(tuning: TuningRecord, scene: Scene): boolean {
  if (tuning.readAllRows) return true;
  if (!scene.holdout) return false;
  const { rows, heldOut } = resolveScene(scene);
  return (
    !sameValue(scene.holdout, tuning.scene.holdout) ||
    rows.length !== rowsOf(tuning.scene).length ||
    heldOut.some((row) => tuning.fitted.has(row))
  );
}

const unmarked = (form: SceneForm) => ({ ...form, readOff: undefined });

/** The scene with the marks that the records give it. */
export function withMarks(scene: Scene, tunings: readonly TuningRecord[], work: object): Scene {
  const markOf = (records: readonly TuningRecord[]) => {
    const seeing = records.filter((tuning) => sawSample(tuning, scene, work));
    if (seeing.length === 0) return undefined;
    return seeing.some((tuning) => sawHeldOutRows(tuning, scene)) ? "before-split" : true;
  };
  const tuned = markOf(tunings.filter(({ mark }) => mark === "tuned"));
  const readOff = markOf(
    tunings.filter(
      (tuning) =>
        tuning.mark === "readOff" && sameValue(unmarked(tuning.scene.problem), unmarked(scene.problem)),
    ),
  );
  if (tuned === (scene.tuned || undefined) && readOff === readOffIn(scene.problem)) return scene;
  const { tuned: _, ...marked } = scene;
  const { readOff: _earlier, ...problem } = unmarked(scene.problem);
  return { ...marked, problem: { ...problem, ...(readOff && { readOff }) }, ...(tuned && { tuned }) };
}
