import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stratifiedFolds } from "../../core/folds.ts";
import { crossValidate, fit, parseScene } from "../../index.ts";
import { resolveScene, rowsOf } from "../resolve.ts";
import cases from "./fixtures/cases.json" with { type: "json" };

const moons = (n, seed = 1, noise = 0.2) =>
  rowsOf(parseScene({ data: { population: "moons", n, noise, seed } }));
const tight = { method: "exact", tolerance: 1e-10 };

/** The definition: one call of `fit` for each fold. */
function byPlainRefits(scene, folds) {
  const { points } = scene.data;
  const { axes } = parseScene(scene);
  const without = (fold) =>
    fit({ ...scene, axes, data: { points: points.filter((_, i) => folds[i] !== fold) } });
  const models = new Map([...new Set(folds)].map((fold) => [fold, without(fold)]));
  return points.map(([x, y], i) => models.get(folds[i]).decision(x, y));
}
const furthest = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i]) / (1 + Math.abs(value))));

const hingeScenes = fc.record({
  data: fc
    .tuple(fc.integer({ min: 2, max: 22 }), fc.nat(999))
    .map(([n, seed]) => ({ points: moons(n, seed) })),
  kernel: fc.constantFrom(
    { type: "linear" },
    { type: "gaussian" },
    { type: "polynomial", degree: 2 },
    { type: "wendland" },
  ),
  offset: fc.constantFrom("none", "penalised", "free"),
  problem: fc
    .tuple(
      fc.constantFrom({ C: 0.02 }, { C: 1 }, { C: 200 }, { lambda: 2 }, { lambda: 0.02 }),
      fc.constantFrom(undefined, "balanced", [3, 0.5]),
    )
    .map(([penalty, classWeights]) => ({ form: "soft", ...penalty, classWeights })),
  solver: fc.constant(tight),
});

describe("cross-validation", () => {
  test.each(cases.validation)("counts scikit-learn's $mistakes mistakes", ({ scene, folds, mistakes }) => {
    expect(crossValidate(scene, { folds })).toMatchObject({
      mistakes,
      error: mistakes / scene.data.points.length,
    });
  });

  test("leaving one out equals n plain refits", () => {
    fc.assert(
      fc.property(hingeScenes, (scene) => {
        const { decisions } = crossValidate(scene, { folds: "loo" });
        expect(furthest(decisions, byPlainRefits(scene, [...decisions.keys()]))).toBeLessThan(1e-6);
      }),
      { seed: 1, numRuns: 120 },
    );
  });

  test("k folds equal k plain refits", () => {
    fc.assert(
      fc.property(hingeScenes, fc.nat(9), (scene, seed) => {
        const { decisions, folds } = crossValidate(scene, {
          folds: Math.min(3, scene.data.points.length),
          seed,
        });
        expect(furthest(decisions, byPlainRefits(scene, folds))).toBeLessThan(1e-6);
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  test.each([
    ["SGD", { solver: { steps: 500 }, problem: { form: "soft", C: 2, classWeights: "balanced" } }],
    ["a smooth loss", { loss: "logistic", solver: tight }],
    ["a ball", { problem: { form: "ball", radius: 2 }, solver: tight }],
    ["a hard margin", { problem: { form: "hard" }, kernel: { type: "laplacian" }, solver: tight }],
    ["a kernel that is not valid", { kernel: { type: "sigmoid" }, solver: { steps: 500 } }],
  ])("refits %s as `fit` does", (_, settings) => {
    const scene = { data: { points: moons(30) }, ...settings };
    const { decisions, folds } = crossValidate(scene);
    expect(furthest(decisions, byPlainRefits(scene, folds))).toBeLessThan(1e-6);
  });

  test("a point out of a narrow kernel's reach keeps no trace of its own label", () => {
    const scene = { data: { points: moons(40) }, kernel: { type: "gaussian", sigma: 0.01 }, solver: tight };
    const { decisions, folds } = crossValidate(scene, { folds: "loo" });
    expect(decisions.map(Math.sign)).toEqual(byPlainRefits(scene, folds).map(Math.sign));
  });

  test("seeded folds are stratified, and the seed shuffles them", () => {
    const labels = Int8Array.from({ length: 53 }, (_, i) => (i % 5 === 0 ? 1 : -1));
    const folds = stratifiedFolds(labels, 5, 1);
    expect(folds.flat().sort((a, b) => a - b)).toEqual([...labels.keys()]);
    expect(folds.map((fold) => fold.length)).toEqual([11, 11, 11, 10, 10]);
    expect(folds.map((fold) => fold.filter((i) => labels[i] > 0).length)).toEqual([3, 2, 2, 2, 2]);
    expect(stratifiedFolds(labels, 5, 2)).not.toEqual(folds);
  });

  test("never reads the held-out rows", () => {
    const points = moons(60);
    const scene = { data: { points }, holdout: {}, solver: tight };
    const { indexOfRow } = resolveScene(parseScene(scene));
    const spoiled = {
      ...scene,
      data: { points: points.map((point, row) => (indexOfRow[row] < 0 ? [0, 0, -point[2]] : point)) },
    };
    for (const folds of [5, "loo", points.map((_, row) => row % 3)])
      expect(crossValidate(spoiled, { folds })).toEqual(crossValidate(scene, { folds }));
    expect(crossValidate(scene).decisions).toHaveLength(fit(scene).points.length);
  });

  test("is unknown, and says why, if a fold has no hard margin", () => {
    expect(
      crossValidate({ data: { points: moons(40) }, kernel: { type: "linear" }, problem: { form: "hard" } }),
    ).toMatchObject({
      error: null,
      mistakes: null,
      decisions: null,
      message: expect.stringContaining("no hard margin"),
    });
  });

  test.each([
    [{ folds: 1 }, "from 2 to 6"],
    [{ folds: 7 }, "from 2 to 6"],
    [{ folds: 2.5 }, "whole number"],
    [{ folds: "five" }, '"loo"'],
    [{ folds: [0, 1] }, "2 entries, and there are 6"],
    [{ folds: [1, 1, 1, 1, 1, 1] }, "one fold"],
    [{ seed: -1 }, "options.seed"],
    [{ fold: 3 }, "options.fold is not a known field"],
  ])("refuses %j", (options, words) => {
    expect(() => crossValidate({ data: { points: moons(6) } }, options)).toThrow(words);
  });
});
