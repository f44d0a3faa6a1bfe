import { refuseManyLines } from "./limits.ts";
import { DataError } from "./types.ts";

/** A signature is written with a character for each byte. */
export const startsWith = (bytes: Uint8Array, signature: string) =>
  String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;

export const numpyAdvice = 'Save the array as text, with numpy.savetxt("points.csv", array, delimiter=",")';

const foreign: [signatures: string[], advice: string][] = [
  [["\xd0\xcf\x11\xe0"], "an old or password-protected Excel workbook. Save it as plain .xlsx or CSV"],
  [["\x93NUMPY"], `a NumPy array. ${numpyAdvice}`],
  [
    ["MATLAB 5.0 MAT-file", "MATLAB 7.3 MAT-file"],
    'a MATLAB workspace. Save the matrix as text, with writematrix(D, "points.csv")',
  ],
  [["\x80\x04\x95", "\x80\x05\x95"], "a Python pickle. Save the table as CSV, with to_csv or numpy.savetxt"],
  [["RDX2\n", "RDX3\n"], "an R workspace. Save the table with write.csv"],
  [["\x89HDF"], "in the HDF5 format. Save the table as CSV"],
  [["PAR1\x15"], "in the Parquet format. Save the table as CSV"],
  [["$FL2", "$FL3"], "an SPSS data set. Save it as CSV"],
  [["<stata_dta>"], "a Stata data set. Save it as CSV"],
  [["SQLite format 3\0"], "an SQLite database. Export the table as CSV"],
  [["\x1f\x8b"], "compressed with gzip. Unpack it first or, if R saved it, use write.csv"],
  [["%PDF-"], "a PDF, not a table. Copy the table from it and paste that"],
  [["\x89PNG", "\xff\xd8\xff"], "a picture, not a table"],
];

/** The text of a file. One in a format that is not read is refused by that format's name. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  const [, advice] = foreign.find(([signatures]) => signatures.some((one) => startsWith(bytes, one))) ?? [];
  if (advice) throw new DataError(`This file is ${advice}.`);
  const { decode } = await import("./decode.ts");
  const text = decode(bytes);
  const head = text.slice(0, 4096);
  // oxlint-disable-next-line no-control-regex -- codes that no text has
  if ((head.match(/[\x01-\x08]/g)?.length ?? 0) > 1 + head.length / 100)
    throw new DataError("This file is neither text nor an .xlsx workbook.");
  return text;
}

/** The lines of a text, without what editors, terminals and chat programs add. Each keeps its number. */
export function linesOf(written: string): string[] {
  // oxlint-disable-next-line no-control-regex -- colour codes, padding and the DOS end-of-file mark
  const text = written.replace(/\x1b\[[\d;]{0,20}m|[\0\x1a\ufeff\u200b\u200e\u200f\u2060]+/g, "");
  const end = text.trimEnd().length;
  const filled = text.slice(0, end + text.slice(end).search(/[\r\n]|$/));
  refuseManyLines(filled);
  return filled
    .split(/\r{0,2}\n|\r/)
    .map((line) => (line && /^\s*(```|~~~)[\w-]*\s*$/.test(line) ? "" : line));
}
