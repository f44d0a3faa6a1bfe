import { formatCount } from "../../core/format.ts";
import { mostCells, mostColumns } from "./limits.ts";
import { faulty, quote, rowOf, type Cell, type Grid, type Row } from "./types.ts";

const tokensOf = (line: string) => line.replace(/#.*/, "").match(/\S+/g) ?? [];
const entriesOf = (line: string) => tokensOf(line).filter((token) => !token.startsWith("qid:"));
const pair = /^(\d{1,9}):([^:]+)$/;

export function isLibsvm(lines: readonly string[]): boolean {
  const rows = lines
    .slice(0, 500)
    .map(tokensOf)
    .filter((tokens) => tokens.length > 1);
  const sparse = rows.filter((tokens) =>
    tokens.slice(1).every((token) => /^(\d+|qid):[^:,;]+(,\d+)?$/.test(token)),
  );
  return sparse.length > rows.length / 2;
}

/** Rows of `label index:value …`, where a feature left out is 0. The label goes last, so feature k is column k. */
export function readLibsvm(lines: readonly string[]): Grid {
  let [least, greatest] = [1, 1];
  const sparse = lines.flatMap((text, at) => {
    const [label, ...rest] = entriesOf(text);
    if (label === undefined) return [];
    for (const token of rest) {
      const index = Number(pair.exec(token)?.[1] ?? 1);
      [least, greatest] = [Math.min(least, index), Math.max(greatest, index)];
    }
    return [{ line: at + 1, text }];
  });
  const features = Math.max(2, greatest - least + 1);
  const width = Math.min(features, mostColumns - 1, Math.floor(mostCells / sparse.length) - 1);
  const zeros = Array.from<Cell>({ length: width }).fill(0);
  const read = (line: number, text: string): Row => {
    const [label, ...rest] = entriesOf(text);
    if (label.includes(":")) return faulty(line, "it has no label");
    const cells = zeros.concat(label);
    for (const token of rest) {
      const [, index, value] = pair.exec(token) ?? [];
      if (!value) return faulty(line, `${quote(token)} is not index:value`);
      if (Number(index) - least < width) cells[Number(index) - least] = value;
    }
    return { line, cells };
  };
  const rows = sparse.map(({ line, text }) => rowOf(() => read(line, text)));
  return {
    format: "LIBSVM",
    unit: "line",
    names: [...Array.from({ length: width }, (_, i) => `Feature ${least + i}`), "Label"],
    rows,
    label: width,
    base: least,
    notes:
      width < features ? [`Only the first ${width} of ${formatCount(features)} features were read.`] : [],
  };
}
