// A lens of text and tables. Each part that it marks with `data-export` is drawn: a table, or that attribute's text.
import { copyOf, element, placed, type Block } from "./svg.ts";
import { inRow, paragraph, runsIn, stacked, words } from "./text.ts";

function cellBlock(cell: Element, size: number): Block {
  const mark = cell.querySelector<SVGSVGElement>(".swatch");
  const runs = runsIn(cell);
  const text = words(
    {
      ...runs[0],
      text: runs
        .map((run) => run.text)
        .join("")
        .trim(),
    },
    size,
  );
  if (!mark) return text;
  const { width, height } = mark.getBoundingClientRect();
  return inRow(
    [{ node: placed(copyOf(mark), 0, 0.65 * size - height / 2), width, height }, text],
    0.3 * size,
  );
}

/** The rows that the page holds, aligned as they are there. */
function tableBlock(table: HTMLTableElement, size: number): Block {
  const rows = [...table.rows].filter(({ cells }) => cells.length > 0);
  const cells = rows.map((row) => [...row.cells].map((cell) => cellBlock(cell, size)));
  const leading = 1.7 * size;
  const columns = [...rows[0].cells].map((head, column): Block => {
    const width = Math.max(...cells.map((row) => row[column].width));
    const share = getComputedStyle(head).textAlign === "right" ? 1 : 0;
    const nodes = cells.map((row, i) =>
      placed(row[column].node, share * (width - row[column].width), i * leading),
    );
    return { node: element("g", {}, ...nodes), width, height: rows.length * leading };
  });
  const all = Number(table.getAttribute("aria-rowcount"));
  const note = { ...runsIn(table)[0], text: `${rows.length - 1} of ${all - 1} rows` };
  return stacked([inRow(columns, 1.6 * size), ...(all > rows.length ? [words(note, size)] : [])], 0);
}

/** Null if the lens marks nothing. */
export function writtenBlock(lens: Element): Block | null {
  const room = Math.min(lens.clientWidth, 560);
  const blocks = [...lens.querySelectorAll("[data-export]")].map((node) => {
    const { color, fontWeight, fontSize } = getComputedStyle(node);
    const size = parseFloat(fontSize);
    if (node instanceof HTMLTableElement) return tableBlock(node, size);
    const text = node.getAttribute("data-export") ?? "";
    return paragraph([{ text, colour: color, weight: fontWeight }], size, room);
  });
  return blocks.length > 0 ? stacked(blocks, 8) : null;
}
