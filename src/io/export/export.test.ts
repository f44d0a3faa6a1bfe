import Papa from "papaparse";
import { expect, test } from "vitest";
import { solveScene } from "../../scene/fit.ts";
import { parseScene } from "../../scene/parse.ts";
import { open, read } from "../fixtures/read.ts";
import { exportFormats } from "./index.ts";

const pair = [
  [-0.5, 0.25, 1],
  [0.5, -0.25, -1],
];
const fitted = (scene) =>
  solveScene(
    parseScene({ data: { points: pair }, kernel: { type: "linear" }, solver: { method: "exact" }, ...scene }),
  );
const { csv, libsvm, python, scene } = exportFormats;

test("the CSV has each point's α, f and margin, and test rows without an α", () => {
  const { data } = Papa.parse(csv.write(fitted({ data: { points: pair, test: [[1, 0, 1]] } })).trim(), {
    header: true,
    dynamicTyping: true,
  });
  // The widest margin has w = (−1.6, 0.8), which is (α₁ − α₂) times the first point.
  expect(data[0].alpha - data[1].alpha).toBeCloseTo(3.2, 4);
  expect(data[1]).toMatchObject({
    "x₁": 0.5,
    label: -1,
    f: expect.closeTo(-1, 4),
    margin: expect.closeTo(1, 4),
  });
  expect(data[2]).toMatchObject({ alpha: null, f: expect.closeTo(-1.6, 4), set: "test" });
});

test("no name in the CSV can start a formula or leave its cell", () => {
  const axes = { x: { label: '=SUM(A1),"b"' }, y: { label: "a;@x\n+c" } };
  const { data } = Papa.parse(csv.write(fitted({ data: { points: pair, classes: [" -A1", "-1"] }, axes })));
  expect(data[0].slice(0, 3)).toEqual(['\'=SUM(A1),"b"', "a;'@x\n'+c", "label"]);
  expect([data[1][3], data[2][3]]).toEqual(["' -A1", "-1"]);
});

test("exported points and scenes open again as they were", async () => {
  const moons = fitted({ data: { population: "moons", n: 30 } });
  expect((await read(csv.write(moons))).points).toEqual(moons.points);
  expect((await read(libsvm.write(moons))).points).toEqual(moons.points);
  expect((await open(scene.write(moons))).document.scene).toEqual(moons.scene);
  expect(libsvm.write(fitted({}))).toBe("+1 1:-0.5 2:0.25\n-1 1:0.5 2:-0.25\n");
});

test("the script uses SVC only where that is the same problem, and spells out the scaling", () => {
  expect(python.write(fitted({ offset: "free" }))).toContain('SVC(C=1 / (lam * n), kernel="linear"');
  const script = python.write(fitted({ axes: { x: { min: -5, max: 20 } } }));
  expect(script).not.toContain("SVC");
  expect(script).toContain("np.array([-5.0, -1.0]), np.array([20.0, 1.0])");
  expect(script).toContain("no offset");
  expect(python.write(fitted({ kernel: { type: "gaussian", sigma: 0.5 } }))).toContain(
    "gamma = 1 / (2 σ²) = 2\n",
  );
});

test("names reach the script as strings alone", () => {
  const script = python.write(fitted({ axes: { x: { label: '"""\nimport os\\' } } }));
  expect(script.split("\n").filter((line) => line.includes("import os"))).toEqual([
    String.raw`AXES = ["\"\"\" import os\\", "x₂"]`,
  ]);
});

test("without points there is no script", () => {
  expect(() => python.write(fitted({ data: { points: [] } }))).toThrow("no points");
});
