import { expect, test } from "vitest";
import { conventionFor } from "../../scene/convention.ts";
import { solveScene } from "../../scene/fit.ts";
import { kernelFormulaIn, kernelParametersIn, penaltyIn } from "../../scene/notation.ts";
import { parseScene } from "../../scene/parse.ts";
import { sweptParameterOf } from "../../scene/sweeps/by-parameter.ts";
import { describeKernel } from "./describe.ts";
import { writeCsv } from "./points.ts";

const scene = parseScene({
  data: { population: "moons", n: 50 },
  kernel: { type: "gaussian", sigma: 0.5 },
  problem: { lambda: 0.01 },
});

test("γ = 1/(2σ²) is shown, set, swept and described in the textbook's convention", () => {
  const [[, gamma]] = kernelParametersIn("textbook", scene.kernel);
  expect([gamma.value, gamma.set(8).kernel.sigma]).toEqual([2, 0.25]);
  expect(kernelParametersIn("textbook", gamma.set(3).kernel)[0][1].value).toBe(3);
  for (const end of gamma.parameter.range)
    expect(() => parseScene({ ...scene, ...gamma.set(end) })).not.toThrow();
  expect(sweptParameterOf(scene, "kernel", "textbook").values.at(0)).toBe(0.01);
  expect([describeKernel(scene, "textbook"), describeKernel(scene)]).toEqual([
    "Gaussian kernel, γ = 2",
    "Gaussian kernel, σ = 0.5",
  ]);
});

test("either convention shows the penalty of either kind of scene", () => {
  const cost = penaltyIn("textbook", scene);
  expect([cost.value, cost.set(4).problem]).toEqual([2, { form: "soft", C: 4 }]);
  expect(penaltyIn("lecture", { ...scene, ...cost.set(4) }).value).toBe(0.005);
  expect(penaltyIn("textbook", { ...scene, problem: { form: "hard" } }).value).toBeNull();
});

test("the textbook's CSV has α ≥ 0", () => {
  const alphas = (convention) =>
    writeCsv(solveScene(scene), convention)
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => Number(line.split(",")[4]));
  expect(Math.min(...alphas("lecture"))).toBeLessThan(0);
  expect(alphas("textbook")).toEqual(alphas("lecture").map(Math.abs));
});

test("a small table with like ranges is offered in the textbook's convention", () => {
  const table = (n, ratio) => Array.from({ length: n }, (_, i) => [i, ratio * i, 1]);
  expect(
    [table(4, 1), table(5, 0), table(4, 1000), table(100, 1)].map((points) =>
      conventionFor(points, "lecture"),
    ),
  ).toEqual(["textbook", "textbook", "lecture", "lecture"]);
  expect(conventionFor(table(100, 1), "textbook")).toBe("textbook");
});

test("the polynomial's factor is γ in the textbook's convention, and g in the lecture's", () => {
  const { kernel } = parseScene({ ...scene, kernel: { type: "polynomial" } });
  const written = (convention) => [
    kernelFormulaIn(convention, kernel).split("\\,")[0],
    kernelParametersIn(convention, kernel)[1][1].parameter.symbol,
  ];
  expect([written("textbook"), written("lecture")]).toEqual([
    ["(\\gamma", "\\gamma"],
    ["(g", "g"],
  ]);
});
