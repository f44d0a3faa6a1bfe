export type Label = 1 | -1;

/** A labelled place, as scenes store it. */
export type Point = readonly [x: number, y: number, label: Label];

export type Place = readonly [x: number, y: number];

export interface Box {
  readonly xMin: number;
  readonly xMax: number;
  readonly yMin: number;
  readonly yMax: number;
}

export const unitSquare: Box = { xMin: -1, xMax: 1, yMin: -1, yMax: 1 };

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.xMin && x <= box.xMax && y >= box.yMin && y <= box.yMax;
}

export function sameBox(a: Box, b: Box): boolean {
  return a.xMin === b.xMin && a.xMax === b.xMax && a.yMin === b.yMin && a.yMax === b.yMax;
}

export type Mapping = (x: number, y: number) => Place;

/** The stretch that takes one box onto another. Between equal boxes it is the identity, without rounding. */
export function mapBox(from: Box, to: Box): Mapping {
  if (sameBox(from, to)) return (x, y) => [x, y];
  return (x, y) => [
    to.xMin + ((x - from.xMin) / (from.xMax - from.xMin)) * (to.xMax - to.xMin),
    to.yMin + ((y - from.yMin) / (from.yMax - from.yMin)) * (to.yMax - to.yMin),
  ];
}

export function mapPoints(points: readonly Point[], mapping: Mapping): Point[] {
  // Until the engine has compiled them, spreads and destructuring take a tenth of a second on 50,000 points.
  return points.map((point) => {
    const place = mapping(point[0], point[1]);
    return [place[0], place[1], point[2]];
  });
}

export function clampInto(box: Box, x: number, y: number): Place {
  return [Math.min(box.xMax, Math.max(box.xMin, x)), Math.min(box.yMax, Math.max(box.yMin, y))];
}
