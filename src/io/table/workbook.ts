import { strFromU8, unzipSync, zipSync, type Unzipped } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { limits } from "../../scene/parameters.ts";
import { fillMerged, hasUncomputedFormulas, refuseSprawl, sheetsIn } from "./sheet-xml.ts";
import { numpyAdvice } from "./text.ts";
import { DataError, quote, type Cell, type Cells } from "./types.ts";

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  /** Null for a sheet that is a chart. */
  readonly read: (() => Cells) | null;
}

const uncomputed =
  "The workbook's formulas seem never to have been computed. Open it in a spreadsheet program and save it again.";

/** The workbook's XML, once its size is known to be within the limit. */
function unpack(bytes: Uint8Array): Unzipped {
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
  if (names[0]?.endsWith(".npy"))
    throw new DataError(`This file is an archive of NumPy arrays. ${numpyAdvice}.`);
  if (!names.includes("xl/workbook.xml"))
    throw new DataError(
      "This is a zip archive but no .xlsx workbook. Unpack it, or save it as .xlsx or CSV.",
    );
  return unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) });
}

function cellOf(value: unknown): Cell {
  if (typeof value === "number") return value;
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  return typeof value === "string" || typeof value === "boolean" ? String(value).trim() : "";
}

function cellsOf(name: string, data: readonly (readonly unknown[])[], xml: string): Cells {
  const all = data.map((values) => values.map(cellOf));
  fillMerged(all, xml);
  return {
    format: `Excel workbook, sheet ${quote(name)}`,
    unit: "row",
    rows: all
      .map((cells, i) => ({ line: i + 1, cells }))
      .filter(({ cells }) => cells.some((cell) => cell !== "")),
    keepsEmptyCells: true,
    caveat: hasUncomputedFormulas(xml) ? uncomputed : undefined,
  };
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  let parts: Unzipped = {};
  const xmlOf = (name: string) => (Object.hasOwn(parts, name) ? strFromU8(parts[name]) : "");
  const worksheets = () => Object.keys(parts).filter((name) => name.includes("worksheets/"));
  try {
    parts = unpack(bytes);
    for (const name of worksheets()) refuseSprawl(xmlOf(name));
    const listed = sheetsIn(xmlOf("xl/workbook.xml"), xmlOf("xl/_rels/workbook.xml.rels"));
    const sheets = await readExcelFile(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ sheet: name, data }, i) => ({
      name,
      hidden: listed[i]?.hidden ?? false,
      read: data ? () => cellsOf(name, data, xmlOf(listed[i]?.part ?? "")) : null,
    }));
  } catch (error) {
    if (error instanceof DataError) throw error;
    if (worksheets().some((name) => hasUncomputedFormulas(xmlOf(name)))) throw new DataError(uncomputed);
    throw new DataError("This workbook is damaged or cut short. Save it again, as .xlsx or CSV.", {
      cause: error,
    });
  }
}
