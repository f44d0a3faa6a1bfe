// Between the text in the kernel's field and the kernel that it stands for.
import { FormulaError } from "../core/formula/parse.ts";
import type { Tree } from "../core/formula/tree.ts";
import { mostFeatures, parseFeature, parseKernel } from "../core/kernels/typed/names.ts";
import { inducedBy, parametersOf } from "../core/kernels/typed/read.ts";
import type { Letters, TypedSpec } from "../core/kernels/typed/types.ts";

export interface Mistake {
  readonly message: string;
  /** The characters to mark. */
  readonly from: number;
  readonly to: number;
}

/** Features stand in one field, with commas between them. */
export const fieldTextOf = (spec: TypedSpec): string =>
  spec.type === "formula" ? spec.formula : spec.features.join(", ");

/** The parts between commas that lie outside all brackets, each with its position. */
function splitList(text: string): { part: string; start: number }[] {
  const starts = [0];
  for (let at = 0, depth = 0; at < text.length; at++) {
    depth += Number("([{<⟨".includes(text[at])) - Number(")]}>⟩".includes(text[at]));
    if (text[at] === "," && depth <= 0) starts.push(at + 1);
  }
  return starts.map((start, k) => ({ start, part: text.slice(start, (starts[k + 1] ?? Infinity) - 1) }));
}

/** A list may be written as a book prints it, "ψ(x) = (x1, x2)". That frame is blanked, so that positions hold. */
function withoutFrame(text: string): string {
  const bare = text.replace(/^\s*(ψ|φ|ϕ|psi|phi)\s*\(x\)\s*=/i, (head) => " ".repeat(head.length));
  const inside = bare.replace(/^(\s*)[([](.*)[)\]](\s*)$/s, "$1 $2 $3");
  return inside !== bare && splitList(bare).length === 1 && splitList(inside).length > 1 ? inside : bare;
}

function readFeatures(text: string): { features: string[]; tree: Tree } {
  const parts = splitList(withoutFrame(text));
  if (parts.length > mostFeatures)
    throw new FormulaError(
      `A map may have at most ${mostFeatures} features.`,
      parts[mostFeatures].start,
      text.length,
    );
  const trees = parts.map(({ part, start }) => {
    try {
      return parseFeature(part);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      const message = part.trim() ? error.message : "A feature is missing here.";
      throw new FormulaError(message, start + error.from, start + error.to);
    }
  });
  return { features: parts.map(({ part }) => part.trim()), tree: inducedBy(trees) };
}

/** The kernel that a field's text stands for. A letter keeps its value from `known`, and a new one gets a start. */
export function readDraft(type: TypedSpec["type"], text: string, known: Letters): TypedSpec | Mistake {
  const valuesIn = (tree: Tree) =>
    Object.fromEntries(
      Object.entries(parametersOf(tree)).map(([letter, { initial }]) => [letter, known[letter] ?? initial]),
    );
  try {
    if (type === "formula") return { type, formula: text, values: valuesIn(parseKernel(text)) };
    const { features, tree } = readFeatures(text);
    return { type, features, values: valuesIn(tree) };
  } catch (error) {
    if (error instanceof FormulaError) return { message: error.message, from: error.from, to: error.to };
    throw error;
  }
}
