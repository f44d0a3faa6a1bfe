import { describe, expect, test } from "vitest";
import { finish } from "../../core/task.ts";
import { solveScene } from "../fit.ts";
import { parseScene } from "../parse.ts";
import { rowsOf } from "../resolve.ts";
import { boundNames } from "./bounds.ts";
import { conditionsOf } from "./conditions.ts";
import { reportOn } from "./report.ts";
import { resample, violates } from "./resample.ts";

const moons = (changes = {}) => parseScene({ data: { population: "moons" }, ...changes });
const points = rowsOf(moons());
const wide = points.map(([x, y, label]) => [10 * x, y, label]);

describe("200 fresh samples", () => {
  const trials = (scene) =>
    finish(
      resample(scene, function* (f) {
        yield;
        return f.sample.x1[0];
      }),
    ).items;
  const items = trials(moons({ holdout: { fraction: 0.3 } }));

  test.each(boundNames.filter((name) => name !== "pick-to-learn"))(
    "violate the %s bound at most 19 times at δ = 0.05",
    (name) => {
      expect(items.filter(({ bounds }) => bounds[name] !== null)).toHaveLength(200);
      expect(items.filter((trial) => violates(trial, name)).length).toBeLessThanOrEqual(19);
    },
  );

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
    ["pick-to-learn", { offset: "free", problem: { form: "ball" } }, []],
    [
      "pick-to-learn",
      { data: { points: wide } },
      ["Independent sample: assumed", "Window set beforehand: stretched"],
    ],
    ["pick-to-learn", { data: { points: wide }, axes: { scale: "none" } }, ["Independent sample: assumed"]],
    ["holdout", {}, ["Unseen points: fails"]],
    ["holdout", { holdout: {}, tuned: true, kernel: { type: "sigmoid" } }, []],
  ])("of the %s bound name what is unmet (case %#)", (name, changes, expected) => {
    expect(unmet(name, moons(changes))).toEqual(expected);
  });
});
