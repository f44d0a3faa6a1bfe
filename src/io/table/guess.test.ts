import { expect, test } from "vitest";
import { open, read } from "../fixtures/read.ts";
import { extract } from "./extract.ts";
import { guess } from "./guess.ts";
import { dataOf, subsampleOf } from "./scene.ts";
import { extractTest } from "./test-set.ts";

const table = (header, row, n = 12) => [header, ...Array.from({ length: n }, (_, i) => row(i))].join("\n");
const wave = (i) => `${Math.sin(i).toFixed(2)},${Math.cos(i).toFixed(2)}`;
const birds = table(
  "species,island,bill,depth,year",
  (i) => `${"CAB"[i % 3]},${"PQ"[i % 2]},${wave(i)},${2007 + (i % 3)}`,
);

test("the label is found by its name, before a place and a year", async () => {
  expect(await read(birds)).toMatchObject({ names: ["bill", "depth", "species"], classes: ["A", "not A"] });
});

test("one class can be set against another", async () => {
  const found = await read(birds, { positive: "c", negative: "B" });
  expect(found).toMatchObject({ classes: ["C", "B"], otherClasses: 4, skipped: [] });
  expect(found.points.map((point) => point[2])).toEqual([1, -1, 1, -1, 1, -1, 1, -1]);
  await expect(read(birds, { positive: "Z" })).rejects.toThrow("has no class “Z”. It has “A”, “B”, “C”.");
});

test.each([
  [["0", "1"], "1"],
  [["+1.000", "-1"], "1"],
  [["2", "4"], "4"],
  [["no", "yes"], "yes"],
  [["FALSE", "TRUE"], "TRUE"],
  [["-", "+"], "+"],
  [["dog", "cat"], "cat"],
])("of the classes %j, %s is +1 in either order of the rows", async (labels, positive) => {
  for (const shift of [0, 1])
    expect((await read(table("a,b,c", (i) => `${wave(i)},${labels[(i + shift) % 2]}`))).classes[0]).toBe(
      positive,
    );
});

test("the spellings of yes and no are two classes", async () => {
  const { points } = await read(table("a,b,c", (i) => `${wave(i)},${["Y", "no", "TRUE", "0"][i % 4]}`));
  expect(points.map((point) => point[2])).toEqual(points.map((_, i) => (i % 2 ? -1 : 1)));
});

test.each([
  ["counts from 101", (i) => 101 + i],
  ["is shuffled", (i) => (5 * i) % 12],
  ["has gaps", (i) => 3 * i + (i % 2)],
  ["holds codes", (i) => 840000 + ((i * 7919) % 1000)],
])("a first column that %s is no coordinate", async (_, id) => {
  expect((await read(table("who,a,b,c", (i) => `${id(i)},${wave(i)},${i % 2}`))).names).toEqual([
    "a",
    "b",
    "c",
  ]);
});

test("a column named x is a coordinate even if it counts, and wherever it stands", async () => {
  expect((await read(table("y,c,x", (i) => `${Math.sin(i)},${i % 2},${i}`))).names).toEqual(["x", "y", "c"]);
});

test("dates are no label", async () => {
  await expect(read(table("day,a,b", (i) => `2024-03-${10 + i},${wave(i)}`))).rejects.toThrow("class label");
});

test("a test set is matched by name and by class, whatever its order", async () => {
  const { table: first } = await open(birds);
  const choice = guess(first);
  const training = { ...extract(first, choice), from: { table: first, choice } };
  const score = async (content) => extractTest((await open(content)).table, training).points;
  expect(await score("Depth;Bill;Species\n2;1;b\n4;3;a")).toEqual([
    [1, 2, -1],
    [3, 4, 1],
  ]);
  expect(await score("B,P,1,2,2007\nB,P,3,4,2007")).toEqual([
    [1, 2, -1],
    [3, 4, -1],
  ]);
  await expect(score("bill,mass,species\n1,2,A")).rejects.toThrow("no column “depth”");
  await expect(score("bill,depth,species\n1,2,cat")).rejects.toThrow("has the classes “cat”");
});

test("the window is each column's range, padded by a tenth", async () => {
  expect(dataOf(await read("a,b,c\n0,0.25,1\n10,0.75,0"), "square").axes).toEqual({
    x: { label: "a", min: -1, max: 11 },
    y: { label: "b", min: 0.2, max: 0.8 },
    scale: "square",
  });
});

test("a table past the limit is refused, and its subsample depends on the seed alone", async () => {
  const found = await read(table("a,b,c", (i) => `${wave(i)},${i % 2}`, 50_001));
  expect(() => dataOf(found, "square")).toThrow("50,001 usable rows, over the limit of 50,000");
  const sample = subsampleOf(found.points, 100, 1);
  expect(sample).toHaveLength(100);
  expect(subsampleOf(found.points, 100, 1)).toEqual(sample);
  expect(subsampleOf(found.points, 100, 2)).not.toEqual(sample);
});
