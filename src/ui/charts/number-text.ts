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

/** A factor of a product that is printed too. It keeps two digits however small it is, so that they multiply out. */
export function formatFactor(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e4 || (size > 0 && size < 1e-3)) return compactNumber(value, 1);
  return formatNumber(value, size < 0.1 ? 2 : 3);
}

export const subscript = (count: number) =>
  String(count).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

/** 10, 1k, 100k, 1M, and powers of ten from there on. */
export function logTickText(value: number): string {
  if (value >= 1e9 || value < 1e-3)
    return formatNumber(value, 1).replace(/^1×/, "").replace("0.0001", "10⁻⁴");
  return value >= 1e6 ? `${value / 1e6}M` : value >= 1e3 ? `${value / 1e3}k` : formatNumber(value);
}
