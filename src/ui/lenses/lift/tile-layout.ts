import { groups } from "d3";
import type { Size } from "../../charts/use-size.ts";
import type { Place } from "../../../core/geometry.ts";

/**
 * A row of tiles for each degree, which makes a staircase, and a larger tile for their sum in the corner that it
 * leaves free. Tiles are labelled while the labels leave them a useful size.
 */
export function tileLayout(tiles: readonly { readonly degree: number }[], { width, height, em }: Size) {
  const rows = groups(tiles, ({ degree }) => degree).map(([, row]) => row.length);
  const staircase = rows[0] === 1 && rows.length > 2;
  // Without a staircase the sum needs room of its own: to the right of short rows, or else under them.
  const below = !staircase && Math.max(...rows) > 2;
  const columns = Math.max(...rows) + (staircase || below ? 0 : 1.4);
  const lines = rows.length + (below ? 1.4 : 0);
  const across = width / columns;
  const sideWith = (label: number) => Math.min(0.88 * across, height / lines - label, 9 * em);
  const labelled = across > 3 * em && sideWith(3 * em) > 1.7 * em;
  const label = labelled ? 3 * em : 0.3 * em;
  const side = Math.max(2, sideWith(label));
  const pitch = labelled ? Math.min(across, side + 4 * em) : side + Math.min(label, across - side);
  const left = (width - columns * pitch + pitch - side) / 2;
  const top = below ? 0 : (height - lines * (side + label)) / 2;
  const corners = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, column): Place => [left + column * pitch, top + row * (side + label)]),
  );
  const right = left + (columns - 1) * pitch + side;
  // In a staircase of r rows, the first k leave r − k columns free.
  const k = Math.floor(rows.length / 2);
  const free = Math.min((rows.length - k - 1) * pitch + side - 0.5 * em, k * (side + label) - 2.9 * em);
  const sumSide = staircase
    ? Math.max(side, free)
    : below
      ? Math.min(10 * em, height - top - side - 2 * label)
      : 1.2 * side;
  const corner: Place = below
    ? [(width - sumSide) / 2, top + rows.length * (side + label)]
    : [right - sumSide, top];
  return { side, corners, labelled, sum: { corner, side: sumSide } };
}
