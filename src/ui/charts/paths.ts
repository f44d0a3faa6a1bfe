// Path data, written by d3. Pixels are rounded to a tenth: short numbers are much quicker to write, and to read back.
import { curveLinear, line, pathRound, type CurveFactory } from "d3";
import type { Place } from "../../core/geometry.ts";

/** One path through several runs of pixels. */
export function linesPath(lines: readonly (readonly Place[])[], curve: CurveFactory = curveLinear): string {
  const path = pathRound(1);
  const draw = line<Place>()
    .curve(curve)
    .context(path as unknown as CanvasRenderingContext2D);
  for (const pixels of lines) draw(pixels);
  return path.toString();
}

export const pathThrough = (pixels: readonly Place[], curve?: CurveFactory) => linesPath([pixels], curve);

/** One path of many bars. */
export function barsPath(
  bars: readonly (readonly [centre: number, from: number, to: number])[],
  width: number,
) {
  const path = pathRound(2);
  for (const [centre, from, to] of bars) path.rect(centre - width / 2, from, width, to - from);
  return path.toString();
}

/** A plus sign around (0, 0). */
export const crossPath = (arm: number) =>
  linesPath([[-arm, arm].map((x): Place => [x, 0]), [-arm, arm].map((y): Place => [0, y])]);

/** Evenly spaced values as places, with x from 0 to 1. */
export const evenly = (values: ArrayLike<number>) =>
  Array.from(values, (value, k): Place => [k / (values.length - 1), value]);
