import { formatCount } from "../../core/format.ts";
import { mostCells, mostColumns } from "./limits.ts";
import { isMissing, readNumber } from "./numbers.ts";
import { commonest, DataError, faulty, quote, tidy } from "./types.ts";
import type { Cell, Column, DecimalMark, Grid, Row, Table } from "./types.ts";

interface Readings extends Record<DecimalMark, Float64Array> {
  readonly cells: readonly Cell[];
  readonly unit: string;
  /** The marks that some cell can only be read with. */
  readonly marks: ReadonlySet<DecimalMark>;
}

function readColumn(cells: readonly Cell[]): Readings {
  const [point, comma] = [new Float64Array(cells.length), new Float64Array(cells.length)];
  const units = new Map<number, string>();
  const marks = new Set<DecimalMark>();
  cells.forEach((cell, row) => {
    const reading = readNumber(cell);
    [point[row], comma[row]] = [reading.point, reading.comma];
    if (reading.unit) units.set(row, reading.unit);
    if (Number.isNaN(reading.point) !== Number.isNaN(reading.comma))
      marks.add(Number.isNaN(reading.point) ? "comma" : "point");
  });
  // Nothing is converted, so a number in a unit of its own cannot be compared with the others.
  const unit = units.size > cells.length / 2 ? (commonest(units.values()) ?? "") : "";
  for (const [row, own] of units) if (own !== unit) point[row] = comma[row] = NaN;
  return { cells, point, comma, unit, marks };
}

const only = <Value>(values: ReadonlySet<Value>) => (values.size === 1 ? [...values][0] : undefined);

/** The mark of a column whose file reveals none, where custom settles it. */
function customaryMark({ cells, point }: Readings, doubt: number, grid: Grid): DecimalMark | undefined {
  if (grid.separator === ",") return "point";
  if (grid.separator === ";" || String(cells[doubt]).includes(",")) return undefined;
  // Among whole numbers such as 950, a 1.250 may well be a larger whole number.
  const looksGrouped = cells.some((cell, row) => Math.abs(point[row]) >= 100 && !String(cell).includes("."));
  return looksGrouped && point.some((value) => Math.abs(value) < 100) ? undefined : "point";
}

function settle(readings: Readings, known: DecimalMark | undefined, grid: Grid) {
  const { cells, point, comma } = readings;
  const doubt = point.findIndex((value, row) => Math.abs(value - comma[row]) > 0);
  const mark = doubt < 0 ? "point" : (known ?? customaryMark(readings, doubt, grid));
  const [first, second] = mark === "comma" ? [comma, point] : [point, comma];
  const numbers = first.map((value, row) => (Number.isNaN(value) ? second[row] : value) + 0);
  let balance = 0;
  cells.forEach((cell, row) => {
    if (!Number.isNaN(numbers[row])) balance++;
    else if (!isMissing(cell) && !/^[-–—]+$/.test(String(cell))) balance--;
  });
  const isPlain = grid.separator === "," && !String(cells[doubt]).includes(",");
  const assumed = doubt >= 0 && mark && !known && !isPlain ? cells[doubt] : null;
  return { numbers, numeric: balance > 0, ambiguous: mark ? null : doubt, assumed };
}

/** A row of totals under a table is no point. */
function markTotals(rows: readonly Row[]): readonly Row[] {
  const tail = rows.slice(-4);
  const body = rows.slice(0, -4);
  const isCaption = (cell: Cell, column: number) =>
    /^(grand |sub)?(totals?|sum|summe|gesamt|mean|average|median):?$/i.test(String(cell)) &&
    rows.slice(-200).filter((row) => row.cells[column] === cell).length === 1;
  return body.concat(
    tail.map((row) => {
      const caption = row.cells.slice(0, mostColumns).find(isCaption);
      return caption ? faulty(row.line, `it is a summary (${quote(caption)})`) : row;
    }),
  );
}

/** The guesses look at no more cells than this, or little more. */
const surveyedCells = 600_000;

/** Runs of rows, spread evenly from the first to the last. Single rows at even steps could all be of one class. */
function surveyOf(rows: readonly Row[], width: number): readonly Row[] {
  const run = 32;
  const step = Math.ceil((rows.length * width) / surveyedCells);
  return step <= 1 ? rows : rows.filter((_, i) => Math.floor(i / run) % step === 0 || i >= rows.length - run);
}

/** The cells at these places of each row, in one pass, and their numbers. */
function readColumns(rows: readonly Row[], places: readonly number[]): Readings[] {
  const columns = places.map((): Cell[] => []);
  for (const { cells } of rows) places.forEach((place, i) => columns[i].push(cells[place] ?? ""));
  return columns.map(readColumn);
}

/** Reads a grid's numbers. The decimal mark is the one given, else each column's own, else the other columns'. */
export function tableOf(grid: Grid, decimal?: DecimalMark): Table {
  if (grid.rows.length === 0)
    throw new DataError(
      grid.caveat ?? (grid.names ? "This file has a header but no rows of data." : "This file has no rows."),
    );
  const rows = markTotals(grid.rows);
  const fullWidth = grid.width ?? grid.names?.length ?? 0;
  const width = Math.min(fullWidth, mostColumns, Math.floor(mostCells / rows.length));
  const unread =
    width < fullWidth
      ? `Only the first ${formatCount(width)} of ${formatCount(fullWidth)} columns were read, which is the limit.`
      : undefined;

  const survey = surveyOf(rows, width);
  const all = readColumns(survey, [...Array(width).keys()]);
  const isUsed = all.map(({ cells }, i) => Boolean(grid.names?.[i]) || cells.some((cell) => cell !== ""));
  const [start, end] = [isUsed.indexOf(true), isUsed.lastIndexOf(true) + 1];
  const shared = only(new Set(all.flatMap(({ marks }) => [...marks])));
  const columnOf = (readings: Readings, i: number): Column => {
    const written = grid.names?.[start + i] && tidy(grid.names[start + i]);
    const name = written || `Column ${i + 1}`;
    return {
      name: readings.unit && !name.includes(`(${readings.unit})`) ? `${name} (${readings.unit})` : name,
      unnamed: written === "",
      cells: readings.cells,
      ...settle(readings, decimal ?? only(readings.marks) ?? shared, grid),
    };
  };
  const columns = all.slice(start, end).map(columnOf);
  const assumptions = columns.flatMap(({ name, assumed }) =>
    assumed === null
      ? []
      : `In ${quote(name)}, the decimal mark is taken to be the point, so ${assumed} is ${readNumber(assumed).point}.`,
  );
  const judgements = [grid.calls?.layout, grid.calls?.header].map((call) =>
    call?.taken ? call.why : undefined,
  );

  let inUse = new Map(survey === rows ? columns.entries() : []);
  const whole = (indices: readonly number[]) => {
    const missing = indices.filter((i) => !inUse.has(i));
    if (missing.length > 0) {
      const read = readColumns(
        rows,
        missing.map((i) => start + i),
      );
      inUse = new Map([...inUse].filter(([i]) => indices.includes(i)));
      missing.forEach((i, k) => inUse.set(i, columnOf(read[k], i)));
    }
    return indices.flatMap((i) => inUse.get(i) ?? []);
  };
  return {
    format: grid.format,
    unit: grid.unit,
    base: grid.base,
    calls: grid.calls,
    caveat: grid.caveat,
    label: grid.label !== undefined && grid.label < end ? grid.label - start : undefined,
    hasHeader: grid.names !== null,
    columns,
    whole,
    unread,
    rows,
    notes: [...judgements, ...(grid.notes ?? []), grid.caveat, unread, ...assumptions].filter(
      (note) => note !== undefined,
    ),
  };
}
