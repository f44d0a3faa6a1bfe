/** A value as a slider's box shows it, which can be typed back in. */
export function writeNumber(value: number, integer = false): string {
  if (integer) return value.toLocaleString("en-US");
  const rounded = Number(value.toPrecision(3));
  return rounded !== 0 && (Math.abs(rounded) < 1e-4 || Math.abs(rounded) >= 1e6)
    ? rounded.toExponential().replace("+", "")
    : String(rounded);
}

/** Reads what was typed. In a whole number a comma groups thousands; in any other it is a decimal point. */
export function readNumber(typed: string, integer = false): number {
  const text = typed.replace(/\s/g, "").replace(/−/g, "-");
  if (text === "") return NaN;
  return Number(integer ? text.replace(/,(?=\d{3}(\D|$))/g, "") : text.replace(",", "."));
}
