// What the workbook reader does not report, taken from the XML itself.
import { mostCells } from "./limits.ts";
import { DataError, type Cell } from "./types.ts";

const columnOf = (letters: string) =>
  letters.split("").reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);

/** The attributes of each element of that name, without their prefixes. */
function elements(xml: string, name: string): Record<string, string | undefined>[] {
  return Array.from(xml.matchAll(new RegExp(`<(?:\\w+:)?${name}\\s[^<]{0,2000}`, "g")), ([tag]) =>
    Object.fromEntries(
      Array.from(tag.matchAll(/(\w{1,20})=(["'])(.*?)\2/g), ([, key, , value]) => [key, value]),
    ),
  );
}

/** Each sheet in its order: whether it is hidden, and the name of its part. */
export function sheetsIn(workbook: string, relations: string): { hidden: boolean; part: string }[] {
  const targets = new Map(elements(relations, "Relationship").map(({ Id, Target }) => [Id, Target]));
  return elements(workbook, "sheet").map(({ id, state = "visible" }) => {
    const target = targets.get(id) ?? "";
    return { hidden: state !== "visible", part: target.startsWith("/") ? target.slice(1) : `xl/${target}` };
  });
}

/** The reader fills in every cell up to the farthest value, so one stray value can cost gigabytes. */
export function refuseSprawl(xml: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of xml.matchAll(
    /<(?:\w+:)?c [^<>]{0,200}?\br="([A-Z]+)(\d+)"[^<>]{0,200}(?<!\/)>/g,
  )) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnOf(letters));
  }
  for (const [, row] of xml.matchAll(/<(?:\w+:)?row [^<>]{0,200}?\br="(\d+)"/g))
    rows = Math.max(rows, Number(row));
  if (rows > 2 ** 20 || rows * columns > mostCells)
    throw new DataError("A sheet of this workbook spans too many cells. Copy the table to a new workbook.");
}

/** A cell that is merged down over several rows stands for each of them. */
export function fillMerged(rows: Cell[][], xml: string): void {
  for (const { ref = "" } of elements(xml, "mergeCell")) {
    const [, letters = "", top, bottom] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(ref) ?? [];
    const column = columnOf(letters) - 1;
    const value = rows[Number(top) - 1]?.[column] ?? "";
    for (let row = Number(top); value !== "" && row < Number(bottom) && rows[row]?.[column] === ""; row++)
      rows[row][column] = value;
  }
}

/** A program that writes formulas cannot compute them. It stores no results, or 0 for every one. */
export function hasUncomputedFormulas(xml: string): boolean {
  const formula = /(?:<\/(?:\w+:)?f>|<(?:\w+:)?f\s[^<>]{0,200}\/>)\s*(<(?:\w+:)?v>[^<]*)?/g;
  const results = Array.from(xml.matchAll(formula), ([, stored]) => stored?.replace(/^<.*?>/, ""));
  return results.length > 1 && results.every((result) => !result || result === "0");
}
