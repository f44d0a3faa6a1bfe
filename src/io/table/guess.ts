import { classesOf, likelyPositive } from "./classes.ts";
import { isIdName, isLabelName, mentionsLabel, nameKey } from "./names.ts";
import { splitColumn } from "./split-column.ts";
import type { Column, Table } from "./types.ts";

/** Which columns (from 0) and classes (by name) make the points. Null where nothing suitable was found. */
export interface Choice {
  readonly x: number | null;
  readonly y: number | null;
  /** The points have one coordinate, so that no y is wanted. */
  readonly onLine?: boolean;
  readonly label: number | null;
  readonly positive: string | null;
  /** Null for all the rest. */
  readonly negative: string | null;
}

/** More than this many values, and a column is not offered as a list of classes. */
export const mostClasses = 100;

const numbersIn = ({ numbers }: Column) =>
  numbers.includes(NaN) ? numbers.filter((value) => !Number.isNaN(value)) : numbers;

/** How many different values there are, counted no further than one past `mostClasses`. */
function variety(values: Iterable<unknown>): number {
  const seen = new Set<unknown>();
  for (const value of values) if (value !== "" && seen.add(value).size > mostClasses) break;
  return seen.size;
}

export const isConstant = (column: Column) => variety(numbersIn(column)) === 1;

/** Whether a column numbers the rows. A `likely` one is still used where there is no other. */
export function identifies(table: Table, index: number): "surely" | "likely" | null {
  const column = table.columns[index];
  if (table.hasHeader && isIdName(column.name)) return "surely";
  if (/^(x|y|x[012]|feature\d+)$/.test(nameKey(column.name))) return null;
  const values = numbersIn(column);
  const n = values.length;
  if (n < 3 || !values.every(Number.isInteger)) return null;
  const sorted = values.toSorted();
  const different = new Set(values).size;
  // Long codes of one length, not rounded as amounts are. A case may come twice, and a code may be mistyped.
  const [low, high] = [sorted[n >> 2], sorted[(3 * n) >> 2]];
  const isRound = values.filter((value) => value % 10 === 0).length > n / 2;
  const isLongCode = index === 0 && n >= 5 && different > 0.8 * n && low >= 1e5 && high < 2 * low && !isRound;
  if (different < n) return isLongCode ? "likely" : null;
  if (column.unnamed && index === 0) return "surely";
  const span = sorted[n - 1] - sorted[0] + 1;
  const ascends = values.every((value, i) => value === sorted[i]);
  const rows = n === column.cells.length ? table.rows.length : n;
  if (span === rows && (ascends || sorted[0] <= 1)) return n >= 10 ? "surely" : ascends ? "likely" : null;
  const isCode = sorted[0] >= 1000 && sorted[n - 1] < 1.5 * sorted[0];
  return index === 0 && n >= 5 && (ascends || span < 2 * rows || isCode || isLongCode) ? "likely" : null;
}

/** How much a column looks like the label; 0 for not at all. */
function labelScore(table: Table, index: number): number {
  const { columns, hasHeader } = table;
  const column = columns[index];
  if (index === table.label) return 1000;
  const isNamed = hasHeader && isLabelName(column.name);
  if (variety(column.cells) > mostClasses) return isNamed && !column.numeric ? 1 : 0;
  const { list } = classesOf(column);
  if (list.length === 0) return isNamed ? 199 : 0;
  if (hasHeader && isIdName(column.name) && !mentionsLabel(column.name)) return 0;
  const labelled = list.reduce((sum, { count }) => sum + count, 0);
  const isWhole = numbersIn(column).every(Number.isInteger);
  const repeats = list.length <= Math.max(2, labelled / 2);
  if (
    column.numeric &&
    !isNamed &&
    !((list.length <= 2 && labelled > 2) || (isWhole && repeats && list.length <= 20))
  )
    return 0;

  // Dates and remarks differ from row to row.
  if (!isNamed && labelled > 6 && list.length > 0.75 * labelled) return 0;

  const own = nameKey(column.name);
  const isY = own === "y" && !columns.some(({ name }) => nameKey(name) === "x");
  const isAxis = !isY && /^(x[012]?|y)$/.test(own);
  const name = isNamed ? 200 : isY ? 150 : hasHeader && mentionsLabel(column.name) && repeats ? 100 : 0;
  const isSigns = list.length === 2 && list.every(({ key }) => ["-1", "0", "1"].includes(key));
  const kind = list.length === 1 ? 5 : !repeats ? 8 : !column.numeric ? 50 : isSigns ? 45 : 25;
  // An outcome of 0 and 1 often comes first or just after the ID, and then beats a last column of several words.
  const leads = index === 0 || (index === 1 && isIdName(columns[0].name));
  const isOutcome = isSigns && hasHeader && leads && variety(columns[columns.length - 1].cells) > 2;
  const place = isOutcome ? 14 : index === columns.length - 1 ? 8 : index === 0 ? 4 : 0;
  return Math.max(1, name + kind + place - (isAxis ? 30 : 0) - (labelled < column.cells.length / 2 ? 45 : 0));
}

function labelScores(table: Table, taken: readonly unknown[]): number[] {
  const split = splitColumn(table);
  return table.columns.map((_, index) =>
    index === split || taken.includes(index) ? 0 : labelScore(table, index),
  );
}

/** Where the label was guessed by its looks alone, the other columns that look nearly as much like one. */
export function rivalLabels(table: Table, { x, y, label }: Choice): string[] {
  const scores = labelScores(table, [x, y]);
  const own = scores[label ?? -1];
  return table.columns
    .filter((_, i) => i !== label && own < 100 && scores[i] > Math.max(0, own - 15))
    .map(({ name }) => name);
}

function guessLabel(table: Table, taken: readonly unknown[]): number | null {
  const scores = labelScores(table, taken);
  const best = Math.max(0, ...scores);
  // The label may well be among columns that were not read, so only a name will do then.
  return best > (table.unread ? 100 : 0) ? scores.indexOf(best) : null;
}

/** The columns that may be guessed as coordinates, best first. */
function coordinates(table: Table, label: number | null): number[] {
  const ranked = table.columns.flatMap((column, index) => {
    if (index === label || !column.numeric || isConstant(column)) return [];
    const role = identifies(table, index);
    if (role === "surely") return [];
    const values = numbersIn(column);
    const isPoor = values.length < column.cells.length / 2 || (values.length > 8 && variety(values) === 2);
    const named = ["x", "y", "x0", "x1", "x2"].indexOf(
      nameKey(column.name).replace(/^xs$|^ys$/, (key) => key[0]),
    );
    return [{ index, role, isPoor, named }];
  });
  const hasNamedPair = ranked.filter(({ named }) => named >= 0).length >= 2;
  const hasSpare = ranked.length > 2;
  const rank = ({ role, isPoor, named }: (typeof ranked)[number]) =>
    hasNamedPair && named >= 0 ? named - 5 : !hasSpare ? 0 : role ? 2 : isPoor ? 1 : 0;
  return ranked.sort((a, b) => rank(a) - rank(b)).map(({ index }) => index);
}

/** The classes in the label column. The coordinates are read in the same pass, as they are wanted next. */
export function classesIn(table: Table, { x, y, label }: Pick<Choice, "x" | "y" | "label">) {
  return label === null ? [] : classesOf(table.whole([label, x ?? label, y ?? label])[0]).list;
}

/** The class that a `label` column of ±1 beside the names marks as +1, as in the exported CSV. */
function signedPositive({ columns }: Table, label: number | null): string | undefined {
  const signs = columns.find(({ name }, index) => name === "label" && index !== label);
  if (label === null || !signs?.numbers.every((sign) => Math.abs(sign) === 1)) return undefined;
  const { list, keys } = classesOf(columns[label]);
  const key = keys[signs.numbers.indexOf(1)];
  const agrees = keys.every((own, row) => (own === key) === (signs.numbers[row] === 1));
  return agrees ? list.find((entry) => entry.key === key)?.name : undefined;
}

const isZero = ({ numbers }: Column) => numbers.every((value) => value === 0);

/** Whether x is meant to be the only coordinate. Beside words, or under the name y, the other one may have been lost. */
function isOnlyCoordinate(table: Table, x: number | null, label: number | null): boolean {
  const { columns } = table;
  if (x === null || label === null || /^(y|x2)$/.test(nameKey(columns[x].name))) return false;
  const isExported = x === 0 && columns.some(({ name }) => name === "support_vector");
  const isIdle = (column: Column, i: number) =>
    i === x || i === label || isZero(column) || identifies(table, i) === "surely";
  return isExported ? isZero(columns[1]) : !table.unread && columns.every(isIdle);
}

/** Completes a choice. What is given stays as it is. */
export function guess(table: Table, given: Partial<Choice> = {}): Choice {
  const label = given.label ?? guessLabel(table, [given.x, given.y]);
  const ranked = (given.x ?? null) === null || (given.y ?? null) === null ? coordinates(table, label) : [];
  const free = ranked.filter((index) => index !== given.x && index !== given.y);
  const x = given.x ?? free.shift() ?? null;
  const onLine = given.onLine ?? ((given.y ?? null) === null && isOnlyCoordinate(table, x, label));
  const y = onLine ? null : (given.y ?? free.shift() ?? null);
  const negative = given.negative ?? null;
  const classes = classesIn(table, { x, y, label });
  const open = classes.filter(({ name }) => name !== negative);
  const signed = signedPositive(table, label);
  const positive =
    given.positive ?? (open.find(({ name }) => name === signed) ?? likelyPositive(open))?.name ?? null;
  return { x, y, label, positive, negative, ...(onLine && { onLine }) };
}
