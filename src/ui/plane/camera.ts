// The part of the window that is on show. It belongs to the view, so no result depends on it.
import { clampInto, type Box, type Place } from "../../core/geometry.ts";
import { windowOf } from "../../scene/axes.ts";
import { snap } from "../../scene/point-edits.ts";
import type { Axes } from "../../scene/types.ts";
import type { Snapshot } from "../../scene/view.ts";
import { readOption, type Option } from "../../workbench/option.ts";

/** The zoom, the x and y of the centre, and perhaps the window that it was set in. Null shows the whole window. */
export type Camera = readonly number[] | null;

export const mostZoom = 100;

export const cameraOption: Option<Camera> = {
  key: "plane.camera",
  initial: null,
  accepts: (value): value is Camera =>
    Array.isArray(value) && value.length >= 3 && value[0] > 1 && value[0] <= mostZoom,
};

const edgesOf = ({ x, y }: Axes) => [x.min, x.max, y.min, y.max];

/** A camera that was set in another window would hide the points of this one. */
export function cameraOf({ scene, view }: Snapshot): Camera {
  const camera = readOption(view, cameraOption);
  return camera?.slice(3).every((edge, i) => edge === edgesOf(scene.axes)[i]) ? camera : null;
}

/** Rounded, to be short in a link. */
export function lookAt(axes: Axes, centre: Place, wanted: number): Camera {
  const zoom = Number(Math.min(mostZoom, wanted).toPrecision(4));
  return zoom > 1 ? [zoom, ...snap(axes, centre, 10 * zoom), ...edgesOf(axes)] : null;
}

/** What a camera shows, in the user's units. It stops at the window's edges. */
export function boxInView(axes: Axes, camera: Camera): Box {
  const whole = windowOf(axes);
  if (!camera) return whole;
  const { xMin, xMax, yMin, yMax } = whole;
  const [dx, dy] = [(xMax - xMin) / (2 * camera[0]), (yMax - yMin) / (2 * camera[0])];
  const centres = { xMin: xMin + dx, xMax: xMax - dx, yMin: yMin + dy, yMax: yMax - dy };
  const [x, y] = clampInto(centres, camera[1], camera[2]);
  return { xMin: x - dx, xMax: x + dx, yMin: y - dy, yMax: y + dy };
}
