export type Path = readonly (readonly [x: number, y: number])[];

export interface Label {
  /** The height that it belongs at. */
  readonly wanted: number;
  readonly left: number;
  readonly right: number;
}

/** The least and greatest height of a polyline between two verticals. */
function extentWithin(path: Path, left: number, right: number): [number, number] {
  let [min, max] = [Infinity, -Infinity];
  for (let i = 1; i < path.length; i++) {
    const [[x0, y0], [x1, y1]] = [path[i - 1], path[i]];
    const [from, to] = [Math.max(left, Math.min(x0, x1)), Math.min(right, Math.max(x0, x1))];
    if (from >= to) continue;
    const ends = [from, to].map((x) => y0 + ((x - x0) * (y1 - y0)) / (x1 - x0));
    [min, max] = [Math.min(min, ...ends), Math.max(max, ...ends)];
  }
  return [min, max];
}

const slotsPerLine = 5;
/** A label moves so many lines, on a leader, rather than lie on a curve. */
const crossingCost = 7;
/** Text over a curve can still be read, and text over text cannot. */
const overprintingCost = 100;

/**
 * Heights for a column of labels, given from the top down: in order, a line apart, near where they belong and,
 * where there is room, off the curves and other texts. Dynamic programming over a few slots per line finds the cheapest.
 */
export function placeLabels(
  labels: readonly Label[],
  curves: readonly Path[],
  top: number,
  bottom: number,
  line: number,
  texts: readonly Path[] = [],
): { cost: number; heights: number[] } {
  const slots =
    Math.max(Math.floor(((bottom - top - line) * slotsPerLine) / line), (labels.length - 1) * slotsPerLine) +
    1;
  const heightOf = (slot: number) => top + line * (0.5 + slot / slotsPerLine);
  // best[slot]: the cheapest way to place the labels so far with the last one at or above this slot.
  let best = Array.from({ length: slots }, () => ({ cost: 0, heights: [] as number[] }));
  for (const [index, { wanted, left, right }] of labels.entries()) {
    const [onCurves, onTexts] = [curves, texts].map((paths) => {
      const extents = paths.map((path) => extentWithin(path, left, right));
      return (y: number) =>
        extents.filter(([min, max]) => min < y + 0.42 * line && max > y - 0.42 * line).length;
    });
    const above = best;
    let least = { cost: Infinity, heights: [] as number[] };
    best = above.map((_, slot) => {
      const before = index === 0 ? above[0] : above[slot - slotsPerLine];
      if (!before) return least;
      const y = heightOf(slot);
      const cost =
        before.cost +
        Math.abs(y - wanted) / line +
        crossingCost * Math.sqrt(onCurves(y)) +
        overprintingCost * onTexts(y);
      if (cost < least.cost) least = { cost, heights: [...before.heights, y] };
      return least;
    });
  }
  return best[slots - 1];
}
