import Papa from "papaparse";
import { isNumber, isText } from "./numbers.ts";
import { faulty, rowOf, type Row } from "./types.ts";

export interface Separator {
  /** Of the format, for people. */
  readonly name: string;
  /** The character between cells; left out for runs of white space. */
  readonly mark?: string;
  /** Null if a quote is left open. */
  split(text: string): string[] | null;
}

function unquote(written: string): string {
  const cell = written.trim();
  const isQuoted = cell[0] === "'" || cell[0] === '"' || cell[0] === "“";
  return isQuoted ? cell.replace(/^(?:'(.*)'|"(.*)"|“(.*)”)$/s, "$1$2$3").trim() : cell;
}

export function separatedBy(mark: string, name: string, quoteChar = '"'): Separator {
  const opening = new RegExp(`(^|[${mark}]) {1,200}(?=${quoteChar})`, "g");
  return {
    name: `${name}-separated text`,
    mark,
    split(text) {
      if (!text.includes(quoteChar))
        return /[\s'"“]/.test(text) ? text.split(mark).map(unquote) : text.split(mark);
      const tight = text.replace(opening, "$1");
      const { data, errors } = Papa.parse<string[]>(`${tight}\n`, {
        delimiter: mark,
        newline: "\n",
        quoteChar,
      });
      return errors.length > 0 || data.length !== 2 ? null : data[0].map((cell) => cell.trim());
    },
  };
}

const words = (text: string) =>
  (text.match(/"[^"]{0,500}"(?!\S)|'[^']{0,500}'(?!\S)|\S+/g) ?? []).map(unquote);

/** In a row of data, words that stand side by side are one cell, such as "Iris setosa". */
function phrases(text: string): string[] {
  const cells = words(text);
  if (!cells.some(isNumber)) return cells;
  const joined: string[] = [];
  cells.forEach((cell, i) => {
    if (i > 0 && isText(cell) && isText(cells[i - 1])) joined[joined.length - 1] += ` ${cell}`;
    else joined.push(cell);
  });
  return joined;
}

const aligned = "space-aligned text";

/** In order of preference. */
export const separators: readonly Separator[] = [
  separatedBy("\t", "tab"),
  separatedBy(";", "semicolon"),
  separatedBy("|", "bar"),
  separatedBy(",", "comma"),
  {
    name: aligned,
    split: (text) =>
      text
        .trim()
        .split(/\s{2,}|\t/)
        .map(unquote),
  },
  { name: aligned, split: words },
  { name: aligned, split: phrases },
  separatedBy(":", "colon"),
  separatedBy("，", "comma"),
  separatedBy("~", "tilde"),
];

/** How many lines a quoted cell may span before its quote counts as left open. */
const longestCell = 12;

function textRow(text: string, separator: Separator, row: Row): Row {
  const { line } = row;
  return rowOf(() => ({ line, cells: separator.split(text) ?? [] }), row);
}

/** The rows of a text, without blank lines and ruled ones. A quote left open costs its own line only. */
export function splitRows(lines: readonly string[], separator: Separator, most = Infinity): Row[] {
  const rows: Row[] = [];
  for (let at = 0; at < lines.length && rows.length < most; at++) {
    if (!lines[at] || /^[-=+|:_─\s]*$/.test(lines[at])) continue;
    const line = at + 1;
    let cells = separator.split(lines[at]);
    for (let end = at + 1; !cells && end < Math.min(lines.length, at + longestCell); end++) {
      if (!lines[end].includes('"')) continue;
      cells = separator.split(lines.slice(at, end + 1).join("\n"));
      if (cells) at = end;
      else if (lines[end].replaceAll('""', "").includes('"')) break;
    }
    if (!cells) rows.push(faulty(line, "a quotation mark is not closed"));
    else if (cells.some(Boolean)) {
      const text = lines.slice(line - 1, at + 1).join("\n");
      rows.push(textRow(text, separator, { line, cells }));
    }
  }
  return rows;
}
