import { max } from "d3";
/** Kernel values have two colours of their own, since blue and orange are the classes. */
export const heatClass = (value: number) => (value < 0 ? "ink-opposed" : "ink-similar");

export const largestOf = (values: Iterable<number>) => max(values, (value) => Math.abs(value)) ?? 0;

/**
 * Only an exact 0 is left blank, so that a sparse matrix can be told from one with small entries.
 * Pale colours leave room to print numbers and draw points on them.
 */
export const heatOpacity = (strength: number, pale?: boolean) =>
  strength === 0 ? 0 : 0.09 + (pale ? 0.41 : 0.91) * Math.abs(strength);

/** Shades for kernel values given row by row from the top; `largest` gets the deepest colour. */
export function heatShades(values: ArrayLike<number>, columns: number, largest: number): Int8Array {
  const shades = new Int8Array(values.length);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      const value = values[start + column];
      if (value !== 0)
        shades[values.length - columns - start + column] =
          Math.sign(value) * (1 + Math.round(126 * Math.min(1, Math.abs(value) / largest)));
    }
  }
  return shades;
}
