import type { Point } from "../../core/geometry.ts";
import { limits } from "../../scene/parameters.ts";
import { classesOf, findClass, type Class } from "./classes.ts";
import { identifies, isConstant, type Choice } from "./guess.ts";
import { nameKey } from "./names.ts";
import { isMissing } from "./numbers.ts";
import { DataError, quote, quoteSome, type Column, type Table } from "./types.ts";

export interface Skipped {
  readonly line: number;
  /** To follow "Line 7: ". */
  readonly reason: string;
}

export interface Extract {
  readonly points: readonly Point[];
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

function whyNoCoordinates(table: Table, { label }: Choice): string {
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

export function columnsOf(table: Table, choice: Choice): Column[] {
  const { x, y, label } = choice;
  const { fault, line } = table.rows[0];
  if (table.rows.every((row) => row.fault))
    throw new DataError(`No row can be used. In ${table.unit} ${line}, ${fault}.`);

  if (x === null || y === null) throw new DataError(whyNoCoordinates(table, choice));
  if (label === null) {
    const why = table.unread
      ? `${table.unread} None of them is named as a label: move it there if it is not among them.`
      : "No column looks like a class label, with a few values that repeat.";
    throw new DataError(`${why} Choose the label column.`);
  }
  if (new Set([x, y, label]).size < 3)
    throw new DataError("x, y and the label must be three different columns.");
  const columns = table.whole([x, y, label]);
  for (const { name, cells, ambiguous } of columns.slice(0, 2)) {
    if (ambiguous === null) continue;
    throw new DataError(
      `${quote(cells[ambiguous])} in ${quote(name)}, ${table.unit} ${table.rows[ambiguous].line}, is ambiguous: its ` +
        "mark may part thousands or decimals. Choose the decimal mark.",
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
  [x, y, label]: readonly Column[],
  sideOf: (key: string) => 1 | -1 | null,
) {
  const { keys } = classesOf(label);
  const points: Point[] = [];
  const skipped: Skipped[] = [];
  const seen = new Set<string>();
  table.rows.forEach(({ line, fault }, row) => {
    const key = keys[row];
    const reason = fault ?? cellFault(x, row) ?? cellFault(y, row);
    if (reason || key === null)
      return void skipped.push({ line, reason: reason ?? `${quote(label.name)} has no value` });
    const side = sideOf(key);
    if (side === null) return;
    points.push([x.numbers[row], y.numbers[row], side]);
    seen.add(key);
  });
  if (skipped.length === table.rows.length)
    throw new DataError(`No row can be used. In ${table.unit} ${skipped[0].line}, ${skipped[0].reason}.`);
  return { points, skipped, seen, otherClasses: table.rows.length - points.length - skipped.length };
}

function requireClass(label: Column, name: string): Class {
  const { list } = classesOf(label);
  const found = findClass(list, name);
  if (found) return found;
  const names = quoteSome(list.map((entry) => entry.name));
  throw new DataError(`${quote(label.name)} has no class ${quote(name)}. It has ${names}.`);
}

/** The points of a table. Throws a DataError if they cannot be fitted. */
export function extract(table: Table, choice: Choice): Extract {
  const columns = columnsOf(table, choice);
  const [x, y, label] = columns;
  if (classesOf(label).list.length === 0)
    throw new DataError(`${quote(label.name)} is empty. Choose the label column.`);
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
  [x, y].forEach(({ name }, axis) => {
    const value = found.points[0][axis];
    if (found.points.every((point) => point[axis] === value))
      throw new DataError(
        `${quote(name)} is constant: every usable row has ${value}. Choose another column.`,
      );
  });
  const rest = present.filter((entry) => entry !== positive);
  return {
    ...found,
    names: [x.name, y.name, label.name],
    classes: [positive.name, rest.length === 1 ? rest[0].name : `not ${positive.name}`],
    negatives: rest.map(({ name }) => name),
  };
}

/** The column with that name, or at that position from 1. */
export function findColumn({ columns }: Table, wanted: string): number | null {
  const position = /^\d+$/.test(wanted) ? Number(wanted) - 1 : -1;
  const withoutUnit = (name: string) => nameKey(name.replace(/ \([^()]*\)$/, ""));
  return (
    [
      columns.findIndex(({ name }) => name === wanted),
      position < columns.length ? position : -1,
      ...[nameKey, withoutUnit].map((keyOf) =>
        columns.findIndex(({ name }) => keyOf(name) !== "" && keyOf(name) === nameKey(wanted)),
      ),
    ].find((index) => index >= 0) ?? null
  );
}
