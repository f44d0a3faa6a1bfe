import { refuseManyLines } from "./limits.ts";
import { DataError } from "./types.ts";

export const startsWith = (bytes: Uint8Array, signature: readonly number[]) =>
  signature.every((byte, i) => bytes[i] === byte);

const foreign: [signature: number[], advice: string][] = [
  [[0xd0, 0xcf, 0x11, 0xe0], "an old or password-protected Excel workbook. Save it as plain .xlsx or CSV"],
  [[0x1f, 0x8b], "compressed with gzip. Unpack it first"],
  [[0x25, 0x50, 0x44, 0x46, 0x2d], "a PDF, not a table. Copy the table from it and paste that"],
  [[0x89, 0x50, 0x4e, 0x47], "a picture, not a table"],
  [[0xff, 0xd8, 0xff], "a picture, not a table"],
];

function utf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return Array.from({ length: bytes.length >> 2 }, (_, i) =>
    String.fromCodePoint(Math.min(view.getUint32(4 * i, littleEndian), 0x10ffff)),
  ).join("");
}

/** UTF-8, but for the lines that are not: those come from Windows. */
function utf8OrWindows(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return text;
  refuseManyLines(text);
  // Without `stream`, some releases of Node decode this encoding as Latin-1.
  const windows = new TextDecoder("windows-1252").decode(bytes, { stream: true }).split(/\r\n?|\n/);
  return text
    .split(/\r\n?|\n/)
    .map((line, i) => (line.includes("\ufffd") ? windows[i].replace(/^ï»¿/, "") : line))
    .join("\n");
}

export function decode(bytes: Uint8Array): string {
  for (const [signature, advice] of foreign)
    if (startsWith(bytes, signature)) throw new DataError(`This file is ${advice}.`);
  if (startsWith(bytes, [0xff, 0xfe, 0, 0])) return utf32(bytes, true);
  if (startsWith(bytes, [0, 0, 0xfe, 0xff])) return utf32(bytes, false);
  // Without a byte-order mark, UTF-16 shows in the zero half of each digit.
  const head = bytes.subarray(0, 4096);
  const [even, odd] = [0, 1].map((side) => head.filter((byte, i) => byte === 0 && i % 2 === side).length);
  const isWide = (zeros: number, others: number) => zeros > head.length / 5 && others < zeros / 4;
  if (startsWith(bytes, [0xff, 0xfe]) || isWide(odd, even)) return new TextDecoder("utf-16le").decode(bytes);
  if (startsWith(bytes, [0xfe, 0xff]) || isWide(even, odd)) return new TextDecoder("utf-16be").decode(bytes);
  if (head.filter((byte) => byte > 0 && byte < 9).length > 1 + head.length / 100)
    throw new DataError("This file is neither text nor an .xlsx workbook.");
  return utf8OrWindows(bytes);
}

/** The lines of a text, without what editors, terminals and chat programs add. Each keeps its number. */
export function linesOf(written: string): string[] {
  const text = written
    // oxlint-disable-next-line no-control-regex -- colour codes, padding and the DOS end-of-file mark
    .replace(/\x1b\[[\d;]{0,20}m|[\0\x1a\ufeff\u200b\u200e\u200f\u2060]+/g, "");
  const end = text.trimEnd().length;
  const filled = text.slice(0, end + text.slice(end).search(/[\r\n]|$/));
  refuseManyLines(filled);
  return filled
    .split(/\r{0,2}\n|\r/)
    .map((line) => (line && /^\s*(```|~~~)[\w-]*\s*$/.test(line) ? "" : line));
}
