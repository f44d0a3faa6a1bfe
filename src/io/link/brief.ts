// A document in brief: without its defaults, and with each list of points replaced by its number.
import type { Point } from "../../core/geometry.ts";
import { isTyped, kernelSpec } from "../../core/kernels/index.ts";
import { windowAround } from "../../scene/axes.ts";
import { parseScene } from "../../scene/parse.ts";
import { recipeOf, rowsOf } from "../../scene/resolve.ts";
import type { Recipe, Scene } from "../../scene/types.ts";
import { defaultView, type Snapshot } from "../../scene/view.ts";
import type { Shared } from "../document.ts";
import { findRuns, joinRuns, type Run } from "./points.ts";

interface BriefScene {
  data: { points?: number; test?: number; runs?: Run[]; source?: unknown };
  axes?: unknown;
}
interface BriefSnapshot {
  scene: BriefScene;
  view?: { pinned?: { scene: BriefScene } };
}
export type Brief = BriefSnapshot | { slides: BriefSnapshot[] };

type Store = (points: readonly Point[]) => number;

/** Looks a list up by its number, and is told of the rows that an edited recipe expands to. */
export interface Lists {
  at(index: number): readonly Point[];
  count(rows: number): void;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What of `value` differs from `usual`; undefined if nothing does. */
function changes(value: unknown, usual: unknown): unknown {
  if (!isRecord(value) || !isRecord(usual)) return value === usual ? undefined : value;
  const kept = Object.entries(value)
    .map(([key, entry]) => [key, changes(entry, usual[key])])
    .filter(([, entry]) => entry !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function briefRecipe({ population, ...numbers }: Recipe): object {
  const like = typeof population === "string" ? population : { centres: [[0, 0, 1]] };
  return { population, ...(changes(numbers, parseScene({ data: { population: like } }).data) as object) };
}

function briefScene({ data, kernel, ...settings }: Scene, store: Store): BriefScene {
  const recipe = recipeOf(data);
  const { classes, credit } = data;
  let rows: object = recipe ? briefRecipe(recipe) : {};
  if ("points" in data) {
    const edits = recipe && findRuns(data.points, rowsOf({ data: recipe, axes: settings.axes }));
    const source = edits ? rows : undefined;
    rows = { points: store(edits?.added ?? data.points), runs: edits?.runs, source, edited: data.edited };
  }
  // The window that is left out is the recipe's, if there is one, since it must be known to draw the points.
  const centres = typeof recipe?.population === "object" ? recipe.population.centres : [];
  const box = windowAround(!recipe && "points" in data ? data.points : centres);
  const usual = parseScene({ data: { points: [] } });
  const x = { ...usual.axes.x, min: box.xMin, max: box.xMax };
  const y = { ...usual.axes.y, min: box.yMin, max: box.yMax };
  return {
    data: { ...rows, ...{ classes, credit }, test: data.test && store(data.test) },
    ...(changes(kernel, usual.kernel) !== undefined && {
      kernel: isTyped(kernel)
        ? { ...kernel, values: changes(kernel.values, {}) }
        : { type: kernel.type, ...(changes(kernel, kernelSpec(kernel.type)) as object) },
    }),
    ...(changes(settings, { ...usual, axes: { ...usual.axes, x, y } }) as object),
  };
}

export function abridge(shared: Shared, store: Store): Brief {
  const snapshot = ({ scene, view, ...rest }: Snapshot): BriefSnapshot => {
    const pinned = view.pinned && { ...view.pinned, scene: briefScene(view.pinned.scene, store) };
    return {
      scene: briefScene(scene, store),
      view: changes({ ...view, pinned }, defaultView) as BriefSnapshot["view"],
      ...(changes(rest, { caption: "" }) as object),
    };
  };
  return "slides" in shared ? { slides: shared.slides.map(snapshot) } : snapshot(shared);
}

function fullScene({ data: { points, test, runs, ...data }, ...scene }: BriefScene, lists: Lists): unknown {
  const full = { ...data, ...(test !== undefined && { test: lists.at(test) }) };
  if (points === undefined) return { ...scene, data: full };
  if (!runs) return { ...scene, data: { ...full, points: lists.at(points) } };
  const source = parseScene({ data: data.source, axes: scene.axes });
  const drawn = rowsOf(source);
  lists.count(drawn.length);
  for (const run of runs) lists.count(Array.isArray(run) ? drawn.slice(run[0], run[0] + run[1]).length : 0);
  return { ...scene, axes: source.axes, data: { ...full, points: joinRuns(runs, lists.at(points), drawn) } };
}

/** The document with its points back in place, still to be validated. */
export function expand(brief: Brief, lists: Lists): unknown {
  const snapshot = ({ scene, view, ...rest }: BriefSnapshot) => ({
    ...rest,
    scene: fullScene(scene, lists),
    view: { ...view, pinned: view?.pinned && { ...view.pinned, scene: fullScene(view.pinned.scene, lists) } },
  });
  return "slides" in brief ? { slides: brief.slides.map(snapshot) } : snapshot(brief);
}
