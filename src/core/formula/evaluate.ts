// Evaluates a tree through closures. No text is ever run as code.
import type { Tree } from "./tree.ts";

/** Small whole powers are products, which is quicker than Math.pow. */
export function raise(base: number, exponent: number): number {
  if (!(Number.isInteger(exponent) && exponent >= 1 && exponent <= 10)) return base ** exponent;
  let power = base;
  for (let k = 1; k < exponent; k++) power *= base;
  return power;
}

/** The standard operations. One that takes a single argument ignores the second. */
export const operations: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": raise,
  neg: (a) => -a,
  exp: Math.exp,
  log: Math.log,
  sqrt: Math.sqrt,
  abs: Math.abs,
  sin: Math.sin,
  cos: Math.cos,
  tanh: Math.tanh,
  min: Math.min,
  max: Math.max,
};

/** The tree as a function of its names' values, which come in the order of `names`. */
export function compile(tree: Tree, names: readonly string[]): (values: ArrayLike<number>) => number {
  if (typeof tree === "number") return () => tree;
  if (typeof tree === "string") {
    const index = names.indexOf(tree);
    return (values) => values[index];
  }
  const operation = operations[tree.op];
  const [a, b] = tree.args.map((arg) => compile(arg, names));
  return tree.args.length === 1
    ? (values) => operation(a(values), 0)
    : (values) => operation(a(values), b(values));
}

/** An operation on numbers becomes its result. For use with `rewrite`. */
export function fold(node: Tree): Tree {
  if (typeof node !== "object") return node;
  const [a, b = 0] = node.args;
  return typeof a === "number" && typeof b === "number" ? operations[node.op](a, b) : node;
}
