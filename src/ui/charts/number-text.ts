import { formatNumber } from "../../core/format.ts";

/** In the form 2e5, where there is no room for 2×10⁵. */
export const compactNumber = (value: number, decimals: number) =>
  value
    .toExponential(decimals)
    .replace(/\.0|\+/g, "")
    .replaceAll("-", "−");

export const tickText = (value: number) =>
  Math.abs(value) >= 1e4 || (value !== 0 && Math.abs(value) < 0.01)
    ? compactNumber(value, 1)
    : formatNumber(value);

/** A number short enough for a cell: 0.37, −12.5, 3e5. One that would round to 0 is not passed off as 0. */
export function formatCell(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e4) return compactNumber(value, 0);
  if (size >= 1 || size === 0) return formatNumber(value);
  return size < 0.005 ? "≈0" : value.toFixed(2).replace("-", "−");
}

export const subscript = (count: number) =>
  String(count).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

/** Attributes that narrow a number too long for its cell, at the same height. */
export const squeezed = (text: string, room: number, em: number) =>
  0.6 * em * text.length > room ? { textLength: 0.86 * room, lengthAdjust: "spacingAndGlyphs" } : {};
