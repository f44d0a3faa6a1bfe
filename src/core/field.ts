import { valueAt, type Expansion } from "./expansion.ts";
import type { Box } from "./geometry.ts";

/** The centres of `size` equal cells from min to max. */
export function cellCentres(min: number, max: number, size: number): Float64Array {
  return Float64Array.from({ length: size }, (_, i) => min + ((i + 0.5) * (max - min)) / size);
}

/** f at every (xs[column], ys[row]), row by row. The coordinates ascend but need not be evenly spaced. */
export function valuesOnGrid(expansion: Expansion, xs: Float64Array, ys: Float64Array): Float64Array {
  const values = new Float64Array(xs.length * ys.length);
  for (let row = 0; row < ys.length; row++) {
    for (let column = 0; column < xs.length; column++) {
      values[row * xs.length + column] = valueAt(expansion, xs[column], ys[row]);
    }
  }
  return values;
}

/** f at the centres of size × size cells over a box, row by row from the least y. */
export function fieldOf(expansion: Expansion, box: Box, size: number): Float64Array {
  return valuesOnGrid(
    expansion,
    cellCentres(box.xMin, box.xMax, size),
    cellCentres(box.yMin, box.yMax, size),
  );
}
