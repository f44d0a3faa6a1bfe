import { expect, test } from "vitest";
import { isOnLine } from "../scene/axes.ts";
import { parseScene } from "../scene/parse.ts";
import { readCells } from "./cells.ts";
import { fillCells } from "./table/fill.ts";

const blank = parseScene({ data: { points: [] } });
const houses = parseScene({
  data: {
    points: [
      [150, 1200, 1],
      [180, 1500, -1],
    ],
    classes: ["Sold", "Unsold"],
  },
});
const pasted = async (scene, text, row = scene.data.points.length, column = 0) =>
  parseScene(fillCells(scene, await readCells(text), { row, column }));
const flat = ({ data }) => data.points.join(" ");

test.each([
  ["161\t1400", 0, 0, "161,1400,1 180,1500,-1"],
  ["161\t1,400\r\n", 0, 0, "161,1400,1 180,1500,-1"],
  ["161 1400", 1, 0, "150,1200,1 161,1400,-1"],
  ["1250\n1450", 0, 1, "150,1250,1 180,1450,-1"],
  ["1250\tunsold", 0, 1, "150,1250,-1 180,1500,-1"],
  ["Unsold\nSold", 0, 2, "150,1200,-1 180,1500,1"],
  ["1\t2\t1\n3\t4\t1", 1, 0, "150,1200,1 1,2,1 3,4,1"],
  ["(160, 1300, −1)", 2, 0, "150,1200,1 180,1500,-1 160,1300,-1"],
  ["((160, 1300), +1)", 2, 0, "150,1200,1 180,1500,-1 160,1300,1"],
  ["0,5;1,25;0", 2, 0, "150,1200,1 180,1500,-1 0.5,1.25,-1"],
  ["state,area,price\nSold,1.5,2\nUnsold,3,4.5\nSold,5,6", 0, 0, "1.5,2,1 3,4.5,-1 5,6,1"],
])("%j fills the cells from row %i, column %i", async (text, row, column, points) => {
  expect(flat(await pasted(houses, text, row, column))).toBe(points);
});

test("an exercise pasted into an empty table gets its own window", async () => {
  const scene = await pasted(blank, "(0,0,−1), (2,2,−1), (2,0,+1), (3,0,+1)");
  expect(flat(scene)).toBe("0,0,-1 2,2,-1 2,0,1 3,0,1");
  expect(scene.axes.x.min).toBeCloseTo(-0.3);
  expect(scene.data.classes).toBeUndefined();
});

test("a table brings its names, and its row numbers are left out", async () => {
  const scene = await pasted(
    blank,
    "Obs.\tX1\tX2\tY\n1\t3\t4\tRed\n2\t2\t2\tRed\n3\t2\t1\tBlue\n4\t4\t3\tBlue",
  );
  expect(flat(scene)).toBe("3,4,-1 2,2,-1 2,1,1 4,3,1");
  expect([scene.axes.x.label, scene.axes.y.label, ...scene.data.classes]).toEqual([
    "X1",
    "X2",
    "Blue",
    "Red",
  ]);
});

test("pairs start a line, which takes more pairs, and becomes a plane with a triple", async () => {
  const line = await pasted(blank, "(1,+1), (2,+1), (4,−1)");
  const longer = await pasted(line, "(5, −1)");
  const plane = await pasted(longer, "(6, 2, +1)");
  expect(flat(plane)).toBe("1,0,1 2,0,1 4,0,-1 5,0,-1 6,2,1");
  expect([line, longer, plane].map(isOnLine)).toEqual([true, true, false]);
});

test.each([
  ["1\t2\tSold\n3\t4\tLet", 0, "Point 4: its class must be “Sold” or “Unsold”, not “Let”."],
  ["1\t2\n3\tfour\n5\t6", 0, "Point 4: x₂ must be a number"],
  ["1\t2\t1", 1, "no room for 3 columns"],
  ['{"data": {"population": "xor"}}', 0, "This is a scene"],
])("%j is refused whole, with its cause", async (text, column, cause) => {
  await expect(pasted(houses, text, 2, column)).rejects.toThrow(cause);
});
