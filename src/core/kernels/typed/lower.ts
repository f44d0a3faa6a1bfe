// From a formula as it was written to one in x1, x2, z1, z2, numbers and the standard operations.
import { fold } from "../../formula/evaluate.ts";
import { call, isCall, namesIn, rewrite, type Tree } from "../../formula/tree.ts";
import type { Letters } from "./types.ts";

export const coordinates = ["x1", "x2", "z1", "z2"];

const square = (tree: Tree) => call("^", tree, 2);
const squaredLength = (point: string) => call("+", square(`${point}1`), square(`${point}2`));
// Differences come first: expanding the square would cancel far from the origin.
export const squaredDistance = call("+", square(call("-", "x1", "z1")), square(call("-", "x2", "z2")));

const meanings: Record<string, Tree> = {
  pi: Math.PI,
  "x·z": call("+", call("*", "x1", "z1"), call("*", "x2", "z2")),
  "x·x": squaredLength("x"),
  "z·z": squaredLength("z"),
  "‖x‖": call("sqrt", squaredLength("x")),
  "‖z‖": call("sqrt", squaredLength("z")),
  "‖x-z‖": call("sqrt", squaredDistance),
};

const lengths = [meanings["‖x‖"], meanings["‖z‖"], meanings["‖x-z‖"]];

/** Every part without x and z becomes one number. */
export function lower(tree: Tree, values: Letters): Tree {
  return rewrite(tree, (node) => {
    if (typeof node === "string") return meanings[node] ?? values[node] ?? node;
    if (typeof node === "number") return node;
    const [a, b] = node.args;
    // A width that is not positive gives no number, and the formula is refused for that.
    const width = typeof a === "number" && a > 0 ? a : NaN;
    if (node.op === "gaussian") return call("exp", call("/", squaredDistance, -2 * width * width));
    if (node.op === "laplacian") return call("exp", call("/", meanings["‖x-z‖"], -width));
    if (node.op === "^" && b === 2 && lengths.includes(a) && isCall(a, "sqrt")) return a.args[0];
    return fold(node);
  });
}

/** The points that a lowered formula depends on. */
export function pointsOf(tree: Tree): "" | "x" | "z" | "xz" {
  const names = [...namesIn(tree)].join();
  return `${names.includes("x") ? "x" : ""}${names.includes("z") ? "z" : ""}` as const;
}

/** A lowered formula with one point in place of the other. */
export const renamed = (tree: Tree, from: "x" | "z", to: "x" | "z"): Tree =>
  rewrite(tree, (node) => (typeof node === "string" ? node.replace(from, to) : node));
