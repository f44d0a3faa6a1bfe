// Text that is pasted into the table of points. It is split as a file would be, but may be a single row or column.
import { limits } from "../scene/parameters.ts";
import { openFile } from "./open.ts";
import { classesOf } from "./table/classes.ts";
import { refuseDoubt } from "./table/extract.ts";
import type { Block } from "./table/fill.ts";
import { guess } from "./table/guess.ts";
import { DataError, type Table } from "./table/types.ts";

/** The columns as they stand if they could be the table's own, and otherwise those that a file would be read by. */
function placesIn(table: Table): number[] {
  const { columns, hasHeader } = table;
  const [first, second, third] = columns;
  const isInOrder = first.numeric && (!third || (second.numeric && classesOf(third).list.length <= 2));
  if (columns.length === 1 || (columns.length <= 3 && !hasHeader && isInOrder)) return [...columns.keys()];
  const { x, y, label, onLine } = guess(table);
  if (x !== null && label !== null && (y !== null || onLine)) return y === null ? [x, label] : [x, y, label];
  if (columns.length <= 3) return [...columns.keys()];
  throw new DataError(
    "These cells have no two columns of numbers and one of classes. Open data lets you choose them.",
  );
}

export async function readCells(text: string): Promise<Block> {
  // One tuple alone is no list of points to the reader, but it is a row.
  const bare =
    /^[^\n([]*[([]+[^\n([]*$/.test(text.trim()) && !text.includes("\t") ? text.replace(/[()[\]]/g, "") : text;
  // Over a column of classes, a header could not be told from the first of them.
  const opened = await openFile(new TextEncoder().encode(bare), {
    mostRows: limits.points + 1,
    header: /\d/.test(text) ? undefined : "no",
  });
  if ("document" in opened)
    throw new DataError("This is a scene, and not cells. Close the table and paste it again.");
  const { table } = opened;
  refuseDoubt(table);
  const faulty = table.rows.find(({ fault }) => fault);
  if (faulty) throw new DataError(`Nothing was pasted: in ${table.unit} ${faulty.line}, ${faulty.fault}.`);
  return { columns: table.whole(placesIn(table)), named: table.hasHeader };
}
