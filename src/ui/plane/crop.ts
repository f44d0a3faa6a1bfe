// Pictures are made over the whole window. These cut out a part, given in shares of the window from 0 to 1.
// A part of no height is a line, and what lies along it is drawn out upwards into bands.
import type { Polyline } from "../../core/contours.ts";
import type { Box } from "../../core/geometry.ts";

/** The pieces of level curves that reach into the part, in shares of it. */
export function cropLines(lines: readonly Polyline[], part: Box | null): readonly Polyline[] {
  if (!part) return lines;
  const { xMin, xMax, yMin, yMax } = part;
  const across = (u: number) => (u - xMin) / (xMax - xMin);
  const up = (v: number) => (v - yMin) / (yMax - yMin);
  const pieces: number[][] = [];
  for (const line of lines) {
    let run: number[] | null = null;
    for (let i = 2; i < line.length; i += 2) {
      const [u0, v0, u1, v1] = [across(line[i - 2]), line[i - 1], across(line[i]), line[i + 1]];
      const misses =
        Math.max(u0, u1) < 0 || Math.min(u0, u1) > 1 || Math.max(v0, v1) < yMin || Math.min(v0, v1) >= yMax;
      if (misses) run = null;
      else if (yMin === yMax) {
        const u = u0 + ((u1 - u0) * (yMin - v0)) / (v1 - v0);
        pieces.push([u, 0, u, 1]);
      } else {
        if (!run) pieces.push((run = [u0, up(v0)]));
        run.push(u1, up(v1));
      }
    }
  }
  return pieces.map((piece) => Float32Array.from(piece));
}

/**
 * A square grid of shades over the part, by bilinear interpolation. `inset` is how far the grid's outer values lie
 * inside its edges, in cells: 0 for nodes, and ½ for the centres of cells.
 */
export function cropShades(shades: Int8Array, part: Box | null, inset: number): Int8Array {
  if (!part) return shades;
  const size = Math.sqrt(shades.length);
  const cells = size - 1 + 2 * inset;
  const sources = (min: number, max: number) =>
    Array.from({ length: size }, (_, i) =>
      Math.min(size - 1, Math.max(0, min * cells + (max - min) * (i + inset) - inset)),
    );
  const [columns, rows] = [sources(part.xMin, part.xMax), sources(part.yMin, part.yMax)];
  const along = (row: number, column: number) => {
    const [left, right] = [shades[row * size + Math.floor(column)], shades[row * size + Math.ceil(column)]];
    return left + (right - left) * (column % 1);
  };
  return shades.map((_, k) => {
    const [row, column] = [rows[Math.floor(k / size)], columns[k % size]];
    const below = along(Math.floor(row), column);
    const shade = below + (along(Math.ceil(row), column) - below) * (row % 1);
    // The faintest sign must not round to none.
    return Math.round(shade) || Math.sign(shade);
  });
}
