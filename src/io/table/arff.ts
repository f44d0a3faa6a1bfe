import { countOf } from "../../core/format.ts";
import { mostCells } from "./limits.ts";
import { DataError, faulty, rowOf, type Cell, type Grid, type Row } from "./types.ts";

const quoted = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const attributeLine = new RegExp(String.raw`^@attribute\s+(${quoted}|[^\s{]+)\s*(.*)$`, "i");
/** A quote counts only at the start of a value, so that an apostrophe may stand in a bare one. */
const upToComment = new RegExp(String.raw`^(?:(?<![^\s,{])(?:${quoted})|[^%])*`);
const commaValue = new RegExp(String.raw`(?<=^|,)\s*(?:(?:${quoted})\s*(?=,|$)|[^,]*)`, "g");
const spacedValue = new RegExp(String.raw`${quoted}|[^\s;]+`, "g");
const sparseValue = new RegExp(String.raw`[{,]\s*(\d+)\s+(${quoted}|[^,}]*)`, "g");
const wholeQuote = new RegExp(`^(?:${quoted})$`);

export const isArff = (lines: readonly string[]) => lines.some((line) => /^\s*@attribute\s/i.test(line));

/** A value without its quotes and escapes. */
function valueOf(written: string): string {
  const value = written.trim();
  if (!wholeQuote.test(value)) return value;
  return value
    .slice(1, -1)
    .replace(/\\(.)/g, (_, escaped: string) => ("ntr".includes(escaped) ? " " : escaped))
    .trim();
}

/** Commas part the values, or else tabs or spaces. Null if a quote is left open. */
function split(text: string, width: number): string[] | null {
  const byCommas = text.match(commaValue) ?? [];
  const others = byCommas.length === width ? [] : [text.split(/[\t;]/), text.match(spacedValue)];
  const values = others.find((way) => way?.length === width) ?? byCommas;
  const isOpen = (value: string) => /^\s*['"]/.test(value) && !wholeQuote.test(value.trim());
  return values.some(isOpen) ? null : values.map(valueOf);
}

/** Weka's format, dense or sparse, and KEEL's dialect of it. */
export function readArff(written: readonly string[]): Grid {
  const lines = written.map((line) =>
    (line.includes("%") ? (upToComment.exec(line)?.[0] ?? "") : line).trim(),
  );
  const start = lines.findIndex((line) => /^@data\b/i.test(line));
  if (start < 0) throw new DataError("This ARFF file has no @data line.");
  const head = lines.slice(0, start);
  const attributes = head.flatMap((line) => {
    const [, name, type] = attributeLine.exec(line) ?? [];
    if (type === undefined) return [];
    const values = type.startsWith("{") ? split(type.replace(/^\{|\}$/g, ""), Infinity) : null;
    // A sparse row leaves out zeros, and the first value of a nominal attribute.
    return [{ name: valueOf(name), nominal: values !== null, absent: values?.[0] ?? 0 }];
  });
  const names = attributes.map(({ name }) => name);
  if (names.length * (lines.length - start) > mostCells && lines.some((line) => line.startsWith("{")))
    throw new DataError("This sparse ARFF file has too many attributes and rows to spell out.");

  const read = (line: number, text: string): Row => {
    if (text.startsWith("{")) {
      const cells: Cell[] = attributes.map(({ absent }) => absent);
      for (const [, index, value] of text.matchAll(sparseValue))
        if (Number(index) < cells.length) cells[Number(index)] = valueOf(value);
      return text.includes("}") ? { line, cells } : faulty(line, "a brace is not closed");
    }
    const cells = split(text.replace(/,\s*\{[^{}]*\}$|,$/, ""), names.length);
    if (!cells) return faulty(line, "a quotation mark is not closed");
    return cells.length === names.length
      ? { line, cells }
      : faulty(line, `it has ${countOf(cells.length, "cell")}, not ${names.length}`);
  };
  const rows = lines.flatMap((text, at) =>
    at <= start || text === "" ? [] : rowOf(() => read(at + 1, text)),
  );

  const output = head.map((line) => /^@outputs?\s+(.+)/i.exec(line)?.[1]).find(Boolean);
  const label = [
    names.indexOf(output ?? "\n"),
    names.findIndex((name) => /^class$/i.test(name)),
    attributes.at(-1)?.nominal ? names.length - 1 : -1,
  ].find((index) => index >= 0);
  return { format: "ARFF", unit: "line", separator: ",", names, rows, label };
}
