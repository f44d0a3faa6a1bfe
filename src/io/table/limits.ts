// What a file may cost. Each limit is checked before the memory that it guards is taken.
import { formatCount } from "../../core/format.ts";
import { limits } from "../../scene/parameters.ts";
import { DataError } from "./types.ts";

/** Columns past this are left out, with a note. */
export const mostColumns = 1000;
/** Rows times columns, once sparse rows are filled in. */
export const mostCells = 15_000_000;
/** A longer table takes too long to read, even for a subsample. */
export const mostRows = 2_000_000;
/** Blank ones too: the longest table may have one after each row. */
const mostLines = 2 * mostRows;
const longestLine = 2_000_000;
const deepest = 100;

export function refuseManyRows(count: number, noun: string, most: number): void {
  if (count > most) {
    throw new DataError(
      `This file has ${formatCount(count)} ${noun}, far over the limit of ${formatCount(limits.points)} points.`,
    );
  }
}

export function refuseManyLines(text: string): void {
  const lineEnd = /\r{0,2}\n|\r/g;
  for (let count = 1; lineEnd.test(text); count++) {
    if (count >= mostLines)
      throw new DataError(
        `This file is over the limit of ${formatCount(mostLines)} lines, blank ones included.`,
      );
  }
}

export function refuseLongLines(lines: readonly string[]): void {
  const at = lines.findIndex((line) => line.length > longestLine);
  if (at >= 0)
    throw new DataError(`Line ${at + 1} is over the limit of ${formatCount(longestLine)} characters.`);
}

/** Two characters of JSON make an object of some sixty bytes. */
export function refuseManyBrackets(text: string): void {
  let [count, depth, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else inString = character !== '"' && character !== "\n";
    } else if (character === '"') inString = true;
    // A line of JSON Lines may be cut short, and leave its brackets open.
    else if (character === "\n" && text[at + 1] === "{") depth = 0;
    else if (character === "]" || character === "}") depth = Math.max(0, depth - 1);
    else if (character === "[" || character === "{") {
      if (++depth > deepest)
        throw new DataError(`This file nests brackets past the limit of ${deepest} deep.`);
      if (++count > mostRows)
        throw new DataError(`This file is over the limit of ${formatCount(mostRows)} lists and records.`);
    }
  }
}
