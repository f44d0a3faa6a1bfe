// A comparison as one figure: each plane between its title and its scores.
import type { Block } from "./svg.ts";
import { inRow, paragraph, runsIn, stacked } from "./text.ts";

/** Pixels, and the width in em that a plane's words get at least. */
const [gap, wordy] = [18, 16];

/** `draw` copies one plane, under an id of its own. */
export function planesBlock(comparison: Element, draw: (plane: Element, id: string) => Block): Block {
  if (comparison.querySelector("[data-state=busy], [aria-busy=true]"))
    throw new Error("Waiting for the solver…");
  const cells = [...comparison.querySelectorAll(".compared")].map((cell, at) => {
    const size = parseFloat(getComputedStyle(cell).fontSize);
    const plane = cell.querySelector(".plane");
    const drawn = plane ? [draw(plane, `window-${at}`)] : [];
    const width = Math.max(drawn[0]?.width ?? 0, wordy * size);
    const lines = (selector: string) =>
      [...cell.querySelectorAll(selector)].map((line) => paragraph(runsIn(line), size, width));
    return {
      title: stacked(lines(".compared-title"), 0),
      drawn,
      notes: stacked(lines(".compared-scores > span, .callout > p"), 0),
    };
  });
  const columns = cells.length === 4 ? 2 : Math.min(3, cells.length);
  const rows = [cells.slice(0, columns), cells.slice(columns)]
    .filter((row) => row.length > 0)
    .map((row) => {
      // The planes of a row stand level, however long their titles are.
      const height = Math.max(...row.map(({ title }) => title.height));
      return inRow(
        row.map(({ title, drawn, notes }) => stacked([{ ...title, height }, ...drawn, notes], 4)),
        gap,
      );
    });
  return stacked(rows, gap);
}
