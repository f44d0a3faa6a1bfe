// f written out, in the user's units.
import {
  degreeOf,
  asPolynomial,
  multiplyOut,
  substitute,
  type Polynomial,
  type RealPlace,
  type Stretch,
} from "../../core/optimum/polynomial.ts";
import {
  add,
  divide,
  isExact,
  negate,
  one,
  subtract,
  times,
  valueOf,
  whole,
  zero,
  type Real,
} from "../../core/optimum/real.ts";
import { isOneDimensional } from "../axes.ts";
import type { Fitted } from "../fitted.ts";
import type { Axes, Axis } from "../types.ts";
import { superscript, writeTerms } from "./writing.ts";

/** Turns the scene's numbers into fractions, or leaves them as they are. */
export type Reading = (value: number) => Real;

export interface Equation {
  /** The right-hand side, each term with its sign. Null when f is a sum of too many terms to list. */
  readonly terms: readonly string[] | null;
  /** Whether it is a polynomial in the user's units, or a sum of K(x⁽ⁱ⁾, x) over the support vectors. */
  readonly kind: "polynomial" | "sum";
  readonly offset: Real;
  /** For the linear kernel, f = w·x + offset. */
  readonly w: readonly [Real, Real] | null;
}

const limits = { degree: 4, supportVectors: 12 };

function stretchesOf({ x, y, scale }: Axes, read: Reading): [Stretch, Stretch] {
  const along = ({ min, max }: Axis): Stretch => {
    if (scale === "none") return { slope: one, shift: zero };
    const slope = divide(whole(2), subtract(read(max), read(min)));
    return { slope, shift: negate(add(one, times(slope, read(min)))) };
  };
  return [along(x), along(y)];
}

/** The fitted points as the kernel sees them. */
export function placesOf({ scene, points }: Fitted, read: Reading): RealPlace[] {
  const [first, second] = stretchesOf(scene.axes, read);
  const map = ({ slope, shift }: Stretch, value: number) => add(times(slope, read(value)), shift);
  return points.map((point) => [map(first, point[0]), map(second, point[1])]);
}

/** The typical size of f at the points, and the size below which a part of it is rounding error. */
function scaleOf({ solution: { values, alpha }, problem: { sample, kernel } }: Fitted) {
  const size = values.reduce((sum, value) => sum + Math.abs(value), 0) / values.length;
  const { x1, x2 } = sample;
  const mass = alpha.reduce(
    (sum, a, i) => sum + (a && Math.abs(a * kernel.at(x1[i], x2[i], x1[i], x2[i]))),
    0,
  );
  return { size: Math.min(1, size), mass, noise: 1e-10 * Math.min(1, size) + 1e-14 * mass };
}

/** Terms that cancel need more digits, or the printed f would not be the fitted one. */
function digitsFor(largestTerm: number, size: number): number {
  return Math.min(15, Math.max(4, 3 + Math.ceil(Math.log10(largestTerm / size)) || 0));
}

function writePolynomial(fitted: Fitted, polynomial: Polynomial): Equation {
  const { axes, kernel } = fitted.scene;
  const { size, noise } = scaleOf(fitted);
  const [far1, far2] = [axes.x, axes.y].map(({ min, max }) => Math.max(-min, max));
  const reach = ({ coefficient, powers }: Polynomial[number]) =>
    Math.abs(valueOf(coefficient)) * far1 ** powers[0] * far2 ** powers[1];
  const onLine = isOneDimensional(fitted.scene);
  const kept = polynomial.filter(
    (term) => reach(term) > (isExact(term.coefficient) ? 0 : noise) && !(onLine && term.powers[1] > 0),
  );
  const factor = (name: string, exponent: number) =>
    exponent > 1 ? name + superscript(exponent) : name.repeat(exponent);
  const terms = kept.map(
    ({ coefficient, powers: [p, q] }) =>
      [coefficient, factor(onLine ? "x" : "x₁", p) + factor("x₂", q)] as const,
  );
  const at = (p: number, q: number) =>
    kept.find(({ powers }) => powers[0] === p && powers[1] === q)?.coefficient ?? zero;
  return {
    kind: "polynomial",
    terms: writeTerms(terms, digitsFor(Math.max(0, ...kept.map(reach)), size)),
    offset: at(0, 0),
    w: kernel.type === "linear" ? [at(1, 0), at(0, 1)] : null,
  };
}

/** f = Σ αⱼK(xⱼ, x) + b, multiplied out if it is a polynomial of low degree. Left out, α and b are the fit's own. */
export function equationOf(
  fitted: Fitted,
  alpha: readonly Real[] = Array.from(fitted.solution.alpha),
  offset: Real = fitted.solution.offset,
  read: Reading = Number,
): Equation {
  const kernel = asPolynomial(fitted.scene.kernel, read);
  if (kernel?.every(({ shape }) => degreeOf(shape[0]) <= limits.degree)) {
    const seen = multiplyOut(kernel, placesOf(fitted, read), alpha, offset);
    return writePolynomial(fitted, substitute(seen, stretchesOf(fitted.scene.axes, read)));
  }
  const { size, mass, noise } = scaleOf(fitted);
  const b = isExact(offset) || Math.abs(offset) > noise ? offset : 0;
  const support = [...alpha.keys()].filter((i) => valueOf(alpha[i]) !== 0);
  if (support.length > limits.supportVectors) return { kind: "sum", terms: null, offset: b, w: null };
  const terms = support.map((i): [Real, string] => [
    alpha[i],
    `K(x⁽${superscript(fitted.rowOfIndex[i] + 1)}⁾, x)`,
  ]);
  if (valueOf(b) !== 0) terms.push([b, ""]);
  return {
    kind: "sum",
    terms: writeTerms(terms, digitsFor(mass / (support.length || 1), size)),
    offset: b,
    w: null,
  };
}

/** "f = x₁ − x₂ − 1", in pieces between which a line may break. The textbook's α are unsigned, so y stands beside them. */
export function writeEquation({ terms, offset }: Equation, unsigned: boolean): string[] {
  const sum = [one, `Σᵢ αᵢ${unsigned ? "yᵢ" : ""}K(x⁽ⁱ⁾, x)`] as const;
  const [first, ...rest] = terms ?? writeTerms(valueOf(offset) === 0 ? [sum] : [sum, [offset, ""]]);
  return [`f = ${first}`, ...rest];
}
