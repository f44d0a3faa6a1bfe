import type { Point } from "../../core/geometry.ts";
import { leastBy } from "../../core/risk/numerics.ts";
import type { Pixel, PlaneGeometry } from "./geometry.ts";

/** Directions from a mark, the best first. */
export type Sides = readonly (readonly [across: number, down: number])[];

/** The centre for a label beside a mark: inside the plane, and over as few points as can be. */
export function clearSpot(
  { x, y, em, radius, width, height }: PlaneGeometry,
  points: readonly Point[],
  mark: Pixel,
  text: string,
  sides: Sides,
): Pixel {
  const [halfWidth, halfHeight] = [0.27 * text.length * em, 0.6 * em];
  const spots = [0.9, 1.8].flatMap((gap) =>
    sides.map(([across, down]) => ({
      left: mark.left + across * (halfWidth + gap * em),
      top: mark.top + down * (halfHeight + gap * em),
    })),
  );
  // In a crowd every spot is covered, and counting would only slow a drag.
  const pixels = points.length > 2000 ? [] : points.map((point) => [x(point[0]), y(point[1])]);
  return leastBy(spots, ({ left, top }) =>
    Math.min(left, width - left) < halfWidth || Math.min(top, height - top) < halfHeight
      ? Infinity
      : pixels.filter(
          ([u, v]) =>
            Math.abs(u - left) < halfWidth + 2 * radius && Math.abs(v - top) < halfHeight + 2 * radius,
        ).length,
  );
}
