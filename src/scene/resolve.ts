import { clampInto, mapBox, mapPoints, sameBox, unitSquare, type Point } from "../core/geometry.ts";
import { createKernel } from "../core/kernels/index.ts";
import { drawPoints, populations, type Population } from "../core/populations/index.ts";
import { costOf, type Form, type Problem } from "../core/problem.ts";
import { chooseIndices, Random } from "../core/random.ts";
import { toSample, type Sample } from "../core/sample.ts";
import { kernelBoxOf, toKernel, windowOf } from "./axes.ts";
import type { Axes, Data, Recipe, Scene, SceneForm } from "./types.ts";

/** A scene spelled out. A *row* counts all of the scene's points; an *index* counts the fitted ones. */
export interface Resolved {
  readonly scene: Scene;
  /** Every point in the user's units, held-out ones too. */
  readonly rows: readonly Point[];
  /** The fitted points in the user's units, in the order of α. */
  readonly points: readonly Point[];
  readonly rowOfIndex: Int32Array;
  /** −1 for a held-out row. */
  readonly indexOfRow: Int32Array;
  readonly heldOut: readonly Point[];
  readonly problem: Problem;
}

/** The recipe behind the data, also after edits. */
export function recipeOf(data: Data): Recipe | null {
  const recipe = "population" in data ? data : data.source;
  if (!recipe) return null;
  const { population, n, noise, flip, seed } = recipe;
  return { population, n, noise, flip, seed };
}

/** The distribution behind the data, on the window mapped to [−1, 1]²; null when it is unknown. */
export function populationOf({ data, axes }: Pick<Scene, "data" | "axes">): Population | null {
  const recipe = recipeOf(data);
  return recipe && spellOut(recipe, axes);
}

function spellOut({ population, noise, flip }: Recipe, axes: Axes): Population {
  const centres =
    typeof population === "string"
      ? populations[population].centres
      : mapPoints(population.centres, mapBox(windowOf(axes), unitSquare));
  return { centres, noise, flip };
}

const drawn = new WeakMap<Data, { axes: Axes; rows: readonly Point[] }>();

export function rowsOf({ data, axes }: Pick<Scene, "data" | "axes">): readonly Point[] {
  if ("points" in data) return data.points;
  const known = drawn.get(data);
  if (known?.axes === axes) return known.rows;
  const box = windowOf(axes);
  const stretch = mapBox(unitSquare, box);
  const points = drawPoints(spellOut(data, axes), data.n, data.seed);
  const rows = sameBox(box, unitSquare)
    ? points
    : mapPoints(points, (x, y) => clampInto(box, ...stretch(x, y)));
  drawn.set(data, { axes, rows });
  return rows;
}

/** The number of rows, without drawing a recipe's. */
export const sizeOf = (data: Data) => ("points" in data ? data.points.length : data.n);

/** Whether the points are an i.i.d. sample: known for a recipe, false after edits, and only assumed for a bare list. */
export function independenceOf(data: Data): "holds" | "assumed" | "broken" {
  if ("population" in data) return "holds";
  return data.edited || data.source ? "broken" : "assumed";
}

/** The form that a solver is asked for n points. Only here does a fixed C become λ = 1/(Cn). */
export function formAt(problem: SceneForm, n: number): Form {
  if (problem.C === undefined) return problem;
  const { C, ...rest } = problem;
  return { ...rest, lambda: costOf(C, Math.max(1, n)) };
}

/** The scene's problem on other points, with its own C or λ held fixed. */
export function problemOn(scene: Scene, sample: Sample): Problem {
  return { ...resolveScene(scene).problem, sample, form: formAt(scene.problem, sample.n) };
}

const resolved = new WeakMap<Scene, Resolved>();

/** Scenes are immutable, so each is spelled out once. */
export function resolveScene(scene: Scene): Resolved {
  const known = resolved.get(scene);
  if (known) return known;

  const rows = rowsOf(scene);
  const { holdout, axes, offset, loss } = scene;
  const heldRows = holdout
    ? chooseIndices(
        rows.length,
        Math.round(holdout.fraction * rows.length),
        new Random(holdout.seed, "holdout"),
      )
    : [];
  const indexOfRow = new Int32Array(rows.length);
  const rowOfIndex = new Int32Array(rows.length - heldRows.length);
  for (const row of heldRows) indexOfRow[row] = -1;
  for (let row = 0, index = 0; row < rows.length; row++) {
    if (indexOfRow[row] < 0) continue;
    rowOfIndex[index] = row;
    indexOfRow[row] = index++;
  }
  const points = heldRows.length > 0 ? Array.from(rowOfIndex, (row) => rows[row]) : rows;
  const problem: Problem = {
    sample: toSample(points, toKernel(axes)),
    box: kernelBoxOf(axes),
    kernel: createKernel(scene.kernel, kernelBoxOf(axes)),
    offset,
    loss,
    form: formAt(scene.problem, points.length),
  };
  const result = {
    scene,
    rows,
    points,
    rowOfIndex,
    indexOfRow,
    heldOut: heldRows.map((row) => rows[row]),
    problem,
  };
  resolved.set(scene, result);
  return result;
}
