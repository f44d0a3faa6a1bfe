// Hart's rational approximation of the normal tail (Computer Approximations, 1968), highest power first.
const numerator = [
  0.0352624965998911, 0.700383064443688, 6.37396220353165, 33.912866078383, 112.079291497871,
  221.213596169931, 220.206867912376,
];
const denominator = [
  0.0883883476483184, 1.75566716318264, 16.064177579207, 86.7807322029461, 296.564248779674, 637.333633378831,
  793.826512519948, 440.413735824752,
];

function polynomial(coefficients: readonly number[], x: number): number {
  let sum = 0;
  for (let i = 0; i < coefficients.length; i++) sum = sum * x + coefficients[i];
  return sum;
}

/** Φ, to an absolute error of about 1e-15. */
export function normalCdf(z: number): number {
  const size = Math.abs(z);
  const tail =
    size > 37
      ? 0
      : (Math.exp((-size * size) / 2) * polynomial(numerator, size)) / polynomial(denominator, size);
  return z > 0 ? 1 - tail : tail;
}

/** Where `passed` turns true between low and high, from above, so that a bound found this way stays a bound. */
export function threshold(low: number, high: number, passed: (value: number) => boolean): number {
  for (let round = 0; round < 50; round++) {
    const middle = (low + high) / 2;
    if (passed(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** `count` values from min to max, evenly spaced on a logarithmic scale. */
export function logSpaced(min: number, max: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => min * (max / min) ** (i / (count - 1)));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
