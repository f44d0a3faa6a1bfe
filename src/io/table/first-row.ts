// A first row of numbers may be no point: pandas names columns 0, 1, 2, and some formats open with their counts.
import { isLabelName, namesLabel } from "./names.ts";
import { isNumber, isText, readNumber } from "./numbers.ts";
import { extent, filled, quote, type Call, type Cell, type Header, type Row } from "./types.ts";

export interface Suspicion extends Call<Header> {
  /** If it is no point, its cells are still no names. */
  readonly isCounts: boolean;
}

const hasFraction = (cell: Cell = "") => /\d[.,]\d/.test(String(cell));

/** Names that count from 0 or 1, and start again for each table that was joined on: 0, 1, 0 or 0, 1, y. */
function isNumbering(row: Row): boolean {
  const names = filled(row).map((cell) => String(isText(cell) ? cell : readNumber(cell).point));
  const from = names[0] === "1" ? 1 : 0;
  const restart = names.findIndex((name, i) => name !== String(from + i));
  if (restart < 0) return names.length > 2;
  return (
    from === 0 &&
    restart > 1 &&
    restart === names.length - 1 &&
    (names[restart] === "0" || isText(names[restart]))
  );
}

/** The numbers of rows and of features, then any other counts or the names of the classes. */
export function isCounts(row: Row, rowsBelow: number, width: number): boolean {
  const [rows, features, ...others] = filled(row).map(String);
  const isSmall = (cell: string) => /^\d+$/.test(cell) || isText(cell);
  return rows === String(rowsBelow) && [width - 1, width].includes(Number(features)) && others.every(isSmall);
}

/**
 * Whether a row of numbers heads the rows `below`, which are the first of `count`. Its form raises the suspicion, and
 * how much it stands out from them settles it. Null if there is no reason to doubt that it is a point.
 */
export function suspect(row: Row, below: readonly Row[], count: number, place: string): Suspicion | null {
  if (below.length < 2) return null;
  const columns = row.cells
    .slice(0, 1000)
    .map((cell, i) => ({ cell, others: below.map(({ cells }) => cells[i] ?? "") }));
  const isAlone = ({ cell, others }: (typeof columns)[number]) => !others.includes(cell);
  const isClasses = ({ others }: (typeof columns)[number]) => new Set(others).size <= others.length / 2;
  const words = columns.filter((column) => isText(column.cell) && isAlone(column));
  const counts = isCounts(row, count, extent(below[0]));
  const call = (taken: Header | null, looks: string): Suspicion => {
    const verdict = { yes: "so it is not taken as a point", no: "but it fits in, and is taken as a point" };
    return {
      taken,
      isCounts: counts,
      why: `${place} ${looks}, ${taken ? verdict[taken] : "but it may be a point"}.`,
    };
  };
  const named = words.find(({ cell }) => isLabelName(String(cell)));
  if (named && !counts) return call("yes", `has the name ${quote(named.cell)}`);

  // The greatest share of fractions below any of its whole numbers.
  const fractions = Math.max(
    0,
    ...columns.map(({ cell, others }) =>
      /^\d+$/.test(String(cell)) ? others.filter(hasFraction).length / others.length : 0,
    ),
  );
  const last = columns[Math.min(extent(row), columns.length) - 1];
  const isStray = isAlone(last) && isClasses(last);
  // Names written as 0.0 and 1.0 stand out by their values alone, as the first of a run of points might.
  const isFractional = columns.some(({ others }) => others.every((cell) => readNumber(cell).point % 1));
  const overNumbers = words.some(({ others }) => others.every(isNumber));
  if (counts || isNumbering(row)) {
    const isSure = overNumbers || (fractions === 1 && below.length > 3) || (isAlone(last) && fractions > 0);
    const taken = isSure ? "yes" : isStray || fractions > 0.5 || isFractional ? null : "no";
    return call(taken, counts ? "looks like the counts of rows and columns" : "looks like numbered names");
  }
  // A word among the classes that never comes again.
  const lone = words.find((column) => isClasses(column) && (column === last || column === columns[0]));
  if (!lone || row.cells.some(hasFraction) || (below.length < 6 && !overNumbers)) return null;
  const isSure = namesLabel(String(lone.cell)) || fractions === 1;
  return call(
    isSure ? "yes" : overNumbers ? null : "no",
    `looks like a header, as ${quote(lone.cell)} is in no other row`,
  );
}
