import { describe, expect, test } from "vitest";
import { finish } from "../../core/task.ts";
import { assessFitted } from "../assess.ts";
import { solveScene } from "../fit.ts";
import { parseScene } from "../parse.ts";
import { resolveScene, rowsOf } from "../resolve.ts";
import { bestOf, sweepParameter } from "./by-parameter.ts";
import { sweepSizes } from "./by-size.ts";
import { sweepSteps } from "./by-step.ts";

const moons = (changes = {}) => parseScene({ data: { population: "moons" }, ...changes });
const points = rowsOf(moons());

describe("the sweeps", () => {
  test("by step start at f = 0 and end at the fitted model", () => {
    const { items } = finish(sweepSteps(moons()));
    const risk = assessFitted(solveScene(moons()));
    expect(items[0]).toMatchObject({ step: 1, terms: { complexity: 0 } });
    expect(items[0].trueRisk).toBeCloseTo(0.5, 6);
    expect(items.at(-1).terms.total).toBeCloseTo(risk.excessRiskBound, 8);
    expect(items.at(-1).trueRisk).toBeCloseTo(risk.trueRisk, 3);
  });

  test("by size show the excess risk falling", () => {
    const { items } = finish(sweepSizes(moons()));
    expect(items.at(-1).n).toBe(2000);
    expect(items[0].risk).toBeGreaterThan(0.05);
    expect(items.at(-1).risk).toBeLessThan(0.012);
  });

  test("by size use parts of the data when there is no population", () => {
    const { items } = finish(sweepSizes(parseScene({ data: { points } })));
    expect(items.map(({ n }) => n)).toEqual([10, 20, 50]);
    expect(items[2].risk).toBeLessThan(items[0].risk);
  });

  test("by penalty trade approximation for complexity, with the best λ inside the range", () => {
    const { items } = finish(sweepParameter(moons(), "penalty"));
    for (let i = 1; i < items.length; i++) {
      expect(items[i].terms.complexity).toBeGreaterThan(0.98 * items[i - 1].terms.complexity);
      expect(items[i].terms.approximation).toBeLessThan(items[i - 1].terms.approximation + 1e-3);
    }
    expect(bestOf(items).value).toBeLessThan(0.1);
    expect(bestOf(items).value).toBeGreaterThan(1e-6);
  });

  test("by width cross-validate, and see through a kernel that memorises", () => {
    const { items } = finish(
      sweepParameter(parseScene({ data: { points }, kernel: { type: "wendland" } }), "kernel"),
    );
    expect(items.at(-1)).toMatchObject({ value: 0.02, trainingError: 0 });
    expect(items.at(-1).risk).toBeGreaterThan(0.3);
    expect(bestOf(items).risk).toBeLessThan(0.08);
  });

  test("never read the held-out points", () => {
    const scene = parseScene({ data: { points }, holdout: {} });
    const { indexOfRow } = resolveScene(scene);
    const spoiled = points.map((point, row) => (indexOfRow[row] < 0 ? [0, 0, -point[2]] : point));
    const other = parseScene({ data: { points: spoiled }, holdout: {} });
    expect(finish(sweepParameter(other, "penalty"))).toEqual(finish(sweepParameter(scene, "penalty")));
    expect(finish(sweepSizes(other))).toEqual(finish(sweepSizes(scene)));
  });
});
