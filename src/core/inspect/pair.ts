import type { Problem } from "../problem.ts";
import { placeOf, spaceKernel } from "./space.ts";

export type Pair = readonly [number, number];

/** The indices of two points worth comparing: of different classes if possible, and neither alike nor unrelated. */
export function tellingPair(problem: Problem): Pair | null {
  const { sample } = problem;
  if (sample.n < 2) return null;
  const at = spaceKernel(problem);
  const first = Math.max(0, sample.labels.indexOf(1));
  const x = placeOf(sample, first);
  let best = { index: first === 0 ? 1 : 0, cost: Infinity };
  for (let index = 0; index < Math.min(sample.n, 500); index++) {
    const z = placeOf(sample, index);
    const cosine = at(...x, ...z) / Math.sqrt(at(...x, ...x) * at(...z, ...z));
    const cost = Math.abs(cosine - 0.45) + (sample.labels[index] === sample.labels[first] ? 2 : 0);
    if (index !== first && cost < best.cost) best = { index, cost };
  }
  return [first, best.index];
}
