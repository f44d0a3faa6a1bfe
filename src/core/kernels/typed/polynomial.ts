// Multiplies a formula out, and decides a polynomial kernel by its coefficients.
import { call, isCall, keyOf, productOf, sumOf, type Tree } from "../../formula/tree.ts";
import { coordinates } from "./lower.ts";
import type { Coefficients } from "./types.ts";

/** Coefficients by monomial. A key holds the powers of x1, x2, z1 and z2, as four digits in base `radix`. */
export type Polynomial = ReadonlyMap<number, number>;

const radix = 32;
/** A key is (monomial in x) + half · (monomial in z). */
const half = radix * radix;

/** Past these a formula is not multiplied out. Degree 10 has 66 monomials. */
const most = { power: 15, monomials: 66, products: 30_000 };

/** The bits that a key has only if one of its powers is past the most. */
const tooHigh = (most.power + 1) * (1 + radix) * (1 + half);

const powersOf = (key: number) => coordinates.map((_, k) => Math.floor(key / radix ** k) % radix);

/** One polynomial times a monomial and a number. */
type Multiple = readonly [polynomial: Polynomial, factor: number, monomial?: number];

/** Adds them up. What cancels to within rounding is taken to be 0. */
function total(...multiples: Multiple[]): Polynomial {
  const sums = new Map<number, number>();
  const sizes = new Map<number, number>();
  for (const [polynomial, factor, shift = 0] of multiples) {
    polynomial.forEach((value, key) => {
      sums.set(key + shift, (sums.get(key + shift) ?? 0) + factor * value);
      sizes.set(key + shift, (sizes.get(key + shift) ?? 0) + Math.abs(factor * value));
    });
  }
  sums.forEach((sum, key) => {
    if (sum === 0 || Math.abs(sum) / sizes.get(key)! <= 4 * Number.EPSILON) sums.delete(key);
  });
  return sums;
}

const one: Polynomial = new Map([[0, 1]]);

interface Factors {
  coefficient: number;
  readonly powers: Map<string, { base: Tree; power: number }>;
}

/** A lowered formula as a number times powers, with equal bases merged, so that √u·√u is u. */
export function factorsOf(
  tree: Tree,
  power = 1,
  into: Factors = { coefficient: 1, powers: new Map() },
): Factors {
  const [a, b] = typeof tree === "object" ? tree.args : [];
  const keep = (base: Tree, by: number) =>
    into.powers.set(keyOf(base), { base, power: by + (into.powers.get(keyOf(base))?.power ?? 0) });
  if (typeof tree === "number") into.coefficient *= tree ** power;
  else if (isCall(tree, "neg")) factorsOf(a, power, factorsOf(-1, power, into));
  else if (isCall(tree, "*", "/"))
    factorsOf(b, isCall(tree, "/") ? -power : power, factorsOf(a, power, into));
  else if (isCall(tree, "abs") && power % 2 === 0) factorsOf(a, power, into);
  else if (isCall(tree, "sqrt")) keep(a, power / 2);
  else if (!isCall(tree, "^") || typeof b !== "number") keep(tree, power);
  else if (Number.isInteger(b)) factorsOf(a, power * b, into);
  else keep(a, power * b);
  return into;
}

/** Multiplies lowered formulas out, within one allowance of work for all. Null for no polynomial, or too large a one. */
export function expander(): (tree: Tree) => Polynomial | null {
  let left = most.products;

  function times(a: Polynomial, b: Polynomial): Polynomial | null {
    if ((left -= a.size * b.size) < 0) return null;
    const product = total(...[...b].map(([key, value]): Multiple => [a, value, key]));
    return [...product.keys()].some((key) => key & tooHigh) ? null : product;
  }

  function expand(tree: Tree): Polynomial | null {
    if (typeof tree === "string") return new Map([[radix ** coordinates.indexOf(tree), 1]]);
    if (isCall(tree, "+", "-")) {
      const a = expand(tree.args[0]);
      const b = a && expand(tree.args[1]);
      if (!a || !b || (left -= a.size + b.size) < 0) return null;
      return total([a, 1], [b, tree.op === "-" ? -1 : 1]);
    }
    const { coefficient, powers } = factorsOf(tree);
    let product: Polynomial | null = total([one, coefficient]);
    for (const { base, power } of powers.values()) {
      if (base === tree || !Number.isInteger(power) || power < 0 || power > most.power) return null;
      const factor = expand(base);
      for (let k = 0; k < power; k++) product = product && factor && times(product, factor);
      if (!product) return null;
    }
    return product;
  }

  return expand;
}

/** The c for which a = c·b, if there is one. */
export function ratioOf(a: Polynomial, b: Polynomial): number | null {
  const [[key, value]] = b;
  const ratio = (a.get(key) ?? 0) / value;
  return total([a, 1], [b, -ratio]).size === 0 ? ratio : null;
}

export function isSymmetric(polynomial: Polynomial): boolean {
  const swapped = [...polynomial].map(
    ([key, value]) => [(key % half) * half + Math.floor(key / half), value] as const,
  );
  return total([polynomial, 1], [new Map(swapped), -1]).size === 0;
}

/** The terms that hold both points. */
export const crossTerms = (polynomial: Polynomial): Polynomial =>
  new Map([...polynomial].filter(([key]) => key % half > 0 && key >= half));

/** The columns of an L with A = LLᵀ, by pivoted Cholesky; null unless A is positive semidefinite, to 13 digits. */
function factorise(matrix: readonly (readonly number[])[]): number[][] | null {
  // Each monomial here occurs in A, and a positive semidefinite matrix has only zeros beside a 0 on its diagonal.
  const lengths = matrix.map((row, i) => Math.sqrt(row[i]));
  if (!lengths.every((length) => length > 0 && length < Infinity)) return null;
  const rest = matrix.map((row, i) => row.map((entry, j) => entry / lengths[i] / lengths[j]));
  const isZero = (entry: number) => Math.abs(entry) <= 1e-13;
  const columns: number[][] = [];
  while (!rest.every((row) => row.every(isZero))) {
    const pivot = rest.reduce((best, row, i) => (row[i] > rest[best][best] + 1e-15 ? i : best), 0);
    if (!(rest[pivot][pivot] > 1e-13)) return null;
    const column = rest[pivot].map((entry) => entry / Math.sqrt(rest[pivot][pivot]));
    rest.forEach((row, i) => {
      for (let j = 0; column[i] !== 0 && j < row.length; j++) row[j] -= column[i] * column[j];
    });
    columns.push(column.map((entry, i) => (isZero(entry) ? 0 : entry * lengths[i])));
  }
  return columns;
}

function monomial(key: number): Tree {
  return productOf(
    powersOf(key).flatMap((power, k) =>
      power === 0 ? [] : [power === 1 ? coordinates[k] : call("^", coordinates[k], power)],
    ),
  );
}

function term(weight: number, shape: Tree): Tree {
  if (weight < 0) return call("neg", term(-weight, shape));
  if (isCall(shape, "*")) return call("*", term(weight, shape.args[0]), shape.args[1]);
  return shape === 1 ? weight : weight === 1 ? shape : call("*", weight, shape);
}

/** The coefficient matrix and its feature map; null unless it is symmetric and positive semidefinite. */
export function coefficientsOf(polynomial: Polynomial): Coefficients | null {
  const degree = (key: number) => (key % radix) + Math.floor(key / radix);
  const keys = [...new Set([...polynomial.keys()].map((key) => key % half))].sort(
    (a, b) => degree(a) - degree(b) || a - b,
  );
  if (keys.length > most.monomials || !isSymmetric(polynomial)) return null;
  const matrix = keys.map((x) => keys.map((z) => polynomial.get(x + half * z) ?? 0));
  const monomials = keys.map(monomial);
  const features = factorise(matrix)?.map((column) =>
    sumOf(column.flatMap((weight, i) => (weight === 0 ? [] : [term(weight, monomials[i])]))),
  );
  return features ? { monomials, matrix, features } : null;
}
