import { limits } from "../scene/parameters.ts";
import { readDocument, type Shared } from "./document.ts";
import { isArff, readArff } from "./table/arff.ts";
import { tableOf } from "./table/columns.ts";
import { decode, linesOf, startsWith } from "./table/decode.ts";
import { isPrintedArray, readDelimited } from "./table/delimited.ts";
import { guess } from "./table/guess.ts";
import { isJson, readJson } from "./table/json.ts";
import { isLibsvm, readLibsvm } from "./table/libsvm.ts";
import { mostRows, refuseLongLines, refuseManyRows } from "./table/limits.ts";
import { DataError, quote, quoteSome, type DecimalMark, type Table } from "./table/types.ts";
import { readWorkbook, type Sheet } from "./table/workbook.ts";

export interface OpenOptions {
  /** Settles numbers such as 1,234. Left out, the file must reveal it. */
  readonly decimal?: DecimalMark;
  /** A workbook's sheet, by name or position from 1. Left out, the first that holds points. */
  readonly sheet?: string;
  /** Past so many lines or records, a table is refused unread. */
  readonly mostRows?: number;
}

export interface OpenedTable {
  readonly table: Table;
  /** A workbook's sheets, and the one that was read. */
  readonly sheets?: { readonly names: readonly string[]; readonly chosen: string };
}

export type Opened = OpenedTable | { readonly document: Shared };

/** To be called with a file's size before it is read. */
export function refuseLargeFile(bytes: number): void {
  if (bytes > limits.fileBytes)
    throw new DataError(`This file is larger than the limit of ${limits.fileBytes / 1e6} MB.`);
}

function openSheet(sheets: readonly Sheet[], { sheet: wanted, decimal }: OpenOptions): OpenedTable {
  const names = sheets.map(({ name }) => name);
  const open = (sheet: Sheet) => ({
    table: tableOf(sheet.read(), decimal),
    sheets: { names, chosen: sheet.name },
  });
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => name === wanted) ?? sheets[Number(wanted) - 1];
    if (!sheet)
      throw new DataError(`This workbook has no sheet ${quote(wanted)}. It has ${quoteSome(names)}.`);
    return open(sheet);
  }
  let fallback: OpenedTable | undefined;
  let failure = new DataError("This workbook has no sheets.");
  for (const sheet of sheets) {
    try {
      const opened = open(sheet);
      const { y, label } = guess(opened.table);
      if (y !== null && label !== null) return opened;
      if (opened.table.rows.length > (fallback?.table.rows.length ?? 0)) fallback = opened;
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      if (sheet === sheets[0]) failure = error;
    }
  }
  if (!fallback) throw failure;
  return fallback;
}

/** Reads a table, a scene or a deck, telling the format from the content. Throws an Error that names the cause. */
export async function openFile(bytes: Uint8Array, options: OpenOptions = {}): Promise<Opened> {
  refuseLargeFile(bytes.length);
  if (startsWith(bytes, [0x50, 0x4b, 3, 4])) return openSheet(await readWorkbook(bytes), options);
  const lines = linesOf(decode(bytes));
  const first = lines.find((line) => line.trim());
  if (!first) throw new DataError("This file is empty.");
  if (/^\s*<(!doctype|html|\?xml|table|svg)/i.test(first))
    throw new DataError("This file is a web page or XML, not a table. Copy the table itself and paste that.");
  const most = options.mostRows ?? mostRows;
  if (isJson(lines) && !isPrintedArray(lines)) {
    const read = readJson(lines, most);
    return "grid" in read
      ? { table: tableOf(read.grid, options.decimal) }
      : { document: readDocument(read.document) };
  }
  refuseManyRows(lines.filter((line) => line.trim()).length, "lines", most);
  refuseLongLines(lines);
  const reader = isArff(lines) ? readArff : isLibsvm(lines) ? readLibsvm : readDelimited;
  return { table: tableOf(reader(lines), options.decimal) };
}
