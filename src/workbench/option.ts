import type { OptionValue, View } from "../scene/view.ts";

/** A display switch that travels in links. Links come from anywhere, so a value that does not fit reads as the default. */
export interface Option<Value extends OptionValue> {
  readonly key: string;
  readonly initial: Value;
  readonly accepts: (value: unknown) => value is Value;
}

export const option = {
  flag: (key: string, initial = false): Option<boolean> => ({
    key,
    initial,
    accepts: (value) => typeof value === "boolean",
  }),
  /** The first choice is the default. */
  choice: <const Choice extends string>(key: string, choices: readonly Choice[]): Option<Choice> => ({
    key,
    initial: choices[0],
    accepts: (value): value is Choice => choices.includes(value as Choice),
  }),
  number: (key: string, initial: number, min: number, max: number): Option<number> => ({
    key,
    initial,
    accepts: (value): value is number => typeof value === "number" && value >= min && value <= max,
  }),
  /** So many numbers, such as a place; null until set. */
  numbers: (key: string, length: number): Option<readonly number[] | null> => ({
    key,
    initial: null,
    accepts: (value): value is readonly number[] => Array.isArray(value) && value.length === length,
  }),
};

export function readOption<Value extends OptionValue>(
  view: View,
  { key, initial, accepts }: Option<Value>,
): Value {
  const value = view.options[key];
  return accepts(value) ? value : initial;
}
