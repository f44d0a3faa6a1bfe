import { isNumber } from "./numbers.ts";
import { separatedBy, separators, splitRows, type Separator } from "./split.ts";
import { commonest, spelledOut, type Cells, type Row } from "./types.ts";

const sampleRows = 300;
const sampleLength = 200_000;
const commentMark = /^\s*(#(?!N\/A|DIV\/0|VALUE!|REF!|NUM!|NAME\?|NULL!)|%|\/\/)+/;

/** How well a separator explains the text: the digits that it puts in numbers, and the rows that it makes alike. */
function trial(lines: readonly string[], separator: Separator) {
  // Split at its spaces, "1, 2, a" keeps its commas.
  const isClean = ({ cells }: Row) => separator.mark || !cells.some((cell) => /[,;|]$/.test(String(cell)));
  const rows = splitRows(lines, separator, sampleRows)
    .map(spelledOut)
    .filter(isClean)
    .map(({ cells }) => ({
      width: cells.length,
      numbers: cells.slice(0, 100).filter(isNumber),
    }));
  const width =
    commonest(rows.filter((row) => row.numbers.length > 0).map((row) => row.width)) ?? rows[0]?.width;
  const alike = width > 1 ? rows.filter((row) => row.width === width) : [];
  const digits = rows
    .flatMap((row) => (row.width > 1 ? row.numbers : []))
    .join("")
    .replace(/\D/g, "").length;
  // A file that has a separator throughout may still have ragged rows, which are then reported one by one.
  const ragged = separator.mark ? rows.filter((row) => row.width > 2).length - alike.length : 0;
  // R writes no name over its row names.
  const short = rows
    .slice(0, 2)
    .filter((row) => row.numbers.length === 0 && row.width === width - 1 && width > 3);
  return { separator, digits, rows: alike.length + Math.max(0, ragged) / 2 + short.length / 4 };
}

function sniff(lines: readonly string[]): Separator {
  const filled = lines.filter(Boolean).slice(0, 10 * sampleRows);
  let room = sampleLength;
  const head = filled.map((line) => line.slice(0, 20_000)).filter((line) => (room -= line.length) > 0);
  const trials = separators.map((separator) => trial(head, separator));
  const mostDigits = Math.max(...trials.map(({ digits }) => digits));
  return trials
    .filter(({ digits }) => digits >= 0.6 * mostDigits)
    .reduce((best, next) => (next.rows > best.rows ? next : best)).separator;
}

/** A spreadsheet that opened a file with the wrong separator saves each line as one quoted cell. */
function unwrap(lines: readonly string[]): readonly string[] {
  const isWrapped = (line: string) =>
    /^".*"$/.test(line) && !line.slice(1, -1).replaceAll('""', "").includes('"');
  return lines.every((line) => !line.trim() || isWrapped(line))
    ? lines.map((line) => line.slice(1, -1).replaceAll('""', '"'))
    : lines;
}

/** In "# rooms" and "% fat" the mark is part of the name: it counts a plural, or takes a share of a word. */
const markedName = /^(#\s?(of\b|\p{L}+[^sui]s\b|children|people)|%\s?\p{L}{3})/iu;

/** NumPy and gnuplot write the header as the last comment above the data. */
function commentedHeader(lines: readonly string[], first: Row, separator: Separator): Row | undefined {
  const at = lines.slice(0, first.line - 1).findLastIndex((line) => line.trim());
  if (at < 0 || !commentMark.test(lines[at])) return undefined;
  const width = first.cells.length;
  const readings = [lines[at].replace(commentMark, ""), lines[at]];
  const isMarked =
    markedName.test(lines[at]) || separator.split(readings[0])?.some((name) => /^[#%]/.test(name));
  const cells = (isMarked ? readings.toReversed() : readings)
    .map((text) => separator.split(text))
    .find((names) => names?.length === width && !names.some(isNumber));
  return cells ? { line: at + 1, cells } : undefined;
}

export function readDelimited(written: readonly string[]): Cells {
  const lines = unwrap(written);
  const declaration = lines.slice(0, 3).findIndex((line) => /^"?sep=[^\w\\^]"?[,;\s]*$/i.test(line));
  const declared = lines[declaration]?.replace(/^"/, "")[4];
  // Where nearly every line starts so, the mark is part of the first cell, as in "#12".
  const filled = lines.filter((line) => line.trim());
  const hasComments = filled.slice(1).some((line) => !/^\s*#\w/.test(line));
  const content = lines.map((line, at) =>
    at === declaration || (line && hasComments && commentMark.test(line)) ? "" : line,
  );
  const separator = declared
    ? (separators.find(({ mark }) => mark === declared) ?? separatedBy(declared, declared))
    : sniff(content);
  const remark = /\s(#|\/\/) .*$/;
  const bare = content.map((line) => {
    const before = line && !line.includes('"') ? line.replace(remark, "") : line;
    return before !== line && separator.split(before)?.some(isNumber) ? before : line;
  });
  const rows = splitRows(bare, separator);
  const spare = hasComments && rows.length > 0 ? commentedHeader(lines, rows[0], separator) : undefined;
  return {
    format: separator.name,
    unit: "line",
    separator: separator.mark,
    rows,
    keepsEmptyCells: separator.mark !== undefined,
    spare,
  };
}
