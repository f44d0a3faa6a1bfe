import { expect, test } from "vitest";
import { open, read } from "./fixtures/read.ts";
import { workbook } from "./fixtures/workbook.ts";
import { extract } from "./table/extract.ts";
import { guess } from "./table/guess.ts";

const small = "x,y,label\n1,2,a\n3,1,b\n";
const list = (length, item) => Array.from({ length }, (_, i) => item(i));

test.each([
  ["is empty", () => "\n".repeat(24e6)],
  ["limit of 4,000,000 lines", () => "\n".repeat(24e6) + small],
  ["limit of 2,000,000 lists and records", () => `[${"{},".repeat(8e6)}{}]`],
  ["limit of 100 deep", () => "[".repeat(12e6)],
  ["limit of 100 deep", () => '{"a":'.repeat(1e6)],
  ["1,001 records, far over the limit", () => `[${"{},".repeat(1000)}{}]`],
  [
    "1,001 records, far over the limit",
    () => JSON.stringify({ x: list(1001, Number), y: list(1001, Number) }),
  ],
  ["1,001 lines, far over the limit", () => '{"x":1}\n'.repeat(1001)],
  ["Line 4 is over the limit of 2,000,000 characters", () => small + "1,".repeat(12e6)],
])("a file that would fill the memory is refused unread: %s", async (cause, content) => {
  await expect(open(content(), { mostRows: 1000 })).rejects.toThrow(cause);
});

test("blank lines after a table, and brackets in a string, count for nothing", async () => {
  expect((await read(small + "\n".repeat(24e6))).points).toHaveLength(2);
  const records = list(2, (i) => ({ x: i, y: -i, label: `\\"${"[".repeat(150)}${i}` }));
  expect((await read(JSON.stringify(records))).points).toHaveLength(2);
});

/** A workbook whose directory lists one stored entry of a megabyte many times, each as unpacking to one byte. */
function overlapping(times) {
  const zip = Buffer.from(workbook({ data: [[1]] }, { "xl/pad.xml": [new Uint8Array(1e6), { level: 0 }] }));
  const end = Buffer.from(zip.subarray(-22));
  const entry = zip.subarray(zip.lastIndexOf("PK\x01\x02"), -22);
  entry.writeUInt32LE(1, 24);
  for (const field of [8, 10]) end.writeUInt16LE(end.readUInt16LE(field) + times, field);
  return Buffer.concat([zip.subarray(0, -22), ...list(times, () => entry), end]);
}

test("a workbook whose entries overlap is refused", async () => {
  await expect(open(overlapping(200))).rejects.toThrow("limit of 100 MB");
  await expect(open(overlapping(2))).rejects.toThrow("damaged");
});

test("a label past the last column that is read gets the limit named, not another column fitted", async () => {
  const rows = list(12, (row) => [...list(1000, (i) => (row * (i + 1)) % (i + 2)), row % 2].join());
  const limit = "Only the first 1,000 of 1,001 columns were read";
  await expect(read(rows.join("\n"))).rejects.toThrow(limit);
  const names = list(1000, (i) => `f${i}`);
  await expect(read([[...names, "label"].join(), ...rows].join("\n"))).rejects.toThrow(limit);
  expect((await read([["label", ...names].join(), ...rows].join("\n"))).points).toHaveLength(12);
});

test("of a large table, only the columns in use are held whole", async () => {
  const cellsOf = (row) => [row + 1, ...list(298, (i) => ((row * (i + 3)) % 101) / 4), row % 2];
  const { table } = await open(list(6000, (row) => cellsOf(row).join()).join("\n"));
  expect(table.columns[0].cells.length).toBeLessThan(2100);
  expect(table.rows.some((row) => Object.hasOwn(row, "cells"))).toBe(false);
  expect(guess(table)).toMatchObject({ x: 1, y: 2, label: 299 });
  expect(extract(table, guess(table, { y: 210 })).points).toEqual(
    list(6000, (row) => [cellsOf(row)[1], cellsOf(row)[210], row % 2 ? 1 : -1]),
  );
});
