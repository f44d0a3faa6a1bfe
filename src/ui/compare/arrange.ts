import { greatest, range } from "d3";
import type { Size } from "../charts/use-size.ts";

/** In em, as compare.css has them. A plane's words stand over and under it, or else beside it. */
const room = { gap: 0.9, titleLine: 1.25, scores: 2.8, under: 16.5, beside: 12 };

export interface Arrangement {
  readonly columns: number;
  readonly beside: boolean;
  /** The widths of a plane, and of the plane with its words. */
  readonly side: number;
  readonly cell: number;
  readonly titleLines: number;
}

/** The arrangement that gives the largest planes. `aspect` is a plane's width over its height. */
export function arrange(
  count: number,
  aspect: number,
  { width, height, em }: Omit<Size, "textWidth">,
): Arrangement {
  const choices = range(1, count + 1).flatMap((columns) => {
    const share = (length: number, parts: number) => (length - room.gap * em * (parts - 1)) / parts;
    const [across, down] = [share(width, columns), share(height, Math.ceil(count / columns))];
    const fitting = (wide: number, high: number) => Math.max(2, Math.floor(Math.min(wide, high * aspect)));
    const under = fitting(across, down - (2 * room.titleLine + room.scores) * em);
    const spareLines = Math.floor((down - under / aspect - room.scores * em) / (room.titleLine * em));
    const cell = Math.max(under, Math.min(across, room.under * em));
    const side = fitting(across - room.beside * em, down);
    return [
      { columns, beside: false, side: under, cell, titleLines: Math.max(2, Math.min(4, spareLines)) },
      { columns, beside: true, side, cell: Math.min(across, side + room.under * em), titleLines: 6 },
    ];
  });
  return greatest(choices, ({ side }) => side) ?? choices[0];
}
