import { describe, expect, test } from "vitest";
import { finish } from "../../core/task.ts";
import { assessFitted } from "../assess.ts";
import { solveScene } from "../fit.ts";
import { parseScene } from "../parse.ts";
import { resolveScene, rowsOf } from "../resolve.ts";
import { boundNames } from "./bounds.ts";
import { bestOf, sweepKnob } from "./by-knob.ts";
import { sweepSizes } from "./by-size.ts";
import { sweepSteps } from "./by-step.ts";
import { conditionsOf } from "./conditions.ts";
import { reportOn } from "./report.ts";
import { resample, violates } from "./resample.ts";

const moons = (changes = {}) => parseScene({ data: { population: "moons" }, ...changes });
const points = rowsOf(moons());

describe("200 fresh samples", () => {
  const trials = (scene) =>
    finish(
      resample(scene, function* (f) {
        yield;
        return f.sample.x1[0];
      }),
    ).items;
  const items = trials(moons({ holdout: { fraction: 0.3 } }));

  test.each(boundNames)("violate the %s bound at most 19 times at δ = 0.05", (name) => {
    expect(items.filter(({ bounds }) => bounds[name] !== null)).toHaveLength(200);
    expect(items.filter((trial) => violates(trial, name)).length).toBeLessThanOrEqual(19);
  });

  test("differ from one another", () => {
    expect(new Set(items.map(({ trueRisk }) => trueRisk)).size).toBe(200);
  });

  test("often violate the hold-out bound at δ = ½, which shows that violations are seen", () => {
    const count = trials(moons({ holdout: { fraction: 0.7 }, delta: 0.5 })).filter((trial) =>
      violates(trial, "holdout"),
    ).length;
    expect(count).toBeGreaterThan(50);
    expect(count).toBeLessThan(120);
  });
});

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
    const { items } = finish(sweepKnob(moons(), "penalty"));
    for (let i = 1; i < items.length; i++) {
      expect(items[i].terms.complexity).toBeGreaterThan(0.98 * items[i - 1].terms.complexity);
      expect(items[i].terms.approximation).toBeLessThan(items[i - 1].terms.approximation + 1e-3);
    }
    expect(bestOf(items).value).toBeLessThan(0.1);
    expect(bestOf(items).value).toBeGreaterThan(1e-6);
  });

  test("by width cross-validate, and see through a kernel that memorises", () => {
    const { items } = finish(
      sweepKnob(parseScene({ data: { points }, kernel: { type: "wendland" } }), "kernel"),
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
    expect(finish(sweepKnob(other, "penalty"))).toEqual(finish(sweepKnob(scene, "penalty")));
    expect(finish(sweepSizes(other))).toEqual(finish(sweepSizes(scene)));
  });
});

describe("the conditions", () => {
  const unmet = (name, scene) => {
    const fitted = solveScene(scene);
    return conditionsOf(name, fitted, finish(reportOn(fitted)))
      .filter(({ state }) => state !== "holds")
      .map(({ title, state }) => `${title}: ${state}`);
  };

  test("all hold in the theorem's own setting", () => {
    expect(unmet("excess", moons({ problem: { form: "ball", radius: 1 } }))).toEqual([]);
  });

  test("never say that 1 exceeds 1", () => {
    const fitted = solveScene(moons({ problem: { form: "ball", radius: 1.002 } }));
    expect(conditionsOf("excess", fitted).at(-1).reason).toContain("1.01 exceeds 1");
  });

  test.each([
    ["excess", {}, ["Radius fixed beforehand: stretched", "f stays within ±1: stretched"]],
    [
      "excess",
      { problem: { form: "ball", radius: 1 }, tuned: true },
      ["Settings chosen beforehand: stretched", "Radius fixed beforehand: assumed"],
    ],
    ["margin", { tuned: true }, ["Settings chosen beforehand: stretched"]],
    ["margin", { data: { points } }, ["Independent sample: assumed"]],
    ["margin", { data: { points, edited: true } }, ["Independent sample: stretched"]],
    ["margin", { kernel: { type: "sigmoid" } }, ["Valid kernel: fails"]],
    [
      "pac-bayes",
      { data: { points: points.slice(0, 7) } },
      ["Independent sample: assumed", "At least 8 points: fails"],
    ],
    ["support-vector", { offset: "free" }, ["Soft margin, hinge, no free offset: fails"]],
    ["support-vector", { solver: { steps: 20 } }, ["f is near the optimum: fails"]],
    ["holdout", {}, ["Unseen points: fails"]],
    ["holdout", { holdout: {}, tuned: true, kernel: { type: "sigmoid" } }, []],
  ])("of the %s bound name what is unmet (case %#)", (name, changes, expected) => {
    expect(unmet(name, moons(changes))).toEqual(expected);
  });
});
