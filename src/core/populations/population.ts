import { contains, unitSquare, type Label, type Point } from "../geometry.ts";
import { Random } from "../random.ts";

/** A mixture of equal Gaussians on labelled centres, cut to [−1, 1]², whose labels flip with probability `flip`. */
export interface Population {
  readonly centres: readonly Point[];
  readonly noise: number;
  readonly flip: number;
}

export interface NamedPopulation {
  readonly title: string;
  readonly centres: readonly Point[];
  readonly noise: number;
}

/** Engines differ in the last bit of cos and log; four decimals hide that. Adding 0 turns −0 into 0. */
const rounded = (value: number) => Math.round(value * 1e4) / 1e4 + 0;

/** Point i has a generator of its own, so a larger n keeps the earlier points and more noise only spreads them. */
export function drawPoints({ centres, noise, flip }: Population, n: number, seed: number): Point[] {
  return Array.from({ length: n }, (_, i): Point => {
    const random = new Random(seed, "population", i);
    const flipped = random.uniform() < flip;
    for (;;) {
      const centre = centres[random.index(centres.length)];
      const scatter = random.normalPair();
      const x = rounded(centre[0] + noise * scatter[0]);
      const y = rounded(centre[1] + noise * scatter[1]);
      if (contains(unitSquare, x, y)) return [x, y, (flipped ? -centre[2] : centre[2]) as Label];
    }
  });
}

/** The given +1 centres, and their reflections through the origin as the −1 centres. */
export function withOpposites(count: number, centre: (j: number) => [number, number]): Point[] {
  const places = Array.from({ length: count }, (_, j) => centre(j));
  return [...places.map(([x, y]): Point => [x, y, 1]), ...places.map(([x, y]): Point => [-x, -y, -1])];
}
