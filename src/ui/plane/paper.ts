// Graph paper: the spacing of the grid, snapping to it, and the shape that the plane is drawn in.
import { isOnLine } from "../../scene/axes.ts";
import type { Snapshot } from "../../scene/view.ts";
import { readOption } from "../../workbench/option.ts";
import { planeOptions } from "./options.ts";

/** The least of …, 0.1, 0.5, 1, 5, 10, … that is at least so large. Every round tick is a multiple of a smaller one. */
export function gridStep(least: number): number {
  const power = Math.floor(Math.log10(least));
  return [1, 5, 10].map((digits) => Number(`${digits}e${power}`)).find((step) => step >= least) ?? least;
}

/** The multiple of the step that is nearest to a value and lies in the range. */
export function onGrid(value: number, step: number, min: number, max: number): number {
  const [first, last] = [Math.ceil(min / step - 1e-9), Math.floor(max / step + 1e-9)];
  return Number((Math.min(last, Math.max(first, Math.round(value / step))) * step).toPrecision(15));
}

/** Past this ratio of its sides, an unscaled window is a thin strip. */
const thinnest = 4;

const ratioOf = ({ scene: { axes } }: Pick<Snapshot, "scene">) =>
  (axes.x.max - axes.x.min) / (axes.y.max - axes.y.min);

export function isThin({ scene }: Pick<Snapshot, "scene">): boolean {
  const ratio = ratioOf({ scene });
  return scene.axes.scale === "none" && Math.max(ratio, 1 / ratio) > thinnest && !isOnLine(scene);
}

/** Whether one axis is drawn longer than the kernel sees it, so that right angles do not look right. */
export const isStretched = (shown: Snapshot) => isThin(shown) && readOption(shown.view, planeOptions.stretch);

/** The plane's width over its height. Unscaled axes get the same pixels per unit, unless they are stretched. */
export function aspectOf(shown: Snapshot): number {
  if (isOnLine(shown.scene)) return 1.2;
  return shown.scene.axes.scale === "square" || isStretched(shown) ? 1 : ratioOf(shown);
}
