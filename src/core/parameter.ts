/** A number that users set. Validation, sliders and command-line flags all follow from this one declaration. */
export interface Parameter {
  readonly title: string;
  /** TeX. */
  readonly symbol: string;
  readonly meaning: string;
  readonly initial: number;
  /** What a scene may hold, both ends included. */
  readonly range: readonly [min: number, max: number];
  /** The part of the range that the slider covers; the rest can be typed. */
  readonly slider: readonly [min: number, max: number];
  readonly logarithmic?: boolean;
  readonly integer?: boolean;
}

const plain = (bound: number) =>
  bound !== 0 && (Math.abs(bound) < 1e-4 || Math.abs(bound) >= 1e12)
    ? bound.toExponential().replace("+", "")
    : bound.toLocaleString("en-US", { maximumFractionDigits: 6 });

/** What the parameter must be, to follow the words "must be". */
export function requirement({ range, integer }: Pick<Parameter, "range" | "integer">): string {
  return `a ${integer ? "whole " : ""}number from ${plain(range[0])} to ${plain(range[1])}`;
}

export function accepts(
  { range, integer }: Pick<Parameter, "range" | "integer">,
  value: unknown,
): value is number {
  return (
    typeof value === "number" &&
    value >= range[0] &&
    value <= range[1] &&
    (!integer || Number.isInteger(value))
  );
}
