import { isMissing, readNumber } from "./numbers.ts";
import { commonest, tidy, type Cell, type Column } from "./types.ts";

export interface Class {
  /** What all its spellings have in common. */
  readonly key: string;
  /** Its commonest spelling. */
  readonly name: string;
  readonly count: number;
}

export interface Classes {
  /** In the order of their names, so that the order of the rows does not matter. */
  readonly list: readonly Class[];
  /** Each row's class; null for a row without a label. */
  readonly keys: readonly (string | null)[];
}

const yes = /^(1|\+|y|yes|t|true|pos|positive|ja|oui|s[ií]|wahr|vrai|verdadero)$/;
const no = /^(0|-1|-|n|no|f|false|neg|negative|nein|non|falsch|faux|falso)$/;

/** In AA, Aa and aa, or AaBb, the case is the meaning. */
const genotype = /^(?:([a-z])\1){1,4}$/i;

/** The same for "Setosa", "setosa." and " SETOSA", and for 1, +1 and 1.000. */
function spellingKey(cell: Cell): string {
  const { point, comma, unit } = readNumber(cell);
  const number = Number.isNaN(point) ? comma : point;
  if (!Number.isNaN(number) && !unit) return String(number);
  if (genotype.test(String(cell))) return String(cell);
  return String(cell)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\p{L})[-_](?=\p{L})|[\s\p{Cc}]+/gu, " ")
    .replace(/(?<=[\p{L}\d])\.$/u, "")
    .replace(/^[−–]$/, "-")
    .trim();
}

const isNumeric = (key: string) => key !== "" && !Number.isNaN(Number(key));
const known = new WeakMap<Column, Classes>();

export function classesOf(column: Column): Classes {
  const cached = known.get(column);
  if (cached) return cached;
  const keyOf = new Map<Cell, string>();
  column.cells.forEach((cell, row) => {
    if (keyOf.has(cell) || isMissing(cell)) return;
    const number = column.numbers[row];
    keyOf.set(cell, Number.isNaN(number) ? spellingKey(cell) : String(number));
  });
  // "Y", "yes" and "TRUE" are one class, but only in a column that has nothing else and is not 1, 0 and −1.
  const distinct = [...new Set(keyOf.values())];
  const isYesOrNo =
    distinct.length > 2 &&
    distinct.every((key) => yes.test(key) || no.test(key)) &&
    !(distinct.includes("0") && distinct.includes("-1"));
  if (isYesOrNo) for (const [cell, key] of keyOf) keyOf.set(cell, yes.test(key) ? "yes" : "no");

  const spellings = new Map<string, Cell[]>();
  const keys = column.cells.map((cell) => {
    const key = keyOf.get(cell);
    if (key === undefined) return null;
    const cells = spellings.get(key);
    if (cells) cells.push(cell);
    else spellings.set(key, [cell]);
    return key;
  });
  const list = Array.from(spellings, ([key, cells]) => ({
    key,
    name: isNumeric(key) ? key : tidy(commonest(cells) ?? ""),
    count: cells.length,
  })).sort(
    (a, b) =>
      Number(isNumeric(b.key)) - Number(isNumeric(a.key)) ||
      Number(a.key) - Number(b.key) ||
      (a.key.normalize("NFD") < b.key.normalize("NFD") ? -1 : 1),
  );
  known.set(column, { list, keys });
  return { list, keys };
}

/** The class of that name in any spelling. Between two classes, "1", "yes" and "true" are the same. */
export function findClass(list: readonly Class[], name: string): Class | undefined {
  const key = spellingKey(name.trim());
  const sense = list.length <= 2 ? [yes, no].find((pattern) => pattern.test(key)) : undefined;
  const alike = list.filter((entry) => sense?.test(entry.key));
  return list.find((entry) => entry.key === key) ?? (alike.length === 1 ? alike[0] : undefined);
}

/** The class that means yes; else the larger of two numbers; else the first that is more than a stray row. */
export function likelyPositive(list: readonly Class[]): Class | undefined {
  const affirmed = list.find(({ key }) => yes.test(key));
  if (affirmed) return affirmed;
  if (list.length === 2 && (list.every(({ key }) => isNumeric(key)) || no.test(list[0].key))) return list[1];
  return list.find(({ count }) => count > 1 || list.length === 2) ?? list[0];
}
