/** A formula as plain data: a number, a name, or an operation on formulas. */
export type Tree = number | string | Call;

/** `op` is one of + - * / ^, `neg` for a leading minus, or a function's name. */
export interface Call {
  readonly op: string;
  readonly args: readonly Tree[];
}

export const call = (op: string, ...args: Tree[]): Call => ({ op, args });

export const isCall = (tree: Tree, ...ops: string[]): tree is Call =>
  typeof tree === "object" && ops.includes(tree.op);

/** Equal for equal trees. */
export const keyOf = (tree: Tree): string => JSON.stringify(tree);

/** Each name once, in the order of writing. */
export function namesIn(tree: Tree, found = new Set<string>()): Set<string> {
  if (typeof tree === "string") found.add(tree);
  else if (typeof tree === "object") for (const arg of tree.args) namesIn(arg, found);
  return found;
}

/** Rebuilds a tree from its leaves up. */
export function rewrite(tree: Tree, change: (node: Tree) => Tree): Tree {
  return change(
    typeof tree === "object" ? { op: tree.op, args: tree.args.map((arg) => rewrite(arg, change)) } : tree,
  );
}

/** The terms of a sum, each with its minus sign if it has one. */
export function termsOf(tree: Tree, negated = false): Tree[] {
  if (isCall(tree, "neg")) return termsOf(tree.args[0], !negated);
  if (!isCall(tree, "+", "-")) return [negated ? call("neg", tree) : tree];
  return [...termsOf(tree.args[0], negated), ...termsOf(tree.args[1], negated !== (tree.op === "-"))];
}

export function sumOf(terms: readonly Tree[]): Tree {
  if (terms.length === 0) return 0;
  return terms.reduce((sum, term) =>
    isCall(term, "neg") ? call("-", sum, term.args[0]) : call("+", sum, term),
  );
}

export function productOf(factors: readonly Tree[]): Tree {
  return factors.length === 0 ? 1 : factors.reduce((product, factor) => call("*", product, factor));
}
