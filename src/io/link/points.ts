import type { Point } from "../../core/geometry.ts";

/** Coordinates as (least + an integer of `width` bits) / 10^decimals; listed in full where no such grid holds them. */
type Column = [decimals: number, least: number, width: number] | { all: number[] };

/** A list of points, less its bits: the x integers, the y integers, then a bit for each label. */
export type Layout = [count: number, x: Column, y: Column];

/** A stretch of edited points: so many new ones, or a stretch of their recipe's. */
export type Run = number | [start: number, count: number];

// Parsed, because engines may round `10 ** n` differently.
const tenTo = (decimals: number) => Number(`1e${decimals}`);

function packColumn(values: number[], bits: number[]): Column {
  for (let decimals = 0; decimals <= 12; decimals++) {
    const scale = tenTo(decimals);
    const fits = (value: number) =>
      Math.abs(value * scale) < 2 ** 50 && Math.round(value * scale) / scale === value;
    if (!values.every(fits)) continue;
    const whole = values.map((value) => Math.round(value * scale));
    const least = whole.reduce((a, b) => Math.min(a, b), whole[0] ?? 0);
    const span = whole.reduce((a, b) => Math.max(a, b), least) - least;
    const width = span.toString(2).length;
    for (const value of whole) {
      for (let i = 0, rest = value - least; i < width; i++, rest = Math.floor(rest / 2)) bits.push(rest % 2);
    }
    return [decimals, least, width];
  }
  return { all: values };
}

/** Appends the points' bits to `bits`, without loss. */
export function packPoints(points: readonly Point[], bits: number[]): Layout {
  const column = (axis: number) =>
    packColumn(
      points.map((point) => point[axis]),
      bits,
    );
  const layout: Layout = [points.length, column(0), column(1)];
  for (const point of points) bits.push(point[2] > 0 ? 1 : 0);
  return layout;
}

export function bytesOf(bits: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  bits.forEach((bit, i) => (bytes[i >> 3] |= bit << (i & 7)));
  return bytes;
}

export function unpackPoints(layouts: readonly Layout[], bytes: Uint8Array): Point[][] {
  let position = 0;
  const take = (width: number) => {
    if (!(width >= 1 && position + width <= 8 * bytes.length)) throw new Error("Its points are cut short.");
    let value = 0;
    for (let i = 0, unit = 1; i < width; i++, unit *= 2, position++)
      value += unit * ((bytes[position >> 3] >> (position & 7)) & 1);
    return value;
  };
  return layouts.map(([length, ...columns]) => {
    const [xs, ys] = columns.map((column) => {
      if (!Array.isArray(column)) return column.all;
      const [decimals, least, width] = column;
      return Array.from({ length }, () => (least + take(width)) / tenTo(decimals));
    });
    return xs.map((x, i): Point => [x, ys[i], take(1) ? 1 : -1]);
  });
}

/** Edited points as runs of the `drawn` ones, and the points that are new. */
export function findRuns(points: readonly Point[], drawn: readonly Point[]): { runs: Run[]; added: Point[] } {
  const places = new Map(drawn.map((point, i) => [point.join(), i]));
  const runs: Run[] = [];
  const added: Point[] = [];
  for (const point of points) {
    const place = places.get(point.join());
    const last = runs.at(-1);
    if (place === undefined) {
      added.push(point);
      if (typeof last === "number") runs[runs.length - 1] = last + 1;
      else runs.push(1);
    } else if (Array.isArray(last) && last[0] + last[1] === place) last[1]++;
    else runs.push([place, 1]);
  }
  return { runs, added };
}

export function joinRuns(runs: readonly Run[], added: readonly Point[], drawn: readonly Point[]): Point[] {
  let used = 0;
  return runs.flatMap((run) =>
    Array.isArray(run) ? drawn.slice(run[0], run[0] + run[1]) : added.slice(used, (used += run)),
  );
}
