import type { Point } from "../geometry.ts";
import type { Population } from "../populations/index.ts";
import type { Task } from "../task.ts";

/** −2σ²·ln Σ exp(−d²/2σ²) over the centres. It stays finite far from them all, and is the least d² when σ = 0. */
function softNearest(centres: readonly Point[], noise: number, x: number, y: number): number {
  const width = 2 * noise * noise;
  let [nearest, sum] = [Infinity, 0];
  for (let j = 0; j < centres.length; j++) {
    const square = (centres[j][0] - x) ** 2 + (centres[j][1] - y) ** 2;
    if (square < nearest) {
      sum = 1 + sum * Math.exp((square - nearest) / width);
      nearest = square;
    } else if (square - nearest < 20 * width) sum += Math.exp((nearest - square) / width);
  }
  return nearest - width * Math.log(sum);
}

/**
 * A multiple of the log-odds on a grid of places in [−1, 1]², row by row: its zero set is the Bayes boundary. Null
 * when there is none, because one label is never the likelier.
 */
export function* bayesField(
  { centres, noise, flip }: Population,
  ticks: Float64Array,
): Task<Float64Array | null> {
  const [positive, negative] = [1, -1].map((label) => centres.filter((centre) => centre[2] === label));
  if (positive.length === 0 || negative.length === 0 || flip === 0.5) return null;
  const values = new Float64Array(ticks.length ** 2);
  const batch = Math.ceil(200_000 / centres.length);
  for (let i = 0; i < values.length; i++) {
    const [x, y] = [ticks[i % ticks.length], ticks[Math.floor(i / ticks.length)]];
    values[i] =
      Math.sign(0.5 - flip) * (softNearest(negative, noise, x, y) - softNearest(positive, noise, x, y));
    if (i % batch === 0) yield;
  }
  return values;
}
