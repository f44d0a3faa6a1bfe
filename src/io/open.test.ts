import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { SceneError } from "../scene/validation.ts";
import { open, read } from "./fixtures/read.ts";
import { workbook } from "./fixtures/workbook.ts";
import { DataError } from "./table/types.ts";

const header = ["length", "price", "kind"];
const rows = [
  [5.1, 1250.5, "Café"],
  [-4.9, 980, "Thé"],
  [0.75, 12000, "Café"],
  [6, 3400.25, "Thé"],
  [7.25, 2100, "Thé"],
];
const points = rows.map(([x, y, kind]) => [x, y, kind === "Café" ? 1 : -1]);
const lines = (table, separator = ",") => table.map((row) => `${row.join(separator)}\n`).join("");
const clean = lines([header, ...rows]);
const body = lines(rows);
const written = (write, separator) =>
  lines([header, ...rows.map(([x, y, kind]) => [write(x), write(y), kind])], separator);
const records = rows.map(([length, price, kind]) => ({ length, price, kind }));
const arffHead =
  "% prices\n@relation r\n@attribute 'len gth' real\n@attribute price real\n@attribute kind {Café,Thé}\n";

const savings = {
  clean,
  semicolons: lines([header, ...rows], ";"),
  tabs: lines([header, ...rows], "\t"),
  "runs of tabs": clean.replaceAll(",", "\t").replace("\t980", "\t\t980"),
  "padded commas": lines([header, ...rows], " ,  "),
  "single spaces": lines([header, ...rows], " "),
  "aligned, with spaces in names": lines([["sepal length", "unit price", "kind"], ...rows], "   "),
  "spaces, also in labels": lines([header, ...rows], " ").replaceAll("é", "é noir"),
  Markdown:
    "```\n| length | price | kind |\n|---|--:|---|\n" +
    rows.map((row) => `| ${row.join(" | ")} |\n`).join("") +
    "```",
  "every cell quoted": clean.replace(/[^,\n]+/g, ' "$&"'),
  "every line quoted": clean.replace(/.+/g, '"$&"'),
  "a declared separator": `sep=;\n${lines([header, ...rows], ";")}`,
  "trailing separators": `${clean.replaceAll("\n", ",\n")},,,\n`,
  "a trailing separator in the rows alone": `${header.join()}\n${body.replaceAll("\n", ",\n")}`,
  "German numbers": written((value) => value.toLocaleString("de-DE"), ";"),
  "French numbers": written((value) => value.toLocaleString("fr-FR"), "\t"),
  "Swiss numbers": written((value) => value.toLocaleString("de-CH"), ";"),
  "quoted decimal commas": written((value) => `"${value.toLocaleString("de-DE")}"`, ","),
  "decimal commas and spaces": written((value) => String(value).replace(".", ","), " "),
  accounting: written(
    (value) =>
      `"${value.toLocaleString("en-US", { style: "currency", currency: "USD", currencySign: "accounting" })}"`,
    ",",
  ),
  exponents: written((value) => value.toExponential().toUpperCase(), ","),
  "units in the cells": written((value) => `${value} cm`.replace("-", "−"), ","),
  "UTF-8 with a mark": `\ufeff${clean}`,
  "UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le"),
  "UTF-16, big-endian, without a mark": Buffer.from(clean, "utf16le").swap16(),
  "UTF-16, big-endian": iconv.encode(clean, "utf-16be", { addBOM: true }),
  "UTF-32": iconv.encode(clean, "utf-32le", { addBOM: true }),
  "UTF-32, big-endian": iconv.encode(clean, "utf-32be", { addBOM: true }),
  "Windows-1252": Buffer.from(
    written((value) => `${value} \x80`, ";"),
    "latin1",
  ),
  CRLF: clean.replaceAll("\n", "\r\n"),
  CR: clean.replaceAll("\n", "\r"),
  "blank rows": clean.replaceAll("\n", "\n \n"),
  "titles and comments": `Prices, by shop\nRows:,5\n\n# checked\n${clean}# end\n`,
  "a title in brackets": `[Data]\n${clean}`,
  "a title and no header": `Prices\n${body}`,
  "a row of groups": `Size,Money,\n${clean}`,
  "a row of units": `${header.join()}\nmm,(EUR),\n${body}`,
  "a commented header": `# ${clean}`,
  "no header": body,
  "pandas' numbered header": `,0,1,2\n${lines(rows.map((row, i) => [i, ...row]))}`,
  "years for names": `2019,2020,class\n${body}`,
  "the label first": lines([header, ...rows].map(([x, y, kind]) => [kind, x, y])),
  "labels in any spelling": clean.replace("Café", " CAFE\u0301.").replace("Thé", "thé"),
  "R's row names": lines([["", ...header], ...rows.map((row, i) => [`"${i + 1}"`, ...row])]),
  "R's short header": lines([header, ...rows.map((row, i) => [`"${i + 1}"`, ...row])], " "),
  "an ID column": lines([["PatientID", ...header], ...rows.map((row, i) => [(i * 7919) % 101, ...row])]),
  "row numbers and no header": lines(rows.map((row, i) => [i + 1, ...row])),
  "row numbers under #": lines([["#", ...header], ...rows.map((row, i) => [i + 1, ...row])]),
  "a remark over two lines": lines([
    [...header, "note"],
    ...rows.map((row, i) => [...row, i ? "" : '"a,\n""b"""']),
  ]),
  ARFF: `${arffHead}@data\n${body.replaceAll("Thé", "'Thé'")}`,
  KEEL: `${arffHead}@inputs a, price\n@outputs kind\n@data\n${lines(rows, ", ")}`,
  "sparse ARFF": `${arffHead}@DATA\n${rows.map(([x, y, kind]) => `{0 ${x}, 1 ${y}${kind === "Thé" ? ", 2 Thé" : ""}}\n`).join("")}`,
  LIBSVM: points.map(([x, y, label]) => `${label} 1:${x} 2:${y} # row\n`).join(""),
  "JSON records": JSON.stringify(records, null, 2),
  "JSON with a comment and a trailing comma": `// prices\n${JSON.stringify(records).replace("}]", "},]")}`,
  "a printed array": `[${points.map((point) => `[ ${point.join("  ")} ]`).join("\n ")}]`,
  tuples: rows.map(([x, y, kind]) => `(${x}, ${y}, '${kind}'),\n`).join(""),
  TeX: `\\begin{tabular}{cc|c}\n${lines([header, ...rows], " & ").replaceAll("\n", " \\\\\n")}\\end{tabular}`,
  "points running across": lines(header.map((name, i) => [name, ...rows.map((row) => row[i])])),
  "JSON rows": JSON.stringify(rows),
  "JSON under a key": JSON.stringify({ name: "prices", data: records }),
  "JSON columns": JSON.stringify(
    Object.fromEntries(header.map((name, i) => [name, rows.map((row) => row[i])])),
  ),
  "pandas' split JSON": JSON.stringify({ columns: header, index: [0, 1, 2, 3, 4], data: rows }),
  "X and y in JSON": JSON.stringify({
    X: points.map(([x, y]) => [x, y]),
    y: points.map((point) => point[2]),
  }),
  "JSON Lines": records.map((record) => JSON.stringify(record)).join("\n"),
  xlsx: workbook({ data: [header, ...rows] }),
  "xlsx, offset on a later sheet": workbook({
    notes: [["Read me"]],
    data: [[], ...[header, ...rows].map((row) => [null, ...row])],
  }),
  "xlsx with text in one column": workbook({ data: clean.split("\n").map((line) => [line]) }),
};

test.each(Object.entries(savings))("a table saved as %s gives the same points", async (_, content) => {
  expect(await read(content)).toMatchObject({ points, skipped: [] });
});

test("names, units and classes are kept as they are written", async () => {
  expect(await read(savings["a row of units"])).toMatchObject({
    names: ["length (mm)", "price (EUR)", "kind"],
    classes: ["Café", "Thé"],
  });
  expect((await read(savings["a commented header"])).names).toEqual(header);
  expect((await read(savings["Windows-1252"])).classes).toEqual(["Café", "Thé"]);
});

test.each(["utf8", "windows-1252", "utf-16", "utf-32"])(
  "in %s, one accent far into English text is kept",
  async (encoding) => {
    const prose = "# The width of the kernel and the size of the margin are to be tuned in the end.\n".repeat(
      200,
    );
    const text = `${prose}length,price,kind\n1,2,Café\n3,4,Tea\n${prose}`;
    expect((await read(iconv.encode(text, encoding))).classes).toEqual(["Café", "Tea"]);
  },
);

test("a long text in another script is read whole, wherever the sample of it ends", async () => {
  for (const title of ["", "a", "ab"]) {
    const text = `# ${title}\n${"1,2,熟した果物\n3,4,青い果物\n".repeat(300)}`;
    expect((await read(text)).classes).toEqual(["熟した果物", "青い果物"]);
  }
});

test("a feature that LIBSVM leaves out is 0", async () => {
  expect((await read("+1 2:3\n-1 1:2\n-1\n")).points).toEqual([
    [0, 3, 1],
    [2, 0, -1],
    [0, 0, -1],
  ]);
});

test("rows that cannot be used are listed by line, and cost no other row", async () => {
  const faulty = `${header.join()}\nNA,NA,Café\n1,2,\n"3,4,Thé\n1,about 5,Thé\n1,2,Thé,9\n1e99,2,Thé\n${body}7,8,Total\n`;
  expect(await read(faulty)).toMatchObject({
    points,
    skipped: [
      { line: 2, reason: "“length” has no value" },
      { line: 3, reason: "“kind” has no value" },
      { line: 4, reason: "a quotation mark is not closed" },
      { line: 5, reason: "“about 5” in “price” is not a number" },
      { line: 6, reason: "it has 4 cells, not 3" },
      { line: 7, reason: "“1e99” in “length” is beyond ±1e15" },
      { line: 13, reason: "it is a summary (“Total”)" },
    ],
  });
});

test("a null in JSON, a broken JSON line and a short aligned row are each reported", async () => {
  const skippedIn = async (content) => (await read(content)).skipped.map(({ line }) => line);
  expect(await skippedIn(JSON.stringify([...records, { length: null, price: 1, kind: "Thé" }]))).toEqual([6]);
  expect(await skippedIn(`${savings["JSON Lines"]}\n{"length": 1, "pri`)).toEqual([6]);
  expect(await skippedIn(`${savings["single spaces"]}4 Thé\n`)).toEqual([7]);
  expect(await skippedIn(`n/a,2,Thé\n${body}`)).toEqual([1]);
});

test("a scene and a deck open as documents, and a faulty scene names its field", async () => {
  const scene = { data: { population: "xor" } };
  expect(await open(JSON.stringify(scene))).toMatchObject({ document: { scene } });
  expect(await open(JSON.stringify({ slides: [{ scene }] }))).toMatchObject({
    document: { slides: [{ scene }] },
  });
  await expect(open(JSON.stringify({ ...scene, delta: 2 }))).rejects.toThrow(/^delta/);
});

test("a number that may be read in two ways waits for the decimal mark", async () => {
  const content = "x;y;c\n1,250;3;a\n2,500;4;b\n";
  await expect(read(content)).rejects.toThrow("“1,250” in “x”, line 2, is ambiguous");
  expect((await read(content, {}, { decimal: "comma" })).points[0][0]).toBe(1.25);
  expect((await read(content, {}, { decimal: "point" })).points[0][0]).toBe(1250);
  await expect(read("x;y;c\n1.250;3;a\n950;4;b\n")).rejects.toThrow("ambiguous");
});

describe("a file that cannot be used is refused with its cause", () => {
  const farCell = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>';
  test.each([
    ["is empty", " \n"],
    ["no rows of data", "x,y,label\n"],
    ["only one class", "x,y,label\n1,2,a\n3,1,A\n"],
    ["“y” is constant", "x,y,label\n1,2,a\n3,2,b\n"],
    ["“name” does not hold numbers", "name,y,label\nAda,2,a\nBo,3,b\n"],
    ["“id” numbers the rows", "id,y,label\n1,2,a\n2,3,b\n"],
    ["No column looks like a class label", "a,b,c\n1.5,2.5,0.1\n2.5,3.1,0.2\n0.5,1.2,0.3\n"],
    ["has 3 names, but the rows have 5 cells", "x,y,c\n1,5,2,5,a\n3,5,4,5,b\n"],
    ["not valid JSON", savings["JSON records"].slice(0, -20)],
    ["damaged or cut short", savings.xlsx.slice(0, -40)],
    ["old or password-protected", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
    ["far over the limit of 50,000 points", "1\n".repeat(2_000_001)],
    ["limit of 25 MB", new Uint8Array(25_000_001)],
    ["limit of 100 MB", workbook({ data: rows }, { "xl/big.xml": new Uint8Array(100_000_001) })],
    ["spans too many cells", workbook({ data: farCell })],
  ])("%s", async (cause, content) => {
    await expect(read(content)).rejects.toThrow(cause);
  });
});

test("mangled files give points or a message, and never a crash", async () => {
  const insert = fc.oneof(
    fc.constantFrom(...'",;\t\n\r {}[]:@#%-.e\\'.split("")),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(30), insert), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.values(savings)), edits, async (content, changes) => {
      let bytes = Buffer.from(content);
      for (const [place, cut, text] of changes) {
        const at = place % (bytes.length + 1);
        bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at + cut)]);
      }
      const outcome = await open(bytes)
        .then(async (opened) =>
          "table" in opened ? (await read(bytes)).points.flat().every(Number.isFinite) : true,
        )
        .catch((error) => error instanceof DataError || error instanceof SceneError || error.stack);
      expect(outcome).toBe(true);
    }),
    { seed: 4, numRuns: 3000 },
  );
});
