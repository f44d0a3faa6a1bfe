import { expect, test } from "vitest";
import { subsample } from "../core/sample.ts";
import { inConvention } from "./convention.ts";
import { defaultScene } from "./datasets/index.ts";
import { explain } from "./explain/index.ts";
import { fit, solveScene } from "./fit.ts";
import { parseScene } from "./parse.ts";
import { addPoints, keepSupportVectors } from "./point-edits.ts";
import { problemOn, resolveScene } from "./resolve.ts";
import { sweptParameterOf } from "./sweeps/by-parameter.ts";

const priced = parseScene({ data: { population: "moons", n: 40 }, offset: "free", problem: { C: 2 } });

test("C is λ = 1/(Cn) over the fitted points, and stays fixed as they change", () => {
  expect(priced.problem).toEqual({ form: "soft", C: 2 });
  expect(fit(priced).alpha).toEqual(fit({ ...priced, problem: { lambda: 1 / 80 } }).alpha);
  const lambdaOf = (scene) => resolveScene(scene).problem.form.lambda;
  expect(lambdaOf(addPoints(priced, [[0, 0]], 1))).toBe(1 / 82);
  expect(lambdaOf({ ...priced, holdout: { fraction: 0.5, seed: 1 } })).toBe(1 / 40);
  expect(problemOn(priced, subsample(resolveScene(priced).problem.sample, [0, 1])).form.lambda).toBe(1 / 4);
  expect(fit({ ...priced, data: { points: [] } }).status).toBe("empty");
  expect(keepSupportVectors(solveScene(priced)).problem).toEqual(priced.problem);
  expect(sweptParameterOf(priced, "penalty").withValue(5).problem).toEqual({ form: "soft", C: 5 });
});

test("C with λ, or out of range, is an error that names the field", () => {
  expect(() => parseScene({ ...priced, problem: { C: 1, lambda: 1 } })).toThrow(
    /problem.C and problem.lambda/,
  );
  expect(() => parseScene({ ...priced, problem: { C: 0 } })).toThrow(/^problem.C must be/);
});

test("the textbook's convention gives the book's answer", () => {
  const points = [
    [0, 0, -1],
    [2, 2, -1],
    [2, 0, 1],
    [3, 0, 1],
  ];
  const pasted = parseScene({ data: { points }, kernel: { type: "linear" }, offset: "penalised" });
  expect(explain(fit(inConvention(pasted, "textbook"))).equation).toBe("f = x₁ − x₂ − 1");
});

test("the opening scene goes to the textbook's convention and back", () => {
  const there = inConvention(defaultScene, "textbook");
  expect(there).toMatchObject({
    problem: { C: 2.78 },
    offset: "free",
    solver: { method: "exact" },
    axes: { scale: "none" },
  });
  expect(inConvention(there, "textbook")).toEqual(there);
  expect(inConvention(there, "lecture")).toEqual({ ...defaultScene, axes: there.axes });
});

test("a bump keeps its share of a window that is no longer scaled", () => {
  const wide = parseScene({ ...defaultScene, axes: { x: { min: 0, max: 20 }, y: { min: 0, max: 20 } } });
  expect(inConvention(wide, "textbook").kernel.sigma).toBe(3.5);
});

test.each([
  { kernel: { type: "sigmoid" } },
  { loss: "exponential", problem: { form: "ball" } },
  { problem: { form: "hard" }, offset: "free" },
  { data: { points: [] } },
  {
    data: {
      points: [
        [1e14, 0, 1],
        [-1e14, 1, -1],
      ],
    },
    kernel: { type: "polynomial", degree: 10 },
  },
])("%j is a valid scene in either convention", (settings) => {
  const scene = parseScene({ data: { population: "moons" }, ...settings });
  for (const edited of [inConvention(scene, "textbook"), inConvention(scene, "lecture")])
    expect(parseScene(edited)).toEqual(edited);
});
