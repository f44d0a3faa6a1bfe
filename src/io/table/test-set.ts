import type { Point } from "../../core/geometry.ts";
import { classesOf, findClass } from "./classes.ts";
import { columnsOf, gather, namedColumn, refuseDoubt, type Extract } from "./extract.ts";
import { classesIn, guess, type Choice } from "./guess.ts";
import { nameKey } from "./names.ts";
import { DataError, quote, quoteSome, type Table } from "./types.ts";

/** What a test set must agree with: the fitted points' columns and classes. */
export interface Training extends Partial<Pick<Extract, "classes" | "negatives" | "points">> {
  readonly names: readonly string[];
  /** They are a scene's, and lie on a line. */
  readonly onLine?: boolean;
  /** The table that they came from, if any, and the columns chosen in it. */
  readonly from?: { readonly table: Table; readonly choice: Choice };
}

/** A test set's columns. Unless all three were matched by name, the note says how. */
interface Match {
  readonly choice: Pick<Choice, "x" | "y" | "label" | "onLine">;
  readonly note?: string;
}

function requireColumn(table: Table, name: string): number {
  const index = namedColumn(table, name);
  if (index !== null) return index;
  const names = quoteSome(table.columns.map((column) => column.name));
  throw new DataError(`The test set has no column ${quote(name)}. ${table.unread ?? `It has ${names}.`}`);
}

const headerOf = ({ columns }: Table) => columns.map(({ name }) => name).join("\n");

function matchTable(table: Table, names: readonly string[], from: NonNullable<Training["from"]>): Match {
  const [own, other] = [table, from.table].map(({ base }) => base);
  const basesDiffer = own !== undefined && other !== undefined && own !== other;
  if (table.hasHeader && from.table.hasHeader && !basesDiffer) {
    // Names may repeat, as pandas' 0, 1, 0 do.
    if (headerOf(table) === headerOf(from.table)) return { choice: from.choice };
    const { onLine } = from.choice;
    const [x, y, label] = names.map((name, i) => (onLine && i === 1 ? null : requireColumn(table, name)));
    return { choice: { x, y, label, onLine } };
  }
  const why = basesDiffer
    ? `The test set numbers its features from ${own} and the data from ${other}`
    : "There are no names to match the test set's columns by";
  if (table.columns.length === from.table.columns.length)
    return { choice: from.choice, note: `${why}, so they are matched by position.` };
  throw new DataError(
    `${why}, and it has ${table.columns.length} columns where the data have ${from.table.columns.length}.`,
  );
}

/** A scene names its axes, but of its label column it knows only the classes. */
function matchScene(table: Table, { names, classes = ["1", "-1"], onLine }: Training): Match {
  const own = onLine ? guess(table) : null;
  if (own?.onLine) return { choice: own };
  const isNamed =
    table.hasHeader &&
    table.base === undefined &&
    !names.every((name) => /^(x[12]|column\d+|feature\d+)$/.test(nameKey(name)));
  const [x, y] = names.map((name) =>
    isNamed ? requireColumn(table, name) : (namedColumn(table, name) ?? undefined),
  );
  // The scene's “Feature 1” may be the first feature or the second.
  const isShifted = table.base === 0 && !names.includes("Feature 0");
  const isMatched = !isShifted && x !== undefined && y !== undefined;
  if (!isMatched && table.columns.length !== 3) {
    throw new DataError(
      `The test set has ${table.columns.length} columns, and none are named ${quote(names[0])} and ${quote(names[1])}. Name them so, or keep only x, y and the label.`,
    );
  }
  const holdsClass = (index: number) =>
    classes.some((name) => findClass(classesOf(table.columns[index]).list, name));
  const axes = isMatched ? { x, y } : {};
  const likely = guess(table, axes).label;
  // Of three columns, the label is at one end.
  const candidates = isMatched ? [...table.columns.keys()].filter((i) => i !== x && i !== y) : [2, 0];
  const holders = candidates.filter(holdsClass);
  const label =
    likely !== null && holdsClass(likely)
      ? likely
      : holders.length === 1 || !isMatched
        ? holders[0]
        : undefined;
  if (label === undefined)
    throw new DataError(
      `No one column of the test set holds the classes ${quote(classes[0])} and ${quote(classes[1])}.`,
    );
  const [first, second] = isMatched ? [x, y] : [0, 1, 2].filter((index) => index !== label);
  const [across, up, labels] = [first, second, label].map((index) => quote(table.columns[index].name));
  return {
    choice: { x: first, y: second, label },
    note: `In the test set, x is ${across}, y is ${up} and the label is ${labels}.`,
  };
}

/** A workbook given twice opens at the same sheet both times. */
function refuseSameSheet({ sheets }: Table, points: readonly Point[], training: Training): void {
  if (!sheets || sheets.wasAsked || sheets.names.length < 2 || String(points) !== String(training.points))
    return;
  const others = quoteSome(sheets.names.filter((name) => name !== sheets.chosen));
  throw new DataError(
    `The sheet ${quote(sheets.chosen)} holds the fitted points themselves. There is also ${others}.`,
    { ask: "sheet" },
  );
}

/** The points of a second table, read as the first was. It may have a single class. */
export function extractTest(table: Table, training: Training) {
  refuseDoubt(table);
  const { from } = training;
  const { choice, note } = from ? matchTable(table, training.names, from) : matchScene(table, training);
  const columns = columnsOf(table, choice);
  const { list } = classesOf(columns[2]);
  const names = training.classes ?? ["1", "-1"];
  const [positive, negative] = names.map((name) => findClass(list, name)?.key);
  const againstRest = training.negatives ? training.negatives.length > 1 : names[1] === `not ${names[0]}`;
  const trained = from && classesIn(from.table, from.choice);
  const isFamiliar = trained && list.some(({ name }) => findClass(trained, name));
  if (positive === undefined && negative === undefined && !(againstRest && isFamiliar)) {
    const found = quoteSome(list.map(({ name }) => name));
    throw new DataError(
      `The test set has the classes ${found}, not ${quote(names[0])} and ${quote(names[1])}.`,
    );
  }
  const { points, test, skipped, otherClasses } = gather(table, columns, (key) =>
    key === positive ? 1 : againstRest || key === negative ? -1 : null,
  );
  refuseSameSheet(table, points, training);
  const notes = [...table.notes, ...(note ? [note] : [])];
  if (test.length > 0) notes.push("Rows that the test set marks as training rows are left out.");
  return { points: test.length > 0 ? test : points, skipped, otherClasses, notes };
}
