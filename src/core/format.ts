const minus = (text: string) => text.replace(/^-/, "−");
const superscript = (power: number) =>
  String(power).replace(/./g, (c) => (c === "-" ? "⁻" : "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(c)]));
const grouped = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });

/** A number for reading, to so many significant digits: 0.0541, 6.44, 25,000, 1.2×10⁻⁷. */
export function formatNumber(value: number | null, digits = 3): string {
  if (value === null || Number.isNaN(value)) return "unknown";
  const size = Math.abs(value);
  if (size > 1e300) return "astronomically large";
  if (size === 0) return "0";
  if (size < 1e-4 || size >= 1e7) {
    const [mantissa, power] = value.toExponential(digits - 1).split("e");
    return `${minus(String(Number(mantissa)))}×10${superscript(Number(power))}`;
  }
  if (size >= 10 ** digits) return minus(grouped.format(value));
  return minus(String(Number(value.toPrecision(digits))));
}

export function formatCount(count: number): string {
  return grouped.format(count);
}

/** "1 point", "1,200 points". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export function formatPercent(fraction: number | null, digits = 2): string {
  return fraction === null ? "unknown" : `${formatNumber(100 * fraction, digits)}%`;
}

/** Rounds towards +∞ at so many significant digits: a printed upper bound must still be one. */
export function roundUp(value: number, digits = 3): number {
  if (value === 0 || Math.abs(value) > 1e300 || Math.abs(value) < 1e-300) return value;
  const unit = 10 ** Math.min(0, Math.floor(Math.log10(Math.abs(value))) - digits + 1);
  const step = Math.abs(value) >= 1e7 ? 10 ** (Math.floor(Math.log10(Math.abs(value))) - digits + 1) : unit;
  return Number((Math.ceil(value / step - 1e-9) * step).toPrecision(12));
}

/** Two digits of a number of points, rounded so that they still are enough. */
export function formatEnough(count: number): string {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1);
  return formatNumber(Math.ceil(count / unit) * unit);
}

/** A point on its margin has a loss of rounding error, whose digits mean nothing. */
export function formatLoss(loss: number | null, digits?: number): string {
  return loss !== null && loss > 0 && loss < 1e-9 ? "≈ 0" : formatNumber(loss, digits);
}
