import { classesOf, findClass } from "./classes.ts";
import { columnsOf, findColumn, gather, type Extract } from "./extract.ts";
import { classesIn, guess, type Choice } from "./guess.ts";
import { DataError, quote, quoteSome, type Table } from "./types.ts";

/** What a test set must agree with: the fitted points' columns and classes. */
export interface Training extends Partial<Pick<Extract, "classes" | "negatives">> {
  readonly names: readonly string[];
  /** The table that they came from, if any, and the columns chosen in it. */
  readonly from?: { readonly table: Table; readonly choice: Choice };
}

function matchColumns(table: Table, { names, from }: Training): Choice {
  const [x, y, label] = names.map((name) =>
    table.hasHeader ? (findColumn(table, name) ?? undefined) : undefined,
  );
  const given = { x, y, label };
  if (!from || (x !== undefined && y !== undefined && from.table.hasHeader)) return guess(table, given);
  if (table.hasHeader && from.table.hasHeader)
    throw new DataError(`The test set has no column ${quote(names[x === undefined ? 0 : 1])}.`);
  if (table.columns.length === from.table.columns.length) return from.choice;
  if (table.columns.length === 3) return guess(table);
  throw new DataError(
    `The test set has ${table.columns.length} columns and the data have ${from.table.columns.length}, with no names to match them by.`,
  );
}

/** The points of a second table, read as the first was. It may have a single class. */
export function extractTest(table: Table, training: Training) {
  const choice = matchColumns(table, training);
  const columns = columnsOf(table, choice);
  const { list } = classesOf(columns[2]);
  const names = training.classes ?? ["1", "-1"];
  const [positive, negative] = names.map((name) => findClass(list, name)?.key);
  const againstRest = training.negatives ? training.negatives.length > 1 : names[1] === `not ${names[0]}`;
  const trained = training.from && classesIn(training.from.table, training.from.choice);
  const isFamiliar = trained && list.some(({ name }) => findClass(trained, name));
  if (positive === undefined && negative === undefined && !(againstRest && isFamiliar)) {
    const found = quoteSome(list.map(({ name }) => name));
    throw new DataError(
      `The test set has the classes ${found}, not ${quote(names[0])} and ${quote(names[1])}.`,
    );
  }
  const { points, skipped, otherClasses } = gather(table, columns, (key) =>
    key === positive ? 1 : againstRest || key === negative ? -1 : null,
  );
  return { points, skipped, otherClasses };
}
