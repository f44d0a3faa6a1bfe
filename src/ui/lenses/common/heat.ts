/** Kernel values have two colours of their own, since blue and orange are the classes. */
export const heatClass = (value: number) => (value < 0 ? "ink-opposed" : "ink-similar");

/** The opacity of the largest value: full, or pale enough to print numbers and draw points on. */
export const depths = { full: 1, pale: 0.5 };

export const largestOf = (values: Iterable<number>) => {
  let largest = 0;
  for (const value of values) largest = Math.max(largest, Math.abs(value));
  return largest;
};

/** Only an exact 0 is left blank, so that a sparse matrix can be told from one with small entries. */
export const heatOpacity = (strength: number, depth: number) =>
  strength === 0 ? 0 : 0.09 + (depth - 0.09) * Math.abs(strength);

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
