// Which way the points run. Any layout is brought to a point a row, under a header, before the header is looked for.
import { countOf } from "../../core/format.ts";
import { findHeader, topOf } from "./header.ts";
import { refuseManyRows } from "./limits.ts";
import { isLabelName, nameKey, namesLabel } from "./names.ts";
import { isNumber, isText } from "./numbers.ts";
import { DataError, extent, faulty, filled, quote, quoteSome } from "./types.ts";
import type { Call, Cell, Cells, Grid, Layout, Reading, Row } from "./types.ts";

const distinct = (cells: readonly Cell[]) => new Set(cells).size;
const widest = (rows: readonly Row[]) => rows.reduce((most, row) => Math.max(most, extent(row)), 0);

/** The rows that run most of the way across, without the empty column that a Markdown table starts with. */
function longRows(rows: readonly Row[]): (readonly Cell[])[] {
  const width = widest(rows);
  const long = rows.filter((row) => extent(row) > width / 2).map(({ cells }) => cells.slice(0, width));
  const margin = long.reduce(
    (least, cells) =>
      Math.min(
        least,
        cells.findIndex((cell) => cell !== ""),
      ),
    width,
  );
  return long.map((cells) => cells.slice(margin));
}

/** Whether each column is a point: a few rows of numbers, and one row of classes. */
function suspectColumns(rows: readonly Row[], unit: string): Call<Layout> | null {
  const lines = rows.length <= 16 ? longRows(rows) : [];
  // Two rows are points on a line only if the second says that it holds their labels.
  if (lines.length < (lines[1] && namesLabel(String(lines[1][0])) && isText(lines[0][0]) ? 2 : 3))
    return null;
  const isNamed = lines.slice(1).every(([first]) => isText(first));
  const values = lines.map((cells) => cells.slice(isNamed ? 1 : 0));
  const count = values[0].length;
  const isClasses = (cells: readonly Cell[]) =>
    distinct(cells) > 1 &&
    distinct(cells) <= Math.max(2, count / 3) &&
    (cells.every(isText) || cells.every((cell) => /^[-+−–]?\d(\.0*)?$/.test(String(cell))));
  const isNumbers = (cells: readonly Cell[]) => cells.filter(isNumber).length > 0.75 * cells.length;
  if (
    count < 3 ||
    values.filter(isNumbers).length < 2 ||
    lines[0].slice(1).some((cell) => isLabelName(String(cell)))
  )
    return null;

  const named = lines.findIndex(([name], i) => isNamed && namesLabel(String(name)) && isClasses(values[i]));
  const hasAxes = lines.some(([name]) => /^x[012]?$/.test(nameKey(String(name))));
  const label = named >= 0 ? named : [values.length - 1, 0].find((i) => isClasses(values[i]));
  const hasHeader = values[0].every(isText) && label !== 0;
  if (
    label === undefined ||
    (!(named >= 0 && hasAxes) && (count <= lines.length || (hasHeader && named < 0)))
  )
    return null;
  const isSure =
    named >= 0 ||
    (isNamed && (hasAxes || values[label].every(isText))) ||
    (count >= 2 * lines.length && values.filter(isClasses).length === 1);
  const looks = `${isNamed ? `The ${unit} ${quote(lines[label][0])}` : `The ${label ? "last" : "first"} ${unit}`} looks like the classes of ${countOf(count, "point")}`;
  return isSure
    ? { taken: "columns", why: `${looks}, so each column is taken as a point.` }
    : { taken: null, why: `${looks}, so the points may run across, one in each column.` };
}

function transposed(cells: Cells, mostRows: number): Cells {
  const lines = longRows(cells.rows);
  const count = lines.reduce((most, line) => Math.max(most, line.length), 0);
  refuseManyRows(count, "columns", mostRows);
  if (!cells.keepsEmptyCells && lines.some((line) => line.length < count))
    throw new DataError(
      `The ${cells.unit}s are not of one length, so they cannot be read as a point in each column.`,
    );
  const rows = Array.from({ length: count }, (_, i) => ({
    line: i + 1,
    cells: lines.map((line) => line[i] ?? ""),
  }));
  return { ...cells, rows, unit: "column", keepsEmptyCells: true, spare: undefined };
}

/** Groups of columns side by side, all with the same names. */
interface Blocks {
  readonly names: readonly string[];
  readonly blocks: readonly { readonly title: string; readonly places: readonly number[] }[];
  /** How many rows stand above the numbers. */
  readonly top: number;
}

/** The ways in which a name may hold a group's: not at all, as in "x", or as in "ripe x", "x_ripe" and "x2". */
const partings = [
  /^(?<name>.*)$/,
  /^(?<title>.+)[ _.](?<name>[^ _.]+)$/,
  /^(?<name>.+?)(?:[ _.](?<title>[^ _.]+)|(?<digit>\d))?$/,
];

function blocksIn(rows: readonly Row[]): Blocks | null {
  const top = rows.findIndex(({ cells }) => cells.filter(isNumber).length > 1);
  if (top < 1) return null;
  const header = rows[top - 1].cells;
  const body = rows.slice(top);
  const used = [...Array(Math.min(widest(rows.slice(top - 1)), 60)).keys()].filter(
    (i) => header[i] || body.some(({ cells }) => (cells[i] ?? "") !== ""),
  );
  // Remarks or row numbers may stand beside the groups. A label there would make it an ordinary table.
  const repeated = used.filter(
    (i) => header[i] && header.indexOf(header[i]) !== header.lastIndexOf(header[i]),
  );
  const isOrdinary = used.some((i) => !repeated.includes(i) && isLabelName(String(header[i])));
  const places = repeated.length > 3 && !isOrdinary ? repeated : used;
  const above = top > 1 ? [...new Set(filled(rows[top - 2]).map(String))] : [];
  for (const parting of partings) {
    const parts = places.map((i) => parting.exec(String(header[i] ?? ""))?.groups ?? {});
    // Titles alone, each over the first column of its group, leave the other columns without names.
    const isBare =
      parts.length > 3 &&
      parts[0].name !== "" &&
      parts.every(({ name }, i) => (name === "") === (i % 2 === 1));
    const names = parts.map(({ name = "" }) => (isBare ? "" : name));
    const size = isBare ? 2 : names.indexOf(names[0], 1);
    if (size < 2 || names.length % size !== 0 || names.some((name, i) => name !== names[i % size])) continue;
    const count = names.length / size;
    const blocks = Array.from({ length: count }, (_, k) => ({
      title:
        above.length === count ? above[k] : (parts[k * size].title ?? (isBare ? parts[k * size].name : "")),
      places: places.slice(k * size, (k + 1) * size),
    }));
    if (isBare || names[0]) return { names: names.slice(0, size), blocks, top };
  }
  return null;
}

/** Sure only if the groups have titles on a row of their own, or each has its own label column. */
function suspectBlocks({ names, blocks, top }: Blocks, rows: readonly Row[]): Call<Layout> | null {
  const header = rows[top - 1].cells;
  const titles = blocks.map(({ title }) => title);
  const repeats = blocks.every(({ places }) => header[places[0]] === names[0]);
  const last = rows.slice(top).map(({ cells }) => cells[blocks[blocks.length - 1].places[names.length - 1]]);
  if (!repeats && distinct(last) <= Math.min(3, last.length / 2)) return null;
  const looks = `The columns come in ${blocks.length} like groups${titles.every(Boolean) ? ` (${quoteSome(titles)})` : ""}`;
  return repeats && (titles.every(Boolean) || names.some(isLabelName))
    ? { taken: "side-by-side", why: `${looks}, so they are taken as classes side by side.` }
    : { taken: null, why: `${looks}, so they may be classes side by side.` };
}

/** Without names to go by, each pair of columns is a class. */
function pairsIn(rows: readonly Row[]): Blocks {
  const top = Math.max(
    0,
    rows.findIndex(({ cells }) => cells.some(isNumber)),
  );
  const places = [...Array(widest(rows.slice(top))).keys()].filter((i) =>
    rows.some(({ cells }) => isNumber(cells[i] ?? "")),
  );
  if (places.length < 4 || places.length % 2 === 1 || places.length > 60)
    throw new DataError(
      `Classes side by side need two columns of numbers each, and there are ${places.length}.`,
    );
  const blocks = Array.from({ length: places.length / 2 }, (_, k) => ({
    title: "",
    places: places.slice(2 * k, 2 * k + 2),
  }));
  return { names: ["", ""], blocks, top };
}

function stacked(cells: Cells, { names, blocks, top }: Blocks, mostRows: number): Cells {
  const body = cells.rows.slice(top);
  refuseManyRows(body.length * blocks.length, "rows", mostRows);
  const hasLabel = names.some(isLabelName);
  const width = widest(body);
  const rows = blocks.flatMap(({ title, places }, k) =>
    body.flatMap((row) => {
      if (row.fault) return k === 0 ? row : [];
      if (!cells.keepsEmptyCells && extent(row) < width)
        return k === 0 ? faulty(row.line, "it is short, and its class cannot be told") : [];
      const all = row.cells;
      const own = places.map((i) => all[i] ?? "");
      if (own.every((cell) => cell === "")) return [];
      return { line: row.line, cells: hasLabel ? own : [...own, title || `Group ${k + 1}`] };
    }),
  );
  const header = [...names.map((name, i) => name || `Column ${i + 1}`), ...(hasLabel ? [] : ["Class"])];
  return { ...cells, rows: [{ line: 0, cells: header }, ...rows], keepsEmptyCells: true, spare: undefined };
}

/** Finds the layout and the header, or follows what `reading` says of them. */
export function gridOf(cells: Cells, reading: Reading, mostRows: number): Grid {
  const top = topOf(cells.rows);
  const blocks = blocksIn(top);
  const layout: Call<Layout> | null = reading.layout
    ? { taken: reading.layout }
    : (suspectColumns(cells.rows, cells.unit) ?? (blocks && suspectBlocks(blocks, top)));
  const arranged =
    layout?.taken === "columns"
      ? transposed(cells, mostRows)
      : layout?.taken === "side-by-side"
        ? stacked(cells, blocks ?? pairsIn(top), mostRows)
        : cells;
  const { format, unit, separator, caveat } = arranged;
  const { header, ...found } = findHeader(arranged, reading.header);
  return { format, unit, separator, caveat, ...found, calls: { header, layout: layout ?? undefined } };
}
