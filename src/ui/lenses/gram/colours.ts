import { cssColour, signedImage } from "../../../charts/colour.ts";
import { formatNumber } from "../../../core/format.ts";

/** Kernel values have two colours of their own, since blue and orange are the classes. */
export const heatClass = (value: number) => (value < 0 ? "ink-confidence" : "ink-complexity");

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

/** Pixels for kernel values given row by row from the top; `largest` gets the deepest colour. */
export function heatImage(
  values: ArrayLike<number>,
  columns: number,
  largest: number,
  depth: number,
): ImageData {
  const shades = new Int8Array(values.length);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      const value = values[start + column];
      if (value !== 0)
        shades[values.length - columns - start + column] =
          Math.sign(value) * (1 + Math.round(126 * Math.min(1, Math.abs(value) / largest)));
    }
  }
  return signedImage(shades, columns, cssColour("--complexity"), cssColour("--confidence"), (strength) =>
    heatOpacity(strength, depth),
  );
}

/** A number short enough for a cell: 0.37, −12.5, 3e5. One that would round to 0 is not passed off as 0. */
export function formatCell(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e4) return value.toExponential(0).replace("+", "").replace("-", "−");
  if (size >= 1 || size === 0) return formatNumber(value);
  return size < 0.005 ? "≈0" : value.toFixed(2).replace("-", "−");
}

export const subscript = (count: number) =>
  String(count).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

/** Attributes that narrow a number too long for its cell, at the same height. */
export const squeezed = (text: string, room: number, em: number) =>
  0.6 * em * text.length > room ? { textLength: 0.86 * room, lengthAdjust: "spacingAndGlyphs" } : {};
