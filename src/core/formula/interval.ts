// Interval arithmetic: bounds on a formula that hold wherever its names lie within theirs.
import { operations } from "./evaluate.ts";
import type { Tree } from "./tree.ts";

export type Interval = readonly [low: number, high: number];

const everything: Interval = [-Infinity, Infinity];

const hull = (...values: number[]): Interval => [Math.min(...values), Math.max(...values)];

/** For an operation that is monotone in each argument, the extremes lie at the corners. */
const corners =
  (op: string) =>
  (a: Interval, b: Interval): Interval => {
    const operation = operations[op];
    if (b[0] === b[1]) return hull(operation(a[0], b[0]), operation(a[1], b[0]));
    return hull(operation(a[0], b[0]), operation(a[0], b[1]), operation(a[1], b[0]), operation(a[1], b[1]));
  };

const holdsZero = ([low, high]: Interval) => low <= 0 && high >= 0;
const absolute = (range: Interval): Interval =>
  hull(Math.abs(range[0]), Math.abs(range[1]), holdsZero(range) ? 0 : Math.abs(range[0]));
/** Where a root or a logarithm has a value. */
const notNegative = ([low, high]: Interval): Interval => [Math.max(0, low), high];

function power(base: Interval, exponent: Interval): Interval {
  if (exponent[0] !== exponent[1] || !Number.isInteger(exponent[0]))
    return corners("^")(notNegative(base), exponent);
  if (exponent[0] < 0 && holdsZero(base)) return everything;
  return corners("^")(exponent[0] % 2 === 0 ? absolute(base) : base, exponent);
}

/** A sine or cosine, whose crests lie at `crest` + 2πk. */
const wave =
  (op: string, crest: number) =>
  ([low, high]: Interval): Interval => {
    const reaches = (phase: number) =>
      Math.ceil((low - phase) / (2 * Math.PI)) <= (high - phase) / (2 * Math.PI);
    const [least, most] = hull(operations[op](low, 0), operations[op](high, 0));
    return [reaches(crest + Math.PI) ? -1 : least, reaches(crest) ? 1 : most];
  };

const rules: Record<string, (a: Interval, b: Interval) => Interval> = {
  ...Object.fromEntries(Object.keys(operations).map((op) => [op, corners(op)])),
  "/": (a, b) => (holdsZero(b) ? everything : corners("/")(a, b)),
  "^": power,
  abs: absolute,
  log: (a, b) => corners("log")(notNegative(a), b),
  sqrt: (a, b) => corners("sqrt")(notNegative(a), b),
  sin: wave("sin", Math.PI / 2),
  cos: wave("cos", 0),
};

/** Each operation's result is widened by the share `rounding`, so that a few ε also cover the computer's errors. */
export function rangeOf(tree: Tree, ranges: Readonly<Record<string, Interval>>, rounding = 0): Interval {
  if (typeof tree === "number") return [tree, tree];
  if (typeof tree === "string") return ranges[tree];
  const [a, b = 0] = tree.args;
  const [low, high] = rules[tree.op](rangeOf(a, ranges, rounding), rangeOf(b, ranges, rounding));
  if (Number.isNaN(low) || Number.isNaN(high)) return everything;
  return [low * (1 - Math.sign(low) * rounding), high * (1 + Math.sign(high) * rounding)];
}
