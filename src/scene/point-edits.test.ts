import { expect, test } from "vitest";
import { datasets, defaultScene } from "./datasets/index.ts";
import { fit, solveScene } from "./fit.ts";
import { parseScene } from "./parse.ts";
import { addPoints, clearPoints, coincidentRows, keepSupportVectors, movePoint } from "./point-edits.ts";
import { independenceOf, populationOf, rowsOf } from "./resolve.ts";
import { revise } from "./settings.ts";

test("editing a sample keeps its population and ends its independence", () => {
  const edited = parseScene(addPoints(defaultScene, [[0.123456, 0.5]], -1));
  expect(rowsOf(edited)).toEqual([...rowsOf(defaultScene), [0.123, 0.5, -1]]);
  expect(populationOf(edited)).toEqual(populationOf(defaultScene));
  expect([defaultScene.data, edited.data, datasets.iris.data].map(independenceOf)).toEqual([
    "holds",
    "broken",
    "assumed",
  ]);
  expect(populationOf(clearPoints(edited))).toBeNull();
});

test("a point dragged off the plane stops at its edge", () => {
  expect(rowsOf(movePoint(defaultScene, 0, [3, -0.25]))[0].slice(0, 2)).toEqual([1, -0.25]);
});

test("a zoom places points more finely", () => {
  expect(rowsOf(movePoint(defaultScene, 0, [0.123456, 0], 10))[0][0]).toBe(0.1235);
});

test("clearing named data gives a blank plane, and a bare window stays", () => {
  const { data, axes } = clearPoints({ ...defaultScene, ...datasets.iris });
  expect({ data, axes }).toEqual({ data: datasets.blank.data, axes: datasets.blank.axes });
  const paper = parseScene({ data: { points: [[3, 4, 1]] }, axes: { scale: "none" } });
  expect(clearPoints(paper).axes).toBe(paper.axes);
  expect(clearPoints({ ...paper, data: { ...paper.data, classes: ["a", "b"] } }).axes.scale).toBe("none");
});

test("points at one place are counted together, whatever their class", () => {
  const points = [
    [1, 2, 1],
    [0, 0, 1],
    [1, 2, -1],
    [1, 3, 1],
    [1, 2, 1],
    [0, 0, 1],
  ];
  expect(coincidentRows(points)).toEqual([
    [1, 5],
    [0, 2, 4],
  ]);
});

test.each(["none", "penalised", "free"])(
  "keeping only the support vectors leaves f as it was, with offset %s",
  (offset) => {
    const scene = parseScene({
      data: { population: "moons" },
      offset,
      holdout: {},
      solver: { method: "exact", tolerance: 1e-10 },
    });
    const [before, after] = [fit(scene), fit(keepSupportVectors(solveScene(scene)))];
    expect(after.points).toHaveLength(before.supportVectors.length);
    after.field(5).forEach((value, i) => expect(value).toBeCloseTo(before.field(5)[i], 3));
  },
);

test("a choice that SGD cannot serve moves to the exact solver, and one that nothing serves is refused", () => {
  expect(revise(defaultScene, { offset: "free" })).toMatchObject({
    scene: { solver: { method: "exact" } },
    note: expect.stringContaining("free offset"),
  });
  expect(revise(defaultScene, { offset: "free", loss: "logistic" })).toEqual({
    refusal: expect.stringContaining("hinge loss only"),
  });
});

test("the real data sets have their published counts, and the six points their round answer", () => {
  const count = ({ data }, label) => data.points.filter((point) => point[2] === label).length;
  expect([
    count(datasets.iris, 1),
    count(datasets.iris, -1),
    count(datasets.penguins, 1),
    count(datasets.penguins, -1),
  ]).toEqual([50, 50, 68, 274]);
  const model = fit({ data: datasets.six.data, kernel: { type: "linear" }, problem: { form: "hard" } });
  expect(model.decision(0.25, 0.5)).toBeCloseTo(1.5, 4);
});
