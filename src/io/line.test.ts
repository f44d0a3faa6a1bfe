import { expect, test } from "vitest";
import { isOnLine } from "../scene/axes.ts";
import { fit, solveScene } from "../scene/fit.ts";
import { parseScene } from "../scene/parse.ts";
import { exportFormats } from "./export/index.ts";
import { open, read } from "./fixtures/read.ts";
import { guess } from "./table/guess.ts";
import { dataOf } from "./table/scene.ts";
import { extractTest } from "./table/test-set.ts";

const five = [
  [1, 0, 1],
  [2, 0, 1],
  [4, 0, -1],
  [5, 0, -1],
  [6, 0, 1],
];
const csv = "x,y\n1,1\n2,1\n4,-1\n5,-1\n6,1\n";

test.each([
  "(1,+1), (2,+1), (4,−1), (5,−1), (6,+1)",
  "(1,0,+1), (2,0,+1), (4,0,−1), (5,0,−1), (6,0,+1)",
  "1 1\n2 1\n4 -1\n5 -1\n6 1",
  csv,
  "id,dose,works\n1,1,yes\n2,2,yes\n3,4,no\n4,5,no\n5,6,yes",
  "+1 1:1\n+1 1:2\n-1 1:4\n-1 1:5\n+1 1:6",
  "x 1 2 4 5 6\ny +1 +1 -1 -1 +1",
  "x = [1, 2, 4, 5, 6]\ny = [1, 1, -1, -1, 1]",
])("%j is five points on a line", async (text) => {
  const found = await read(text);
  expect(found.points).toEqual(five);
  expect(found.notes.join()).toContain("lie on a line");
  expect(isOnLine(parseScene(dataOf(found, "square")))).toBe(true);
});

test("they give f = ⅔x² − 16x/3 + 9, and come back from the exported CSV", async () => {
  const scene = parseScene({
    ...dataOf(await read(csv), "none"),
    kernel: { type: "polynomial", degree: 2, gamma: 1, coef0: 1 },
    offset: "free",
    problem: { form: "hard" },
    solver: { tolerance: 1e-10 },
  });
  const model = fit(scene);
  for (const x of [0, 3, 7]) expect(model.decision(x, 0)).toBeCloseTo((2 * x * x - 16 * x) / 3 + 9, 3);
  expect((await read(exportFormats.csv.write(solveScene(scene)))).points).toEqual(five);
});

test("one column of a wider table can be asked for", async () => {
  const { points } = await read("a,b,class\n1.5,7,p\n2.5,9,q", { x: 1, onLine: true });
  expect(points).toEqual([
    [7, 0, 1],
    [9, 0, -1],
  ]);
});

test("a test set lies on the same line, whether the data are a table or a scene", async () => {
  const { table } = await open(csv);
  const found = await read(csv);
  const second = (await open("y,x\n-1,3.5\n1,0.5\n1,7")).table;
  for (const training of [
    { ...found, from: { table, choice: guess(table) } },
    { names: ["x", "x₂"], onLine: true },
  ])
    expect(extractTest(second, training).points).toEqual([
      [3.5, 0, -1],
      [0.5, 0, 1],
      [7, 0, 1],
    ]);
});
