import type { Place } from "../../core/geometry.ts";

/** Short numbers are much quicker to write into a path, and to read back. */
export const tenths = (value: number) => Math.round(10 * value) / 10;

/** A pixel as path data, to a tenth. */
export const pixelText = ([x, y]: Place) => `${tenths(x)},${tenths(y)}`;

/** Path data for straight steps through pixels. */
export function pathThrough(pixels: readonly Place[]): string {
  return pixels.length > 0 ? `M${pixels.map(pixelText).join("L")}` : "";
}

/** Evenly spaced values as pixels, for an x scale that runs from 0 to 1. */
export function evenPixels(
  values: ArrayLike<number>,
  x: (share: number) => number,
  y: (value: number) => number,
): Place[] {
  return Array.from(values, (value, k) => [x(k / (values.length - 1)), y(value)]);
}
