import type { Label, Point } from "../core/geometry.ts";
import type { Scene } from "../scene/types.ts";

/** A scene on its way to a worker. Thousands of small arrays are slow to clone, and one typed array is not. */
export interface WireScene {
  readonly rest: Scene;
  readonly points: Float64Array | null;
}

export function toWire(scene: Scene): WireScene {
  if (!("points" in scene.data)) return { rest: scene, points: null };
  const rows = scene.data.points;
  const points = new Float64Array(3 * rows.length);
  for (let i = 0; i < rows.length; i++) {
    points[3 * i] = rows[i][0];
    points[3 * i + 1] = rows[i][1];
    points[3 * i + 2] = rows[i][2];
  }
  return { rest: { ...scene, data: { ...scene.data, points: [] } }, points };
}

export function fromWire({ rest, points: flat }: WireScene): Scene {
  if (!flat) return rest;
  const points = Array.from({ length: flat.length / 3 }, (_, i): Point => [
    flat[3 * i],
    flat[3 * i + 1],
    flat[3 * i + 2] as Label,
  ]);
  return { ...rest, data: { ...rest.data, points } };
}
