// A worked solution is written once, in plain Unicode, and typeset from that.
import { formatNumber } from "../../core/format.ts";
import { isExact, signed, valueOf, type Fraction, type Real } from "../../core/optimum/real.ts";

const subscripts = "₀₁₂₃₄₅₆₇₈₉";
const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const subscript = (count: number) =>
  String(count).replace(/\d/g, (digit) => subscripts[Number(digit)]);
export const superscript = (count: number) =>
  String(count).replace(/\d/g, (digit) => superscripts[Number(digit)]);

/** A fraction that a person would write as one: 22/3, but 1.66 and not 83/50. */
function readsAsFraction(x: Real): x is Fraction {
  if (!isExact(x) || x.denominator === 1n || x.denominator > 9999n || Math.abs(Number(x.numerator)) > 99_999)
    return false;
  return !(x.denominator > 5n && x.denominator % 5n === 0n && 10_000n % x.denominator === 0n);
}

/** "−11/7", "1.66" or "0.5714". */
export function writeReal(x: Real, digits = 4): string {
  if (readsAsFraction(x)) return `${x.numerator}/${x.denominator}`.replace("-", "−");
  const terminates = isExact(x) && 10_000n % x.denominator === 0n;
  return formatNumber(valueOf(x), terminates ? Math.max(digits, 9) : digits);
}

/** "22/3 ≈ 7.333", for a reader who has the decimal. */
export function writeBothWays(x: Real): string {
  if (!readsAsFraction(x)) return writeReal(x);
  return `${writeReal(x)} ${Number(x.value.toPrecision(4)) === x.value ? "=" : "≈"} ${formatNumber(x.value, 4)}`;
}

/** √x, as "2√5/3 ≈ 1.491" where x is a simple fraction. */
export function writeRoot(x: Real): string {
  const decimal = formatNumber(Math.sqrt(valueOf(x)), 4);
  if (!isExact(x) || x.numerator * x.denominator > 10_000n) return decimal;
  // √(p/q) = √(pq)/q, and square factors come out of the root.
  let [outside, inside, below] = [1, Number(x.numerator * x.denominator), Number(x.denominator)];
  for (let k = 2; k * k <= inside; k++) for (; inside % (k * k) === 0; inside /= k * k) outside *= k;
  for (let k = outside; k > 1; k--)
    if (outside % k === 0 && below % k === 0) [outside, below] = [outside / k, below / k];
  const over = below === 1 ? "" : `/${below}`;
  if (inside === 1) return `${outside}${over}`;
  return inside > 100 ? decimal : `${outside === 1 ? "" : outside}√${inside}${over} ≈ ${decimal}`;
}

/** The terms of a sum, each with its sign: ["x₁", "− (2/3)x₂", "+ 1"]. */
export function writeTerms(
  terms: readonly (readonly [coefficient: Real, factor: string])[],
  digits = 4,
): string[] {
  if (terms.length === 0) return ["0"];
  return terms.map(([coefficient, factor], k) => {
    const sign = valueOf(coefficient);
    const size = writeReal(signed(sign, coefficient), digits);
    const before = !factor ? size : size === "1" ? "" : /[/×]/.test(size) ? `(${size})` : size;
    return (k === 0 ? (sign < 0 ? "−" : "") : sign < 0 ? "− " : "+ ") + before + factor;
  });
}

const commands: Record<string, string> = {
  "−": "-",
  "×": "\\times ",
  "·": "\\cdot ",
  "≈": "\\approx ",
  "≤": "\\le ",
  "≥": "\\ge ",
  "‖": "\\|",
  "½": "\\tfrac{1}{2}",
  "′": "'",
  Σ: "\\sum ",
  α: "\\alpha ",
  γ: "\\gamma ",
  λ: "\\lambda ",
  ξ: "\\xi ",
  σ: "\\sigma ",
  ᵀ: "^{\\top}",
};
const lowered = (run: string) => run.replace(/./g, (c) => "0123456789ij"[`${subscripts}ᵢⱼ`.indexOf(c)]);
const raised = (run: string) =>
  run.replace(/./g, (c) => "0123456789-()ij"[`${superscripts}⁻⁽⁾ⁱʲ`.indexOf(c)]);

/** TeX for a formula of this module's own making. Users' text never comes here. */
export function toTex(plain: string): string {
  return plain
    .replace(/(\d),(?=\d{3})/g, "$1{,}")
    .replace(/\((\d+\/[\dn]+)\)(?=[xKΣ])/g, "$1")
    .replace(/((?:\d*√)?\d+)\/(\d+|n)/g, "\\frac{$1}{$2}")
    .replace(/√(\d+)/g, "\\sqrt{$1}")
    .replace(/[₀-₉ᵢⱼ]+/g, (run) => `_{${lowered(run)}}`)
    .replace(/[⁰¹²³⁴-⁹⁻⁽⁾ⁱʲ]+/g, (run) => `^{${raised(run)}}`)
    .replace(/\b(min|max|exp)\b/g, "\\$1")
    .replace(/[^ -~]/g, (symbol) => commands[symbol])
    .replace(/ +(?=[ _^),]|$)/g, "");
}
