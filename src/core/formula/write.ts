// Writes a tree as plain text, TeX or NumPy. Only numbers, operations and the caller's own spellings go out.
import { isCall, type Tree } from "./tree.ts";

/** How tightly a piece holds together: a looser one needs brackets inside a tighter one. */
const [sum, product, power, atom] = [1, 2, 3, 4];

type Piece = readonly [text: string, tightness: number];

/** A name's spelling. One that looks like a product, as x·z does, is bracketed under a power. */
export type Spelling = (name: string) => string | { readonly product: string };

interface Style {
  number(value: number): Piece;
  bracket(text: string): string;
  times(left: string, right: string): string;
  /** Left out, or inside a fraction or an exponent, a quotient is written with a slash. */
  fraction?(above: string, below: string): string;
  power(base: string, exponent: Piece): string;
  apply(op: string, args: string[]): string;
}

function write(root: Tree, style: Style, spell: Spelling): string {
  const held = ([text, tightness]: Piece, least: number) => (tightness < least ? style.bracket(text) : text);

  function piece(tree: Tree, isSmall: boolean): Piece {
    if (typeof tree === "number") return tree < 0 ? [`-${style.number(-tree)[0]}`, sum] : style.number(tree);
    if (typeof tree === "string") {
      const spelling = spell(tree);
      return typeof spelling === "string" ? [spelling, atom] : [spelling.product, power];
    }
    const { op, args } = tree;
    const stacks = op === "/" && !isSmall;
    const parts = args.map((arg, k) => piece(arg, isSmall || stacks || (op === "^" && k === 1)));
    const [a, b] = parts;
    if (op === "neg") return [`-${held(a, product)}`, sum];
    if (op === "+" || op === "-") return [`${a[0]} ${op} ${held(b, product)}`, sum];
    if (op === "^") return [style.power(held(a, atom), b), power];
    if (stacks && style.fraction) return [style.fraction(a[0], b[0]), power];
    if (op === "/") return [`${held(a, product)} / ${held(b, power)}`, product];
    // After a slash, a factor without a sign would seem to be part of the divisor.
    const afterSlash = style.fraction && isCall(args[0], "/");
    if (op === "*") return [style.times(held(a, afterSlash ? power : product), held(b, power)), product];
    return [
      style.apply(
        op,
        parts.map(([text]) => text),
      ),
      atom,
    ];
  }

  return piece(root, false)[0];
}

const inline = (raise: string, number: (value: number) => string, apply: (op: string) => string): Style => ({
  number: (value) => [number(value), atom],
  bracket: (text) => `(${text})`,
  times: (left, right) => `${left} * ${right}`,
  power: (base, [text, tightness]) => base + raise + (tightness < atom ? `(${text})` : text),
  apply: (op, args) => `${apply(op)}(${args.join(", ")})`,
});

/** Text that parses to the same tree. */
export const writeText = (tree: Tree, spell: Spelling): string =>
  write(tree, inline("^", String, String), spell);

/** Python's whole numbers have no limit, so that 9**9**9 would never finish. */
const float = (value: number) =>
  String(value).replace(/^\d+$/, "$&.0").replace("Infinity", "np.inf").replace("NaN", "np.nan");

/** For a tree of standard operations. */
export const writeNumpy = (tree: Tree, spell: Spelling): string =>
  write(
    tree,
    inline("**", float, (op) => `np.${op.replace(/^(min|max)$/, "$1imum")}`),
    spell,
  );

/** Brackets grow only around a fraction: a grown pair cannot break across lines. */
const texBracket = (text: string) => (text.includes("\\dfrac") ? `\\left(${text}\\right)` : `(${text})`);

const tex: Style = {
  number(value) {
    const [digits, exponent] = String(value).split("e");
    if (!exponent) return [digits, atom];
    return [`${digits === "1" ? "" : `${digits} \\times `}10^{${Number(exponent)}}`, power];
  },
  bracket: texBracket,
  times: (left, right) => (/^(\d|\\dfrac)/.test(right) ? `${left} \\times ${right}` : `${left}\\, ${right}`),
  fraction: (above, below) => `\\dfrac{${above}}{${below}}`,
  power: (base, [exponent]) => `${base}^{${exponent}}`,
  apply(op, args) {
    if (op === "sqrt") return `{\\sqrt{${args[0]}}}`;
    if (op === "abs") return `\\lvert ${args[0]} \\rvert`;
    return `\\mathrm{${op}}${texBracket(args.join(", "))}`;
  },
};

export const writeTex = (tree: Tree, spell: Spelling): string => write(tree, tex, spell);
