import { countOf } from "../../core/format.ts";
import { mostCells } from "./limits.ts";
import { separatedBy, separators } from "./split.ts";
import { DataError, faulty, rowOf, type Cell, type Grid, type Row } from "./types.ts";

const attributeLine = /^@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))\s*(.*)$/i;
const [singleQuoted, doubleQuoted] = ["'", '"'].map((mark) => separatedBy(",", "comma", mark));

export const isArff = (lines: readonly string[]) => lines.some((line) => /^\s*@attribute\s/i.test(line));

function split(text: string, width: number): string[] | null {
  if (text.includes(",")) return (text.includes('"') ? doubleQuoted : singleQuoted).split(text);
  return (
    separators.map((separator) => separator.split(text)).find((cells) => cells?.length === width) ?? [text]
  );
}

/** Weka's format, dense or sparse, and KEEL's dialect of it. */
export function readArff(written: readonly string[]): Grid {
  const lines = written.map((line) => line.trim());
  const start = lines.findIndex((line) => /^@data\b/i.test(line));
  if (start < 0) throw new DataError("This ARFF file has no @data line.");
  const head = lines.slice(0, start);
  const attributes = head.flatMap((line) => {
    const [, single, double, bare, type] = attributeLine.exec(line) ?? [];
    if (type === undefined) return [];
    const values = type.startsWith("{") ? split(type.replace(/^\{|\}.*/g, ""), 1) : null;
    // A sparse row leaves out zeros, and the first value of a nominal attribute.
    return [{ name: single ?? double ?? bare, nominal: values !== null, absent: values?.[0] ?? 0 }];
  });
  const names = attributes.map(({ name }) => name);
  if (names.length * (lines.length - start) > mostCells && lines.some((line) => line.startsWith("{")))
    throw new DataError("This sparse ARFF file has too many attributes and rows to spell out.");

  const read = (line: number, text: string): Row => {
    if (text.startsWith("{")) {
      const cells: Cell[] = attributes.map(({ absent }) => absent);
      for (const [, index, value] of text.matchAll(/[{,]\s*(\d+)\s+('[^']*'|"[^"]*"|[^,}]*)/g))
        if (Number(index) < cells.length) cells[Number(index)] = value.trim().replace(/^(['"])(.*)\1$/, "$2");
      return text.includes("}") ? { line, cells } : faulty(line, "a brace is not closed");
    }
    const cells = split(text.replace(/,\s*\{[^{}]*\}$|\s%[^'"%]*$|,$/, ""), names.length);
    if (!cells) return faulty(line, "a quotation mark is not closed");
    return cells.length === names.length
      ? { line, cells }
      : faulty(line, `it has ${countOf(cells.length, "cell")}, not ${names.length}`);
  };
  const rows = lines.flatMap((text, at) =>
    at <= start || text === "" || text.startsWith("%") ? [] : rowOf(() => read(at + 1, text)),
  );

  const output = head.map((line) => /^@outputs?\s+(.+)/i.exec(line)?.[1]).find(Boolean);
  const label = [
    names.indexOf(output ?? "\n"),
    names.findIndex((name) => /^class$/i.test(name)),
    attributes.at(-1)?.nominal ? names.length - 1 : -1,
  ].find((index) => index >= 0);
  return { format: "ARFF", unit: "line", separator: ",", names, rows, label };
}
