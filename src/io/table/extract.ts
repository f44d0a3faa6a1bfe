import { countOf, formatCount } from "../../core/format.ts";
import type { Point } from "../../core/geometry.ts";
import { limits } from "../../scene/parameters.ts";
import { classesOf, findClass, type Class } from "./classes.ts";
import { identifies, isConstant, type Choice } from "./guess.ts";
import { nameKey } from "./names.ts";
import { isMissing } from "./numbers.ts";
import { isTraining, splitColumn } from "./split-column.ts";
import { DataError, quote, quoteSome, type Column, type Table } from "./types.ts";

export interface Skipped {
  readonly line: number;
  /** To follow "Line 7: ". */
  readonly reason: string;
}

export interface Extract {
  readonly points: readonly Point[];
  /** The rows that the table itself keeps from being fitted. */
  readonly test: readonly Point[];
  /** Sentences on what was assumed or left out, and on what may surprise. */
  readonly notes: readonly string[];
  /** The rows that cannot be used. */
  readonly skipped: readonly Skipped[];
  /** How many rows belong to neither of the two classes. */
  readonly otherClasses: number;
  /** The names of the x, y and label columns. */
  readonly names: readonly [x: string, y: string, label: string];
  readonly classes: readonly [positive: string, negative: string];
  /** The classes that make up class −1. */
  readonly negatives: readonly string[];
}

function whyNoCoordinates(table: Table, { label }: Pick<Choice, "label">): string {
  if (table.rows.length === 1)
    return "This file has only one row. Two classes, and two numeric columns that vary, are needed.";
  const reasons = table.columns.map((column, index) => {
    const reason = !column.numeric
      ? "does not hold numbers"
      : index === label
        ? "is taken as the label"
        : isConstant(column)
          ? "is constant"
          : identifies(table, index) === "surely"
            ? "numbers the rows"
            : null;
    return reason && `${quote(column.name)} ${reason}`;
  });
  const shown = reasons.filter(Boolean).slice(0, 6).join("; ");
  return `Two numeric columns are needed for x and y, besides the label${shown && `, but ${shown}`}. ${table.unread ?? ""}`.trim();
}

/** Nothing is taken from a table whose layout or header is in doubt. */
export function refuseDoubt({ calls }: Table): void {
  for (const ask of ["layout", "header"] as const)
    if (calls?.[ask]?.taken === null) throw new DataError(calls[ask].why ?? "", { ask });
}

/** The columns of x, y (zeros, for points on a line) and the label, and that which sets rows aside if there is one. */
export function columnsOf(table: Table, choice: Pick<Choice, "x" | "y" | "label" | "onLine">): Column[] {
  const { x, y, label, onLine } = choice;
  const { fault, line } = table.rows[0];
  if (table.rows.every((row) => row.fault))
    throw new DataError(`No row can be used. In ${table.unit} ${line}, ${fault}.`);

  if (x === null || (y === null && !onLine)) throw new DataError(whyNoCoordinates(table, choice));
  if (label === null) {
    const why = table.unread
      ? `${table.unread} None of them is named as a label: move it there if it is not among them.`
      : "No column looks like a class label, with a few values that repeat.";
    throw new DataError(why, { ask: "label" });
  }
  if (new Set([x, y, label]).size < 3)
    throw new DataError("x, y and the label must be three different columns.");
  const split = splitColumn(table);
  const columns = table.whole([x, y ?? x, label, ...(split === null || split === label ? [] : [split])]);
  if (onLine) columns[1] = { ...columns[0], name: "x₂", numbers: new Float64Array(table.rows.length) };
  for (const { name, cells, ambiguous } of columns.slice(0, 2)) {
    if (ambiguous === null) continue;
    throw new DataError(
      `${quote(cells[ambiguous])} in ${quote(name)}, ${table.unit} ${table.rows[ambiguous].line}, is ambiguous: its ` +
        "mark may part thousands or decimals.",
      { ask: "decimal" },
    );
  }
  return columns;
}

function cellFault({ name, cells, numbers }: Column, row: number): string | null {
  if (Math.abs(numbers[row]) <= limits.coordinate) return null;
  if (isMissing(cells[row])) return `${quote(name)} has no value`;
  return `${quote(cells[row])} in ${quote(name)} is ${Number.isNaN(numbers[row]) ? "not a number" : "beyond ±1e15"}`;
}

/** `sideOf` gives a class's label, or null to leave it out. */
export function gather(
  table: Table,
  [x, y, label, split]: readonly Column[],
  sideOf: (key: string) => 1 | -1 | null,
) {
  const { keys } = classesOf(label);
  const points: Point[] = [];
  const test: Point[] = [];
  const skipped: Skipped[] = [];
  const seen = new Set<string>();
  table.rows.forEach(({ line, fault }, row) => {
    const key = keys[row];
    const reason = fault ?? cellFault(x, row) ?? cellFault(y, row);
    if (reason || key === null)
      return void skipped.push({ line, reason: reason ?? `${quote(label.name)} has no value` });
    const side = sideOf(key);
    if (side === null) return;
    const isFitted = !split || isTraining(split.cells[row]);
    (isFitted ? points : test).push([x.numbers[row], y.numbers[row], side]);
    if (isFitted) seen.add(key);
  });
  if (skipped.length === table.rows.length)
    throw new DataError(`No row can be used. In ${table.unit} ${skipped[0].line}, ${skipped[0].reason}.`);
  return {
    points,
    test,
    skipped,
    seen,
    otherClasses: table.rows.length - points.length - test.length - skipped.length,
  };
}

function requireClass(label: Column, name: string): Class {
  const { list } = classesOf(label);
  const found = findClass(list, name) ?? list.find((entry) => entry.key.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const names = quoteSome(list.map((entry) => entry.name));
  throw new DataError(`${quote(label.name)} has no class ${quote(name)}. It has ${names}.`);
}

/** What may surprise in the classes: spellings that differ in case alone and were joined, and a very small class. */
function classNotes(label: Column, points: readonly Point[]): string[] {
  const { keys } = classesOf(label);
  const spellings = new Map(keys.map((key, row) => [key, String(label.cells[row])]));
  const other = label.cells.findIndex((cell, row) => {
    const usual = spellings.get(keys[row]) ?? "";
    return keys[row] !== null && usual !== String(cell) && usual.toLowerCase() === String(cell).toLowerCase();
  });
  const notes =
    other < 0
      ? []
      : [
          `${quote(label.cells[other])} and ${quote(spellings.get(keys[other]) ?? "")} are taken as one class.`,
        ];
  const positives = points.filter((point) => point[2] === 1).length;
  const [side, count] = positives < points.length / 2 ? ["+1", positives] : ["−1", points.length - positives];
  if (count < points.length / 20)
    notes.push(
      `Class ${side} has only ${formatCount(count)} of ${countOf(points.length, "row")}, so a fit may well ignore it.`,
    );
  return notes;
}

function pointsOf(table: Table, choice: Choice): Extract {
  const columns = columnsOf(table, choice);
  const [x, y, label, split] = columns;
  if (classesOf(label).list.length === 0)
    throw new DataError(`${quote(label.name)} is empty.`, { ask: "label" });
  if (choice.positive === null)
    throw new DataError(`${quote(label.name)} has only one class. Two are needed.`);
  const positive = requireClass(label, choice.positive);
  const negative = choice.negative === null ? null : requireClass(label, choice.negative);
  if (positive === negative) throw new DataError(`${quote(positive.name)} cannot be both classes.`);
  const { seen, ...found } = gather(table, columns, (key) =>
    key === positive.key ? 1 : !negative || key === negative.key ? -1 : null,
  );
  const present = classesOf(label).list.filter(({ key }) => seen.has(key));
  if (present.length < 2 || !seen.has(positive.key)) {
    throw new DataError(
      seen.has(positive.key)
        ? `The usable rows have only one class in ${quote(label.name)}: ${quote(positive.name)}. Two are needed.`
        : `No usable row has the class ${quote(positive.name)}.`,
    );
  }
  (choice.onLine ? [x] : [x, y]).forEach(({ name }, axis) => {
    const value = found.points[0][axis];
    if (found.points.every((point) => point[axis] === value))
      throw new DataError(
        `${quote(name)} is constant: every usable row has ${value}. Choose another column.`,
      );
  });
  const rest = present.filter((entry) => entry !== positive);
  return {
    ...found,
    notes: [
      ...table.notes,
      ...(choice.onLine ? [`${quote(x.name)} is the only coordinate, so the points lie on a line.`] : []),
      ...(found.test.length > 0
        ? [
            `${quote(split.name)} sets ${countOf(found.test.length, "row")} aside, to be scored and not fitted.`,
          ]
        : []),
      ...classNotes(label, found.points),
    ],
    names: [x.name, y.name, label.name],
    classes: [positive.name, rest.length === 1 ? rest[0].name : `not ${positive.name}`],
    negatives: rest.map(({ name }) => name),
  };
}

/** The points of a table. Throws a DataError if they cannot be fitted. */
export function extract(table: Table, choice: Choice): Extract {
  refuseDoubt(table);
  try {
    return pointsOf(table, choice);
  } catch (error) {
    if (!(error instanceof DataError) || !table.caveat) throw error;
    throw new DataError(`${error.message} ${table.caveat}`, { cause: error });
  }
}

/** The column with that name, in any case and with or without its unit. */
export function namedColumn({ columns }: Table, wanted: string): number | null {
  const withoutUnit = (name: string) => nameKey(name.replace(/ \([^()]*\)$|^#/g, ""));
  return (
    [
      columns.findIndex(({ name }) => name === wanted),
      ...[nameKey, withoutUnit].map((keyOf) =>
        columns.findIndex(({ name }) => keyOf(name) !== "" && keyOf(name) === nameKey(wanted)),
      ),
    ].find((index) => index >= 0) ?? null
  );
}

/** The column with that name, or at that position from 1. */
export function findColumn(table: Table, wanted: string): number | null {
  const position = /^\d+$/.test(wanted) ? Number(wanted) - 1 : -1;
  const isPosition = table.columns[position] && !table.columns.some(({ name }) => name === wanted);
  return isPosition ? position : namedColumn(table, wanted);
}
