import { mostCells, mostColumns, refuseManyBrackets, refuseManyRows } from "./limits.ts";
import { readLiteral } from "./literal.ts";
import { DataError, faulty, rowOf, type Cell, type Cells, type Grid, type Row } from "./types.ts";

type Json = Record<string, unknown>;
const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

const withoutComments = (lines: readonly string[]) =>
  lines.map((line) => (line && /^\s*(\/\/|#)/.test(line) ? "" : line));

export function isJson(lines: readonly string[]): boolean {
  const start = withoutComments(lines.filter(Boolean).slice(0, 1000)).join("\n").trimStart();
  return (
    /^(\/\*|\{\s*(["'}/]|\w+\s*:|$)|\[\s*([[\]{"/\d-]|$))/.test(start) && !/^\[\d+,?\]\s+[-\d"]/.test(start)
  );
}

/** JSON as people and Python write it: with comments, trailing commas and NaN. */
function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // An unclosed string or comment matches too, or each of its characters would start another search.
    const string = String.raw`("(?:[^"\\\n]|\\.)*"?)`;
    const tidy = text
      .replace(
        new RegExp(String.raw`${string}|\/\/.*|\/\*[^]*?(?:\*\/|$)|\u00a0`, "g"),
        (_, kept = " ") => kept,
      )
      .replace(
        new RegExp(String.raw`${string}|,(?=\s*[\]}])|(NaN|-?Infinity)`, "g"),
        (_, kept?: string, word?: string) => kept ?? (word ? `"${word}"` : " "),
      );
    return JSON.parse(tidy);
  }
}

function cellOf(value: unknown): Cell {
  if (typeof value === "number") return value;
  if (typeof value === "string") return value.trim();
  return typeof value === "boolean" ? String(value) : "";
}

/** One more than can be read, so that the limit shows. */
const entriesOf = (value: object): [string, unknown][] =>
  Object.keys(isList(value) ? value.slice(0, mostColumns + 1) : value)
    .slice(0, mostColumns + 1)
    .map((key) => [key, (value as Json)[key]]);

/** A list as a row. Most are flat, and need no names made for their cells. */
const cellsOf = (list: unknown[]): Cell[] =>
  list.some((value) => typeof value === "object" && value !== null)
    ? flatten(list).map(([, cell]) => cell)
    : list.map(cellOf);

/** Nested values under names such as `position.x`. */
function flatten(value: unknown, name = "", depth = 0): [string, Cell][] {
  if (typeof value !== "object" || value === null || depth > 3) return [[name, cellOf(value)]];
  return entriesOf(value).flatMap(([key, inner]) =>
    flatten(inner, (name && `${name}.`) + (isList(value) ? Number(key) + 1 : key), depth + 1),
  );
}

interface Entry {
  readonly line: number;
  /** Undefined for a line that is no JSON. */
  readonly value: unknown;
}

function gridOf(entries: readonly Entry[], format: string, unit: Grid["unit"]): Cells | Grid {
  const broken = (line: number) => faulty(line, "it is not a whole JSON record");
  if (!entries.some(({ value }) => isObject(value))) {
    const rows = entries.map(({ line, value }) =>
      isList(value) ? rowOf(() => ({ line, cells: cellsOf(value) })) : broken(line),
    );
    return { format, unit, rows, keepsEmptyCells: true };
  }
  const places = new Map<string, number>();
  const widest = Math.min(mostColumns + 1, mostCells / entries.length);
  const rows = entries.map(({ line, value }): Row => {
    if (!isObject(value)) return broken(line);
    const cells: Cell[] = [];
    for (const [name, cell] of flatten(value)) {
      if (!places.has(name) && places.size < widest) places.set(name, places.size);
      const place = places.get(name);
      if (place !== undefined) cells[place] = cell;
    }
    return { line, cells };
  });
  return { format, unit, names: [...places.keys()], rows };
}

/** The records in any of the usual layouts: a list, a list under a key, or one list for each column. */
function recordsIn(json: unknown, mostRows: number, depth = 0): unknown[] | null {
  if (isList(json)) return json;
  if (!isObject(json) || depth > 2) return null;
  const body = json.data ?? json.rows;
  if (isList(json.columns) && isList(body) && body.every(isList)) return [json.columns, ...body];
  const entries = entriesOf(json);
  // pandas writes each column as an object whose keys are row numbers.
  const isNumbered = (value: unknown): value is Json =>
    isObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key));
  if (entries.length > 0 && isNumbered(json)) return Object.values(json);
  const lists = entries.flatMap(([name, value]) =>
    isList(value) || isNumbered(value)
      ? [{ name, values: isList(value) ? value : Object.values(value) }]
      : [],
  );
  const longest = lists.toSorted((a, b) => b.values.length - a.values.length)[0]?.values ?? [];
  if (longest.length === 0)
    return entries.map(([, value]) => recordsIn(value, mostRows, depth + 1)).find(Boolean) ?? null;
  const columns = lists.filter(({ values }) => values.length === longest.length);
  if (columns.length === 1) return longest;
  refuseManyRows(longest.length, "records", mostRows);
  return longest.map((_, row) => Object.fromEntries(columns.map(({ name, values }) => [name, values[row]])));
}

const isDocument = (json: Json) =>
  ["scene", "slides", "kernel", "problem", "solver"].some((key) => key in json) ||
  (isObject(json.data) && ("version" in json || "points" in json.data || "population" in json.data));

function readLines(lines: readonly string[], mostRows: number): Cells | Grid | null {
  const texts = lines.flatMap((text, at) => (text.trim() ? { line: at + 1, text: text.trim() } : []));
  const read = ({ line, text }: (typeof texts)[number]): Entry => {
    try {
      return { line, value: /^[[{].*[\]}],?$/.test(text) ? parseLoosely(text.replace(/,$/, "")) : undefined };
    } catch {
      return { line, value: undefined };
    }
  };
  const head = texts.slice(0, 50).map(read);
  const isCutDocument = /^[[{]$|^\[\s*[[{]|[[{]$/.test(texts[0].text);
  if (isCutDocument || head.filter(({ value }) => value).length < head.length / 2) return null;
  refuseManyRows(texts.length, "lines", mostRows);
  return gridOf(texts.map(read), "JSON Lines", "line");
}

/** A table, or the JSON of a scene or a deck. */
export function readJson(written: readonly string[], mostRows: number): Cells | Grid | { document: unknown } {
  const lines = withoutComments(written);
  const text = lines.join("\n");
  refuseManyBrackets(text);
  let json: unknown;
  try {
    json = parseLoosely(text);
  } catch (error) {
    const grid = readLiteral(lines, mostRows) ?? readLines(lines, mostRows);
    if (grid) return grid;
    const position = /position (\d+)/.exec(String(error))?.[1];
    const place = position ? ` near line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new DataError(`This file is not valid JSON${place}: it is cut short or has a typing mistake.`);
  }
  const records = isObject(json) && isDocument(json) ? null : recordsIn(json, mostRows);
  if (!records) return { document: json };
  refuseManyRows(records.length, "records", mostRows);
  const entries = records.map((value, i) => ({ line: i + 1, value }));
  return gridOf(entries, "JSON", "record");
}
