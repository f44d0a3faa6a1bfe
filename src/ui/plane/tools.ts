import { clampInto, contains, type Place } from "../../core/geometry.ts";
import { Random } from "../../core/random.ts";
import { addPoints, removePoints, snap } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import type { Snapshot } from "../../scene/view.ts";
import { readOption } from "../../workbench/option.ts";
import type { Actions } from "../../workbench/workbench.ts";
import type { Pixel, PlaneGeometry } from "./geometry.ts";
import { paperOptions } from "./options.ts";
import { onGrid } from "./paper.ts";

/** Pixels. */
const brushRadius = { spray: 30, erase: 16 };

/** The rows within so many pixels of a pixel, or of the straight stroke that led to it, nearest first. */
export function rowsNear(
  scene: Scene,
  { x, y, placeAt }: PlaneGeometry,
  pixel: Pixel,
  reach: number,
  from = pixel,
): number[] {
  const [[placeX, placeY], [fromX, fromY]] = [placeAt(pixel), placeAt(from)];
  const perUnit = (scale: typeof x) =>
    (scale.range()[1] - scale.range()[0]) / (scale.domain()[1] - scale.domain()[0]);
  const [acrossX, acrossY] = [perUnit(x), perUnit(y)];
  const [backX, backY] = [(fromX - placeX) * acrossX, (fromY - placeY) * acrossY];
  const length = backX ** 2 + backY ** 2;
  const rows = rowsOf(scene);
  const near: [row: number, squaredDistance: number][] = [];
  for (let row = 0; row < rows.length; row++) {
    const dx = (rows[row][0] - placeX) * acrossX;
    const dy = (rows[row][1] - placeY) * acrossY;
    const along = length && Math.min(1, Math.max(0, (dx * backX + dy * backY) / length));
    const squared = (dx - along * backX) ** 2 + (dy - along * backY) ** 2;
    if (squared <= reach * reach) near.push([row, squared]);
  }
  // Of points at one place, the last is drawn on top.
  return near.sort((a, b) => a[1] - b[1] || b[0] - a[0]).map(([row]) => row);
}

function sprayedPlaces(scene: Scene, plane: PlaneGeometry, { left, top }: Pixel): Place[] {
  const random = new Random(rowsOf(scene).length, "spray");
  const spread = brushRadius.spray / 2;
  return [random.normalPair(), random.normalPair()]
    .map(([dx, dy]) => plane.placeAt({ left: left + spread * dx, top: top + spread * dy }))
    .filter((place) => contains(plane.box, ...place));
}

export const isSnapping = (shown: Snapshot) => readOption(shown.view, paperOptions(shown).snap);

/** Where a point aimed at a pixel lands: in the part on show, and on the grid unless it is `free` of it. */
export function aim({ placeAt, box, steps }: PlaneGeometry, pixel: Pixel, free: boolean): Place {
  const [x, y] = clampInto(box, ...placeAt(pixel));
  return free ? [x, y] : [onGrid(x, steps[0], box.xMin, box.xMax), onGrid(y, steps[1], box.yMin, box.yMax)];
}

export interface Stroke {
  /** Pixels: how near a point must be to be selected or erased. */
  readonly reach: number;
  /** Where a brush has come from. */
  readonly from?: Pixel;
  /** Shift is held, which leaves the grid. */
  readonly free?: boolean;
  readonly gesture?: string;
}

/** The row to select among those near: the nearest, or the next at the very same place if that is selected already. */
function rowToSelect({ scene, view }: Snapshot, near: readonly number[]): number | null {
  const rows = rowsOf(scene);
  const pile = near.filter((row) => rows[row][0] === rows[near[0]][0] && rows[row][1] === rows[near[0]][1]);
  return pile[(pile.indexOf(view.selected ?? -1) + 1) % pile.length] ?? null;
}

/** What the chosen tool does at one place, whether a pointer or the keyboard brought it there. */
export function applyTool(
  { getState, editPoints, select, setView }: Pick<Actions, "getState" | "editPoints" | "select" | "setView">,
  plane: PlaneGeometry,
  pixel: Pixel,
  { reach, from, free = false, gesture }: Stroke,
): void {
  const state = getState();
  const { tool, brush, scene } = state;
  const { zoom } = plane;
  const place = snap(scene.axes, aim(plane, pixel, free || !isSnapping(state)), zoom);
  switch (tool) {
    case "add": {
      // A point that is pressed, or that the new one would lie on, is selected.
      const landing = { left: plane.x(place[0]), top: plane.y(place[1]) };
      const under = [pixel, landing].flatMap((at) => rowsNear(scene, plane, at, (plane.radius * reach) / 10));
      select(rowToSelect(state, [...new Set(under)]));
      if (under.length === 0) editPoints((current) => addPoints(current, [place], brush, zoom));
      return;
    }
    case "select":
      return select(rowToSelect(state, rowsNear(scene, plane, pixel, reach)));
    case "spray":
      return editPoints((current) => addPoints(current, sprayedPlaces(scene, plane, pixel), brush, zoom), {
        gesture,
      });
    case "erase": {
      const doomed = rowsNear(scene, plane, pixel, Math.max(reach, brushRadius.erase), from);
      return editPoints((current) => removePoints(current, doomed), { gesture });
    }
    case "probe":
      return setView({ probe: place });
  }
}
