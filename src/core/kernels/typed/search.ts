// The sets of points on which a formula without a proof is tried.
import { ticks } from "d3";
import { clampInto, mapBox, unitSquare, type Box, type Place } from "../../geometry.ts";
import { Random } from "../../random.ts";
import type { Verdict, Witness } from "./types.ts";
import { asymmetryAmong, witnessAmong, type Suspect } from "./witness.ts";

/** A lattice of round numbers in the window, the simplest first. Those on its edge come late, being hard to see. */
export function roundPoints({ xMin, xMax, yMin, yMax }: Box): Place[] {
  const digits = (value: number) => String(value).length + 0.5 * Number(value !== 0);
  const effort = ([a, b]: Place) =>
    digits(a) + digits(b) + 10 * Number(a === xMin || a === xMax || b === yMin || b === yMax);
  return ticks(yMin, yMax, 4)
    .flatMap((b) => ticks(xMin, xMax, 4).map((a): Place => [a, b]))
    .sort((p, q) => effort(p) - effort(q));
}

/** Points at random within `spread` half-windows of a place, which is given on [−1, 1]². */
export function scatter(box: Box, seed: number, count: number, spread = 1, [u, v]: Place = [0, 0]): Place[] {
  const random = new Random(seed, "spray");
  const stretch = mapBox(unitSquare, box);
  const near = (centre: number) => centre * (1 - spread) + spread * (2 * random.uniform() - 1);
  return Array.from({ length: count }, () => clampInto(box, ...stretch(near(u), near(v))));
}

// prettier-ignore
const centres: Place[] = [[0, 0], [1, 1], [-1, 1], [-1, -1], [1, -1]];
const spreads = [1, 0.5, 0.2, 0.05, 0.01, 0.001];

/** Once one set has given a witness, this many more are tried for a smaller one. */
const secondLooks = 8;

/** A witness from seeded sets across the window, at several spreads; or else an account of what was tried. */
export function search(suspect: Suspect): Verdict {
  const { box } = suspect;
  const lattice = roundPoints(box);
  const sets = [
    lattice,
    ...spreads.flatMap((spread, i) =>
      centres.map((centre, j) => scatter(box, 10 * i + j, 20, spread, centre)),
    ),
    scatter(box, 100, 120),
  ];
  let best: Witness | null = asymmetryAmong(suspect, [...lattice, ...scatter(box, 101, 12)]);
  let looks = 0;
  for (const points of sets) {
    if (best && (best.points.length <= 2 || ++looks > secondLooks)) break;
    const found = witnessAmong(suspect, points);
    if (found && found.points.length < (best?.points.length ?? Infinity)) best = found;
  }
  if (best) return { kind: "invalid", witness: best, onSample: false };
  return { kind: "unknown", sets: sets.length, largest: Math.max(...sets.map((points) => points.length)) };
}
