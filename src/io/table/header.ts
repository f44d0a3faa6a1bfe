import { countOf } from "../../core/format.ts";
import { mostColumns } from "./limits.ts";
import { isLabelName } from "./names.ts";
import { isMissing, isNumber, unitPattern } from "./numbers.ts";
import { commonest, DataError, extent, faulty, spelledOut, type Cell, type Grid, type Row } from "./types.ts";

interface Traits {
  readonly unit: Grid["unit"];
  /** False for space-aligned text, where a missing cell shifts the rest of its row. */
  readonly keepsEmptyCells: boolean;
  /** The header to use if the rows have none. */
  readonly spare?: Row;
}

const filled = ({ cells }: Row) => cells.filter((cell) => cell !== "");
const isText = (cell: Cell = "") => !isMissing(cell) && !isNumber(cell);
const unitCell = new RegExp(`^(\\(.*\\)|\\[.*\\]|${unitPattern}|%|\\p{Sc}|-|units?:?)$`, "iu");

/** The first rows, which are enough to tell the layout. */
function topOf(rows: readonly Row[]): Row[] {
  const top: Row[] = [];
  for (let cells = 0; top.length < Math.min(rows.length, 800) && (cells < 100_000 || top.length < 4);) {
    top.push(spelledOut(rows[top.length]));
    cells += top[top.length - 1].cells.length;
  }
  return top;
}

/** The shape of the body: how wide it is, how many cells a row fills, and which columns hold numbers. */
function profile(rows: readonly Row[]) {
  const head = rows.slice(0, 400);
  const counted = head.filter((row) => row.cells.some(isNumber));
  const usual = (measure: (row: Row) => number) =>
    commonest((counted.length > 0 ? counted : head).toReversed().map(measure)) ?? 0;
  const width = usual(extent);
  const numeric = Array.from({ length: Math.min(width, mostColumns) }, (_, i) => i).filter((i) => {
    const cells = counted.map((row) => row.cells[i] ?? "");
    return cells.filter(isNumber).length > cells.filter(isText).length;
  });
  return { width, fill: usual((row) => filled(row).length), numeric };
}

/** Names may be numbers: pandas writes 0, 1, 2, and a table may have years beside "class". */
function isNumberedHeader(row: Row, below: readonly Row[]): boolean {
  const isAlone = (cell: Cell, i: number) => below.every((other) => other.cells[i] !== cell);
  if (below.length < 2) return false;
  if (row.cells.some((cell, i) => isText(cell) && isLabelName(String(cell)) && isAlone(cell, i))) return true;
  const names = filled(row).map(String);
  const counts =
    names.length > 2 && [0, 1].some((from) => names.every((name, i) => name === String(from + i)));
  const hasFractions = below.some((other) => other.cells.some((cell) => /\d[.,]\d/.test(String(cell))));
  return (
    counts && hasFractions && row.cells.every((cell, i) => i < extent(row) - 1 || !cell || isAlone(cell, i))
  );
}

const isUnitsRow = (row: Row) => {
  const cells = filled(row).map(String);
  return !cells.some(isNumber) && cells.filter((cell) => unitCell.test(cell)).length > cells.length / 2;
};

/** R leaves the column of row names out of the header. */
function hasRowNames(body: readonly Row[]): boolean {
  const firsts = body.map((row) => String(row.cells[0]));
  const rest = body.flatMap((row) => row.cells.slice(1, 9));
  const mayBeSplitDecimals = rest.every((cell) => !/\d\.\d/.test(String(cell)));
  return (
    new Set(firsts).size === firsts.length &&
    firsts.every(
      (cell, i) => (mayBeSplitDecimals ? cell === String(i + 1) : /^\d+$/.test(cell)) || isText(cell),
    )
  );
}

/** Parts the rows into titles, the header and the body, and marks the rows of the body that do not fit. */
export function findHeader(
  all: readonly Row[],
  traits: Traits,
): Pick<Grid, "names" | "rows" | "width" | "notes"> {
  const rows = topOf(all);
  const { width, fill, numeric } = profile(rows);
  const numbersIn = (row: Row) => numeric.filter((i) => isNumber(row.cells[i] ?? "")).length;
  const textsIn = (row: Row) => numeric.filter((i) => isText(row.cells[i])).length;
  const isSolid = (row: Row) => numbersIn(row) > numeric.length / 2 && filled(row).length > fill / 2;
  const found = rows.findIndex(isSolid);
  const first = found < 0 ? Math.min(1, rows.length) : found;
  const isNames = (row: Row) =>
    filled(row).length >= Math.max(Math.min(2, fill), fill / 2) &&
    (numeric.length === 0 || textsIn(row) > numbersIn(row));

  const numbered = found >= 0 && isNumberedHeader(rows[first], rows.slice(first + 1, first + 400));
  const above = rows.slice(0, first);
  let at = numbered ? first : above.findLastIndex(isNames);
  // A first row with words for numbers has a label that comes again; a header has none.
  const recurs = (row: Row) =>
    row.cells.some(
      (cell, i) =>
        isText(cell) &&
        !numeric.includes(i) &&
        rows.slice(first, first + 400).some((other) => other.cells[i] === cell && isSolid(other)),
    );
  const namesLabel = (row: Row) => row.cells.some((cell) => isLabelName(String(cell)));
  const yieldsTo = (row: Row, upper: Row) =>
    isUnitsRow(row) ||
    recurs(row) ||
    (namesLabel(upper) && !namesLabel(row) && new Set(filled(upper)).size >= width);
  while (at > 0 && isNames(rows[at - 1]) && yieldsTo(rows[at], rows[at - 1])) at--;

  const header = at >= 0 ? rows[at] : traits.spare;
  const units = at >= 0 && at + 1 < first && isUnitsRow(rows[at + 1]) ? rows[at + 1] : undefined;
  const titles = at >= 0 ? at : above.findLastIndex((row) => !row.fault && extent(row) < width) + 1;
  const start = at >= 0 ? at + (units ? 2 : 1) : titles;
  const body = rows.slice(start);
  let names = header?.cells.slice(0, Math.max(width, extent(header))).map((name, i) => {
    const unit = String(units?.cells[i] ?? "").replace(/^[([]|[)\]]$|^-$/g, "");
    return unit ? `${name} (${unit})` : String(name);
  });
  if (header && names && names.length < width) {
    if (names.length === width - 1 && names.length > 2 && hasRowNames(body)) names = ["", ...names];
    // Two phrases are a title with a comma in it: a header of use has three names.
    else if (!traits.keepsEmptyCells || names.length < 3) names = undefined;
    else
      throw new DataError(
        `The header on ${traits.unit} ${header.line} has ${countOf(names.length, "name")}, but the rows have ` +
          `${width} cells. If the numbers have commas in them, save the file with semicolons or tabs between cells.`,
      );
  }
  // Split at spaces, a header of several words a name does not line up with the numbers.
  if (names && !traits.keepsEmptyCells && names.length > width) names = undefined;

  const full = names?.length ?? Math.max(width, commonest(body.map((row) => row.cells.length)) ?? 0);
  const faultOf = (row: Row, i: number) => {
    const cells = extent(row);
    if (cells > full || (!traits.keepsEmptyCells && cells < full))
      return `it has ${countOf(cells, "cell")}, not ${full}`;
    return !header && start + i < first && textsIn(body[i]) > 1
      ? "it has words in place of numbers"
      : undefined;
  };
  const notes = [];
  if (titles > 0) notes.push(`Left out as a title: ${countOf(titles, traits.unit)} above the table.`);
  if (at >= 0 && !names)
    notes.push(
      `The words on ${traits.unit} ${rows[at].line} are not one for each column, so they name none.`,
    );
  return {
    names: names ?? null,
    width: full,
    rows: all.slice(start).map((row, i) => {
      const fault = row.fault ?? faultOf(row, i);
      return fault ? faulty(row.line, fault) : row;
    }),
    notes,
  };
}
