import { strFromU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { limits } from "../../scene/parameters.ts";
import { readDelimited } from "./delimited.ts";
import { findHeader } from "./header.ts";
import { mostCells } from "./limits.ts";
import { DataError, quote, type Cell, type Grid } from "./types.ts";

export interface Sheet {
  readonly name: string;
  read(): Grid;
}

const isPart = (name: string) => /\.(xml|rels)$/i.test(name);

/** The reader fills in every cell up to the farthest value, so one stray value can cost gigabytes. */
function refuseSprawl(xml: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of xml.matchAll(
    /<(?:\w+:)?c [^<>]{0,200}?\br="([A-Z]+)(\d+)"[^<>]{0,200}(?<!\/)>/g,
  )) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      letters.split("").reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  for (const [, row] of xml.matchAll(/<(?:\w+:)?row [^<>]{0,200}?\br="(\d+)"/g))
    rows = Math.max(rows, Number(row));
  if (rows > 2 ** 20 || rows * columns > mostCells)
    throw new DataError("A sheet of this workbook spans too many cells. Copy the table to a new workbook.");
}

/** The same workbook uncompressed, once its size is known to be within the limit. */
function unpack(bytes: Uint8Array): ArrayBuffer {
  let [size, packed] = [0, 0];
  const names: string[] = [];
  unzipSync(bytes, {
    // Entries may overlap, and a stored one is copied at its packed size whatever other size it declares.
    filter({ name, size: packedSize, originalSize }) {
      size += Math.max(packedSize, originalSize);
      packed += packedSize;
      names.push(name);
      return false;
    },
  });
  if (size > limits.unpackedBytes)
    throw new DataError(`This workbook unpacks to more than the limit of ${limits.unpackedBytes / 1e6} MB.`);
  if (packed > bytes.length) throw new Error("The entries overlap.");
  if (!names.includes("xl/workbook.xml"))
    throw new DataError(
      "This is a zip archive but no .xlsx workbook. Unpack it, or save it as .xlsx or CSV.",
    );
  const parts = unzipSync(bytes, { filter: ({ name }) => isPart(name) });
  for (const [name, part] of Object.entries(parts))
    if (name.includes("worksheets/")) refuseSprawl(strFromU8(part));
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

function cellOf(value: unknown): Cell {
  if (typeof value === "number") return value;
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  return typeof value === "string" || typeof value === "boolean" ? String(value).trim() : "";
}

function gridOf(name: string, data: readonly (readonly unknown[])[]): Grid {
  const format = `Excel workbook, sheet ${quote(name)}`;
  const all = data.map((values, i) => ({ line: i + 1, cells: values.map(cellOf) }));
  // Text pasted into a sheet often stays in its first column.
  if (all.every(({ cells }) => cells.length <= 1))
    return { ...readDelimited(all.map(({ cells }) => String(cells[0] ?? ""))), format, unit: "row" };
  const rows = all.filter(({ cells }) => cells.some((cell) => cell !== ""));
  return { format, unit: "row", ...findHeader(rows, { unit: "row", keepsEmptyCells: true }) };
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readExcelFile(unpack(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, read: () => gridOf(sheet, data) }));
  } catch (error) {
    if (error instanceof DataError) throw error;
    throw new DataError("This workbook is damaged or cut short. Save it again, as .xlsx or CSV.", {
      cause: error,
    });
  }
}
