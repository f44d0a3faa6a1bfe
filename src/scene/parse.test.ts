import fc from "fast-check";
import { expect, test } from "vitest";
import { parseScene } from "./parse.ts";
import { resolveScene } from "./resolve.ts";
import { SceneError } from "./validation.ts";

const data = {
  points: [
    [-0.5, 0.2, 1],
    [0.4, -0.1, -1],
  ],
};

test("the defaults of format version 1 are frozen", () => {
  expect(parseScene({ data })).toEqual({
    version: 1,
    data,
    axes: { x: { label: "x₁", min: -1, max: 1 }, y: { label: "x₂", min: -1, max: 1 }, scale: "square" },
    kernel: { type: "gaussian", sigma: 0.35 },
    offset: "none",
    loss: "hinge",
    problem: { form: "soft", lambda: 0.003 },
    solver: { method: "sgd", steps: 100_000, seed: 1, output: "average", sampling: "uniform" },
    delta: 0.05,
  });
  expect(parseScene({ data: { population: "xor" } }).data).toEqual({
    population: "xor",
    n: 120,
    noise: 0.2,
    flip: 0,
    seed: 1,
  });
  expect(
    ["polynomial", "laplacian", "wendland", "sigmoid"].map(
      (type) => parseScene({ data, kernel: { type } }).kernel,
    ),
  ).toEqual([
    { type: "polynomial", degree: 3, gamma: 1, coef0: 1 },
    { type: "laplacian", sigma: 0.5 },
    { type: "wendland", radius: 0.7 },
    { type: "sigmoid", gamma: 4, coef0: 0 },
  ]);
});

test("the hold-out split of format version 1 is frozen", () => {
  const { rowOfIndex, heldOut } = resolveScene(
    parseScene({ data: { population: "moons", n: 10 }, holdout: { fraction: 0.3, seed: 1 } }),
  );
  expect(heldOut).toHaveLength(3);
  expect(rowOfIndex.join()).toMatchInlineSnapshot(`"0,1,4,5,6,8,9"`);
});

test.each([{ problem: { form: "hard" } }, { offset: "free" }, { loss: "exponential" }])(
  "%j is solved exactly unless told otherwise",
  (choices) => {
    expect(parseScene({ data, ...choices }).solver).toEqual({ method: "exact", tolerance: 1e-6 });
  },
);

test("without axes, points beyond the square get their range padded by a tenth", () => {
  const { x, y } = parseScene({
    data: {
      points: [
        [20, 100, 1],
        [60, 300, -1],
      ],
    },
  }).axes;
  expect([x.min, x.max, y.min, y.max]).toEqual([16, 64, 80, 320]);
});

test.each([
  [null, "scene must be an object"],
  [{}, "data is missing"],
  [{ data: { points: [[NaN, 0, 1]] } }, "data.points[0][0] must be a number"],
  [{ data: { points: [[0, 1e200, 1]] } }, "data.points[0][1] must be a number"],
  [{ data: { points: [[0, 0, 0]] } }, "data.points[0][2] must be the label 1 or -1"],
  [{ data: { population: "moon" } }, "data.population must be one of moons"],
  [{ data: { population: "moons", n: 50_001 } }, "data.n must be a whole number from 0 to 50,000"],
  [{ data, axes: { x: { min: 0, max: 1 } } }, "data.points[0] at (-0.5, 0.2) lies outside the axes"],
  [{ data, axes: { y: { min: 1, max: 1 } } }, "axes.y.max must be greater"],
  [{ data, kernel: { type: "rbf" } }, "kernel.type must name one of the kernels"],
  [{ data, kernel: { type: "gaussian", gamma: 4 } }, "kernel.gamma is not a known field"],
  [{ data, kernel: { type: "polynomial", degree: 11 } }, "kernel.degree must be a whole number from 1 to 10"],
  [{ data, problem: { form: "soft", lambda: 0 } }, "problem.lambda must be"],
  [
    { data, solver: { method: "sgd", steps: 1e8 + 1 } },
    "solver.steps must be a whole number from 1 to 100,000,000",
  ],
  [
    { data, solver: { method: "sgd" }, problem: { form: "ball" } },
    "solver.method: SGD solves the soft form only",
  ],
  [{ data, offset: "free", loss: "logistic" }, "offset: A free offset goes with the hinge loss only"],
  [
    { data, kernel: { type: "sigmoid" }, solver: { method: "exact" } },
    "kernel: The sigmoid is not a valid kernel",
  ],
  [{ data, version: 2 }, "newer version"],
])("%j is refused: %s", (input, message) => {
  expect(() => parseScene(input)).toThrow(message);
});

test("any value in any field is either accepted, and then read again unchanged, or named", () => {
  const outcome = (input) => {
    try {
      const scene = parseScene(input);
      return JSON.stringify(parseScene(scene)) === JSON.stringify(scene);
    } catch (error) {
      return error instanceof SceneError;
    }
  };
  const field = fc.constantFrom(
    "data",
    "axes",
    "kernel",
    "offset",
    "loss",
    "problem",
    "solver",
    "delta",
    "holdout",
    "version",
  );
  fc.assert(
    fc.property(field, fc.anything(), (name, value) => {
      expect(outcome({ data, [name]: value })).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
