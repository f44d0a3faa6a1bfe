import { contains, type Place } from "../../core/geometry.ts";
import { Random } from "../../core/random.ts";
import { windowOf } from "../../scene/axes.ts";
import { addPoints, removePoints, snap } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import type { Actions } from "../../workbench/workbench.ts";
import type { Pixel, PlaneGeometry } from "./geometry.ts";

/** Pixels. */
const brushRadius = { spray: 30, erase: 16 };

/** The rows within so many pixels, nearest first. */
export function rowsNear(
  scene: Scene,
  { x, y, placeAt }: PlaneGeometry,
  pixel: Pixel,
  reach: number,
): number[] {
  const [placeX, placeY] = placeAt(pixel);
  const perUnit = (scale: typeof x) =>
    (scale.range()[1] - scale.range()[0]) / (scale.domain()[1] - scale.domain()[0]);
  const [acrossX, acrossY] = [perUnit(x), perUnit(y)];
  const rows = rowsOf(scene);
  const near: [row: number, squaredDistance: number][] = [];
  for (let row = 0; row < rows.length; row++) {
    const squared = ((rows[row][0] - placeX) * acrossX) ** 2 + ((rows[row][1] - placeY) * acrossY) ** 2;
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
    .filter((place) => contains(windowOf(scene.axes), ...place));
}

/** What the chosen tool does at one place, whether a pointer or the keyboard brought it there. */
export function applyTool(
  { getState, editPoints, select, setView }: Actions,
  plane: PlaneGeometry,
  pixel: Pixel,
  reach: number,
  gesture?: string,
): void {
  const { tool, brush, scene } = getState();
  switch (tool) {
    case "add":
      return editPoints((current) => addPoints(current, [plane.placeAt(pixel)], brush));
    case "select":
      return select(rowsNear(scene, plane, pixel, reach)[0] ?? null);
    case "spray":
      return editPoints((current) => addPoints(current, sprayedPlaces(scene, plane, pixel), brush), {
        gesture,
      });
    case "erase":
      return editPoints(
        (current) => removePoints(current, rowsNear(scene, plane, pixel, Math.max(reach, brushRadius.erase))),
        { gesture },
      );
    case "probe":
      return setView({ probe: snap(scene.axes, plane.placeAt(pixel)) });
  }
}
