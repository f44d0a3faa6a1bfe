// Points written in brackets: tuples, sets of them, and the arrays of Python, MATLAB and R.
import { refuseLongLines, refuseManyRows } from "./limits.ts";
import { withoutFraction } from "./markup.ts";
import { namesLabel } from "./names.ts";
import { isNumber } from "./numbers.ts";
import { commonest, type Cells, type Row } from "./types.ts";

/** A run of values in brackets, and the text between it and the one before. */
interface Vector {
  readonly line: number;
  readonly cells: string[];
  readonly before: string;
}

/** Leaves out what a language needs around its values: comments, constructors, types and transposes. */
const withoutCode = (text: string) =>
  text
    .replace(/(?<=^|\s)[#%].*/gm, "")
    .replace(/\bnp\.(?:float|int)\d*\(([^()]*)\)/g, "$1")
    .replace(/\b(?:\w{1,9}\.)?(?:array|asarray|matrix|tensor|c|rbind)(?=\()|\bdtype ?= ?[\w.'"<]+/g, "")
    .replace(/(?<=[)\]])(?:\^T|\.T\b|[ᵀ⊤'])/g, "")
    .replace(/(?<=[,([] ?[-+−–]) (?=\d)/g, "")
    .replace(/[⟨（]/g, "(")
    .replace(/[⟩）]/g, ")")
    .replaceAll("<-", "=");

const valuesIn = (text: string) =>
  (text.match(/"[^"\n]*"|'[^'\n]*'|[^\s,，;&|"]+/g) ?? []).map((value) =>
    /^["']/.test(value) ? value.slice(1, -1).trim() : value.includes("/") ? withoutFraction(value) : value,
  );

/** The rows between one pair of brackets, as they are written. A column of single values is one row. */
function rowsIn(bracket: string, content: string): { text: string; cells: string[] }[] {
  // Where the comma is the decimal mark, a point is written (0,5; 1,25).
  if (bracket === "(" && /^[^;]+(;[^;]+){1,2}$/.test(content))
    return [{ text: content, cells: content.split(";").map((cell) => cell.trim()) }];
  const rows = content.split(/(?<=;|(?<!, {0,9})\n)/).map((text) => ({ text, cells: valuesIn(text) }));
  const isOneRow = bracket === "(" || rows.every(({ cells }) => cells.length <= 1);
  return isOneRow ? [{ text: content, cells: valuesIn(content) }] : rows;
}

const breaksIn = (text: string) => text.split("\n").length - 1;

/** The innermost brackets, or those that pair a tuple with its label, as in ((1, 4), +1). */
const group =
  /([([{])((?:[^()[\]{}]*)|\s*[([][^()[\]{}]*[)\]]\s*,\s*[^\s()[\]{},][^()[\]{},]*|\s*[^\s()[\]{},]+\s*,\s*[([][^()[\]{}]*[)\]]\s*)[)\]}]/g;

function vectorsIn(text: string, mostRows: number): { vectors: Vector[]; rest: string } {
  const vectors: Vector[] = [];
  let [line, end] = [1, 0];
  for (const { 0: whole, 1: bracket, 2: content, index } of text.matchAll(group)) {
    const rows = rowsIn(bracket, content.replace(/[()[\]]/g, " "));
    if (!rows.some(({ cells }) => cells.length > 1 && (cells.some(isNumber) || /["']/.test(content))))
      continue;
    let before = text.slice(end, index);
    line += breaksIn(before);
    for (const { text: row, cells } of rows) {
      if (cells.length > 0) {
        vectors.push({ line, cells, before });
        before = "";
      }
      line += breaksIn(row);
    }
    end = index + whole.length;
    refuseManyRows(vectors.length, "or more rows", mostRows);
  }
  return { vectors, rest: text.slice(end) };
}

/** What is far longer than a sentence names nothing. */
const clausesOf = (text: string) =>
  text
    .replace(/[()[\]{}]/g, " ")
    .split(/[\n;]|\.(?!\S)/)
    .map((clause) => (clause.length > 300 ? "" : clause));
const filler = /^(and|is|are|has|with|in|of|the|as|class|label|label+ed|y\S?|[-=]+>|[→↦∈•*=:])$/i;
const sideWord = /^(pos|neg)(itives?|atives?)?$/i;

/** The name in a few words beside a point: "+1" in "has label +1", "positive" in "The positive examples are". */
function nameIn(clause: string): string {
  const all = valuesIn(clause.replace(/[=:→]/g, " $& ")).filter((word) => !/^[→=:]$/.test(word));
  const words = all.filter((word) => !filler.test(word));
  const numbers = words.filter(isNumber);
  const side = words.flatMap((word) => word.split("_")).find((word) => sideWord.test(word));
  if (side) return side;
  if (numbers.length === 1 && words.length < all.length) return numbers[0];
  return words.length > 0 ? words.join(" ") : (all.find((word) => /^(y|label|class)/i.test(word)) ?? "");
}

/** Each point's label where one follows it, as in "(1, 4) +1"; null if the points are not written so. */
function labelsAfter(vectors: readonly Vector[], rest: string): string[] | null {
  const gaps = [...vectors.slice(1).map(({ before }) => before), `${rest}\n`].map(clausesOf);
  const labels = gaps.map(([first, ...others]) =>
    nameIn((others.length > 0 ? first : first.replace(/[^,]*[:=]\s*$/, "")).replace(/\S{1,20} ?=/g, "")),
  );
  // In "+1 (1, 4), −1 (5, 1)" a label follows each point of a line but its last.
  const closing = labels.filter((_, i) => gaps[i].length > 1);
  const isUsual = (some: string[]) => some.filter(Boolean).length > some.length / 2;
  return isUsual(labels) && isUsual(closing) ? labels : null;
}

interface Block {
  readonly name: string;
  readonly vectors: Vector[];
}

/** The vectors under each name or heading, as in "X = …" or "Class +1: …". */
function blocksOf(vectors: readonly Vector[]): Block[] {
  const blocks: Block[] = [];
  for (const vector of vectors) {
    const name =
      clausesOf(vector.before)
        .map(nameIn)
        .findLast((found) => /[^.…]/.test(found)) ?? "";
    if (name || blocks.length === 0) blocks.push({ name, vectors: [] });
    blocks[blocks.length - 1].vectors.push(vector);
  }
  return blocks;
}

/** A matrix of points beside a vector of their labels, as in "X = …; y = …"; null for anything else. */
function joined(blocks: readonly Block[]): Row[] | null {
  const labels = blocks.find(({ name }) => namesLabel(name));
  const matrix = blocks.find((block) => block !== labels);
  const values = labels?.vectors.flatMap(({ cells }) => cells);
  if (blocks.length !== 2 || !matrix || values?.length !== matrix.vectors.length) return null;
  return matrix.vectors.map(({ line, cells }, i) => ({ line, cells: [...cells, values[i]] }));
}

/** Each vector as a row, after its block's name where that is a class or a variable. */
function stacked(blocks: readonly Block[], width: number): Row[] {
  const isClass = (name: string) => sideWord.test(name) || /^[-+−–]1?$/.test(name);
  const hasClasses = blocks.filter(({ name }) => isClass(name)).length > 1;
  const hasVariables = blocks.some(({ name }) => namesLabel(name));
  const isNamed = blocks.length > 1 && (hasClasses || hasVariables || width === 2);
  return blocks.flatMap(({ name, vectors }) =>
    vectors.map(({ line, cells }) => ({
      line,
      cells: isNamed ? [hasClasses && !isClass(name) ? "" : name, ...cells] : cells,
    })),
  );
}

/** Most of the numbers at the start of the text stand in brackets, and not as accountants write negative amounts. */
function isLiteral(head: string): boolean {
  const groups = head.match(/[([{][^()[\]{}]*(?:[)\]}]|$)/g) ?? [];
  const count = (text: string) => text.match(/(?<![\p{L}\d._])\d[\d.]*/gu)?.length ?? 0;
  const inside = groups.map(count).reduce((sum, own) => sum + (own > 1 ? own : 0), 0);
  const isAmount = (text: string) => /[.,]\d{2,3}\D{0,4}\)$/.test(text) && isNumber(text);
  if (/[\t;"]/.test(head) && groups.every((text) => count(text) < 2 || isAmount(text))) return false;
  return inside > 0.45 * count(head) && !/["']\s*:/.test(head);
}

/** Null if the text is not points in brackets. */
export function readLiteral(lines: readonly string[], mostRows: number): Cells | null {
  if (!isLiteral(withoutCode(lines.filter(Boolean).slice(0, 200).join("\n").slice(0, 20_000)))) return null;
  refuseLongLines(lines);
  const text = withoutCode(lines.join("\n"));
  const { vectors, rest } = vectorsIn(text, mostRows);
  const isClosed = text.replace(/[^[]+/g, "").length <= text.replace(/[^\]]+/g, "").length;
  if (vectors.length < 2 || !isClosed) return null;
  const labels = labelsAfter(vectors, rest);
  // More than a label beside each tuple: the brackets are only one column of a table.
  if (labels?.every((label) => valuesIn(label).length > 1 && /\d/.test(label))) return null;
  const blocks = labels ? [] : blocksOf(vectors);
  const rows = labels
    ? vectors.map(({ line, cells }, i) => ({ line, cells: [...cells, labels[i]] }))
    : (joined(blocks) ?? stacked(blocks, commonest(vectors.map(({ cells }) => cells.length)) ?? 0));
  const hasOwnLines = rows.every(({ line }, i) => line !== rows[i - 1]?.line);
  return {
    format: "points in brackets",
    unit: hasOwnLines ? "line" : "row",
    rows: hasOwnLines ? rows : rows.map(({ cells }, i) => ({ line: i + 1, cells })),
    separator: /\(\d+,\d+;/.test(text) ? ";" : ",",
    keepsEmptyCells: true,
  };
}
