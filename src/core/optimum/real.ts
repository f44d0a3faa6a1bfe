// Arithmetic that stays exact for as long as all its inputs are fractions.

/** In lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
  readonly value: number;
}

/** A fraction is known exactly, and a plain number only to rounding. */
export type Real = number | Fraction;

export const isExact = (x: Real): x is Fraction => typeof x !== "number";
export const valueOf = (x: Real): number => (isExact(x) ? x.value : x);

export function fraction(numerator: bigint, denominator = 1n): Fraction {
  let [divisor, rest] = [denominator, numerator];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  if (divisor < 0n !== denominator < 0n) divisor = -divisor;
  const [top, bottom] = [numerator / divisor, denominator / divisor];
  return { numerator: top, denominator: bottom, value: Number(top) / Number(bottom) };
}

export const whole = (count: number) => fraction(BigInt(count));
export const [zero, one] = [whole(0), whole(1)];

/** The decimal that a number was typed as: 0.1 is 1/10. */
export function decimal(value: number): Fraction {
  const [digits, exponent] = value.toExponential(14).replace(".", "").split("e");
  const power = BigInt(exponent) - 14n;
  return power < 0n ? fraction(BigInt(digits), 10n ** -power) : fraction(BigInt(digits) * 10n ** power);
}

/** The simplest fraction that agrees with a value ≥ 0 to nine digits, by continued fractions; null if none is simple. */
export function guessFraction(value: number): Fraction | null {
  let [top, bottom, lastTop, lastBottom] = [1, 0, 0, 1];
  for (let rest = value; ; rest = 1 / (rest % 1)) {
    const term = Math.floor(rest);
    [top, bottom, lastTop, lastBottom] = [term * top + lastTop, term * bottom + lastBottom, top, bottom];
    if (!(bottom <= 1e6 && top <= 1e15)) return null;
    if (Math.abs(top / bottom - value) <= 1e-9 * value) return fraction(BigInt(top), BigInt(bottom));
  }
}

export function add(a: Real, b: Real): Real {
  return isExact(a) && isExact(b)
    ? fraction(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator)
    : valueOf(a) + valueOf(b);
}

export function times(a: Real, b: Real): Real {
  return isExact(a) && isExact(b)
    ? fraction(a.numerator * b.numerator, a.denominator * b.denominator)
    : valueOf(a) * valueOf(b);
}

export function divide(a: Real, b: Real): Real {
  return isExact(b) ? times(a, fraction(b.denominator, b.numerator)) : valueOf(a) / b;
}

export const negate = (x: Real): Real => (isExact(x) ? fraction(-x.numerator, x.denominator) : 0 - x);
export const subtract = (a: Real, b: Real) => add(a, negate(b));
export const signed = (sign: number, x: Real) => (sign < 0 ? negate(x) : x);
export const half = (x: Real) => divide(x, whole(2));
export const total = (terms: readonly Real[]) => terms.reduce(add, zero);

export function power(base: Real, exponent: number): Real {
  let result: Real = one;
  for (let k = 0; k < exponent; k++) result = times(result, base);
  return result;
}

/** The sign of a − b. */
export function compare(a: Real, b: Real): number {
  const difference = subtract(a, b);
  return Math.sign(isExact(difference) ? Number(difference.numerator) : difference);
}
