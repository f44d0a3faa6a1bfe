import { threshold } from "./numerics.ts";

/** Campi and Garatti's bound for k support points of n: the root of δ·P[Bin(n,e) > k] = n·e·P[Bin(n,e) = k]. */
export function supportVectorBound(k: number, n: number, delta: number): number {
  if (k >= n) return 1;
  return threshold(k / n, 1, (e) => {
    // Each probability is summed as a multiple of P[Bin = k], which alone would underflow.
    const target = (n * e) / delta;
    let [ratio, sum] = [1, 0];
    for (let j = k; j < n && sum < target && ratio > 1e-18 * sum; j++) {
      ratio *= ((n - j) * e) / ((j + 1) * (1 - e));
      sum += ratio;
    }
    return sum >= target;
  });
}

/** Clopper and Pearson's bound: the error rate at which so few errors in m trials have probability δ. */
export function holdoutBound(errors: number, m: number, delta: number): number {
  if (errors >= m) return 1;
  const logChoose = new Float64Array(errors + 1);
  for (let j = 0; j < errors; j++) logChoose[j + 1] = logChoose[j] + Math.log((m - j) / (j + 1));
  return threshold(0, 1, (rate) => {
    const [logMiss, logHit] = [Math.log(rate), Math.log1p(-rate)];
    return (
      logChoose.reduce((sum, ways, j) => sum + Math.exp(ways + j * logMiss + (m - j) * logHit), 0) <= delta
    );
  });
}
