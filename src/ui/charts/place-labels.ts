import { least, range } from "d3";
import type { Box, Place } from "../../core/geometry.ts";

/** A box that a label could take, in pixels, and how much less it suits than the best one would. */
export interface Spot extends Box {
  readonly cost?: number;
}

/** What labels should stay inside and keep off, in pixels. */
export interface Surroundings {
  readonly within: Box;
  readonly curves?: readonly (readonly Place[])[];
  readonly marks?: readonly Box[];
  readonly texts?: readonly Box[];
}

/** In lines of text that a label would rather move. Text over a curve can still be read, and text over text cannot. */
export const costs = { mark: 1, curve: 7, text: 100, pixelOutside: 10 };
const slotsPerLine = 5;

/** A box of some size beside a pixel: [1, 0] is to its right, [0, −1] above it, and [0, 0] centred on it. */
export function boxBeside([x, y]: Place, [width, height]: Place, [across, down]: Place, gap = 0): Box {
  const xMin = x + across * (width / 2 + gap) - width / 2;
  const yMin = y + down * (height / 2 + gap) - height / 2;
  return { xMin, xMax: xMin + width, yMin, yMax: yMin + height };
}

/** For one of `count` labels in a column: its box slid to each height from the top down, costed by how far it moved. */
export function slideDown(wanted: Box, { yMin: top, yMax: bottom }: Box, count: number): Spot[] {
  const line = wanted.yMax - wanted.yMin;
  const last = Math.floor(Math.max((bottom - top) / line - 1, count - 1) * slotsPerLine);
  return range(last + 1).map((slot) => {
    const yMin = top + (line * slot) / slotsPerLine;
    const cost = Math.abs(yMin - wanted.yMin) / line;
    return { xMin: wanted.xMin, xMax: wanted.xMax, yMin, yMax: yMin + line, cost };
  });
}

/** The box around the part of a polyline that lies between two verticals. */
function boxWithin(path: readonly Place[], { xMin, xMax }: Box): Box {
  let [yMin, yMax] = [Infinity, -Infinity];
  for (let i = 1; i < path.length; i++) {
    const [[x0, y0], [x1, y1]] = [path[i - 1], path[i]];
    const [from, to] = [Math.max(xMin, Math.min(x0, x1)), Math.min(xMax, Math.max(x0, x1))];
    if (from >= to) continue;
    const ends = [from, to].map((x) => y0 + ((x - x0) * (y1 - y0)) / (x1 - x0));
    [yMin, yMax] = [Math.min(yMin, ...ends), Math.max(yMax, ...ends)];
  }
  return { xMin, xMax, yMin, yMax };
}

/** How many boxes touch a label's letters, which stop short of its line's edges. */
function hits({ xMin, xMax, yMin, yMax }: Box, boxes: readonly Box[]): number {
  const air = 0.08 * (yMax - yMin);
  let count = 0;
  for (const box of boxes)
    if (box.xMin < xMax && box.xMax > xMin && box.yMin < yMax - air && box.yMax > yMin + air) count++;
  return count;
}

/**
 * Chooses one spot for each label, at the least cost in all; among equals, the first. Several labels form a column:
 * they and their spots are given from the top down, and they keep that order. Dynamic programming finds the cheapest.
 */
export function placeLabels(
  labels: readonly (readonly Spot[])[],
  { within, curves = [], marks = [], texts = [] }: Surroundings,
): { cost: number; spots: Spot[] } {
  // The cheapest way to place the labels so far, for each spot of the last one.
  let ways = [{ cost: 0, spots: [] as Spot[], bottom: -Infinity }];
  for (const spots of labels) {
    const above = ways;
    let [next, best, crossed] = [0, above[0], [] as Box[]];
    ways = [];
    for (const spot of spots) {
      for (; next < above.length && above[next].bottom < spot.yMin + 1e-6; next++)
        if (above[next].cost < best.cost) best = above[next];
      if (next === 0) continue;
      if (crossed[0]?.xMin !== spot.xMin) crossed = curves.map((curve) => boxWithin(curve, spot));
      const outside =
        Math.max(0, within.xMin - spot.xMin, spot.xMax - within.xMax) +
        Math.max(0, within.yMin - spot.yMin, spot.yMax - within.yMax);
      const cost =
        (spot.cost ?? 0) +
        costs.pixelOutside * outside +
        costs.curve * Math.sqrt(hits(spot, crossed)) +
        costs.mark * hits(spot, marks) +
        costs.text * hits(spot, texts);
      ways.push({ cost: best.cost + cost, spots: [...best.spots, spot], bottom: spot.yMax });
    }
  }
  return least(ways, ({ cost }) => cost)!;
}
