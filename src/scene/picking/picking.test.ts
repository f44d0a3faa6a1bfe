import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { holdoutBound, supportVectorBound } from "../../core/risk/binomial.ts";
import { finish } from "../../core/task.ts";
import { assess } from "../assess.ts";
import { fit } from "../fit.ts";
import { parseScene } from "../parse.ts";
import { rowsOf } from "../resolve.ts";
import { violates } from "../risk/resample.ts";
import { pickToLearn } from "./index.ts";
import { reportOnPicking, resamplePicking } from "./report.ts";

const moons = (n, seed = 1) => ({ data: { population: "moons", n, seed } });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const range = (n) => [...Array(n).keys()];

// The reference is the mean of 20 other samples, from an independent implementation.
describe.each([
  { n: 200, warm: 0, samples: 20, expected: [22, 0.19, 0.037] },
  { n: 200, warm: 0.3, samples: 20, expected: [6, 0.103, 0.035] },
  { n: 1000, warm: 0, samples: 6, expected: [80, 0.109, 0.033] },
  { n: 1000, warm: 0.3, samples: 10, expected: [21, 0.052, 0.03] },
])("on $n moons with a warm share of $warm", ({ n, warm, samples, expected }) => {
  test("the mean count, bound and true risk are the reference's, within three standard errors", () => {
    const runs = range(samples).map((seed) => {
      const { picked, bound, model } = pickToLearn(moons(n, seed + 1), { warm });
      return [picked.length, bound, assess(model).trueRisk];
    });
    expected.forEach((reference, column) => {
      const values = runs.map((run) => run[column]);
      const variance = (mean(values.map((value) => (value - mean(values)) ** 2)) * samples) / (samples - 1);
      const rounding = column === 0 ? 0.5 : 0.0005;
      const error = Math.sqrt(variance / samples + variance / 20);
      expect(Math.abs(mean(values) - reference)).toBeLessThan(3 * error + rounding);
      expect(3 * error).toBeLessThan(0.45 * reference);
    });
  });
});

test("over 200 fresh samples at δ = 0.05 the bound fails at most 19 times", () => {
  const { items } = finish(resamplePicking(parseScene(moons(120)), 0.3, function* () {}));
  expect(new Set(items.map(({ trueRisk }) => trueRisk)).size).toBe(200);
  expect(mean(items.map(({ bounds }) => bounds["pick-to-learn"]))).toBeLessThan(0.2);
  expect(items.filter((trial) => violates(trial, "pick-to-learn")).length).toBeLessThanOrEqual(19);
});

test("the page's report is the library's, beside the warm fit's hold-out bound", () => {
  const { bound, picked, warm, model } = pickToLearn(moons(200));
  const report = finish(reportOnPicking(parseScene(moons(200)), 0.3));
  expect(report).toMatchObject({ picked, warm, certified: { bound, trueRisk: assess(model).trueRisk } });
  expect(report.wrongCounts.indexOf(0)).toBe(picked.length);
  const points = rowsOf(parseScene(moons(200)));
  const data = { points: warm.map((i) => points[i]), test: points.filter((_, i) => !warm.includes(i)) };
  expect(report.warmOnly.bound).toBe(assess(fit({ data, solver: { method: "exact" } })).holdoutBound);
});

const settings = [
  {},
  { offset: "free", problem: { form: "soft", C: 2 } },
  { problem: { form: "soft", lambda: 0.02, classWeights: "balanced" } },
  { offset: "penalised", kernel: { type: "polynomial" } },
  { offset: "penalised", kernel: { type: "linear" }, loss: "logistic" },
  { kernel: { type: "wendland" }, loss: "squared-hinge" },
  { problem: { form: "ball", radius: 4 } },
  { problem: { form: "hard" }, kernel: { type: "laplacian" } },
];

describe.each(settings)("with %j", (changes) => {
  test("it picks what the plain loop picks", () => {
    const points = rowsOf(parseScene(moons(50)));
    const { warm, picked, bound, model } = pickToLearn({ data: { points }, ...changes });
    const used = [...warm];
    for (;;) {
      const solver = { method: "exact" };
      const { decision } = fit({ data: { points: used.map((i) => points[i]) }, ...changes, solver });
      const margins = points.map(([x, y, label], i) => (used.includes(i) ? 1 : label * decision(x, y)));
      if (Math.min(...margins) > 0) break;
      used.push(margins.indexOf(Math.min(...margins)));
    }
    expect([...warm, ...picked]).toEqual(used);
    expect(model.points).toEqual(used.map((i) => points[i]));
    expect(bound).toBe(supportVectorBound(picked.length, 35, 0.05));
  });

  test("any subset that holds the warm and picked points, in any order, gives the same picks and the same f", () => {
    const subsets = fc.shuffledSubarray(range(40));
    const property = fc.property(fc.nat(1000), fc.constantFrom(0, 0.3), subsets, (seed, share, others) => {
      const points = rowsOf(parseScene(moons(40, seed)));
      const { warm, picked, model } = pickToLearn({ data: { points }, ...changes }, { warm: share, seed });
      const kept = [...new Set([...warm, ...others, ...picked.toReversed()])];
      const again = pickToLearn(
        { data: { points: kept.map((i) => points[i]) }, ...changes },
        { warm: range(warm.length) },
      );
      expect(again.picked.map((i) => kept[i])).toEqual(picked);
      expect(again.model.alpha).toEqual(model.alpha);
    });
    fc.assert(property, { seed: 1, numRuns: 6 });
  });
});

test("ties go by x₁, then x₂, then the label", () => {
  const points = [
    [0.5, 0, 1],
    [-0.5, 0.5, 1],
    [-0.5, -0.5, 1],
    [-0.5, -0.5, -1],
  ];
  expect(pickToLearn({ data: { points } }, { warm: 0 }).picked.slice(0, 2)).toEqual([3, 2]);
});

test.each([1, -1])("one class of %i with a free offset needs one point, and f is its label", (label) => {
  const points = [-0.9, 0, 0.9].map((x) => [x, x, label]);
  const { picked, model } = pickToLearn({ data: { points }, offset: "free" }, { warm: 0 });
  expect([picked, model.decision(0.9, -0.9)]).toEqual([[0], label]);
});

test.each([
  ["not-separable", { ...moons(60), kernel: { type: "linear" }, problem: { form: "hard" } }],
  ["invalid-kernel", { ...moons(60), kernel: { type: "sigmoid" }, solver: { steps: 100 } }],
  ["empty", moons(0)],
])("a model that is %s has no bound", (status, scene) => {
  expect(pickToLearn(scene)).toMatchObject({ bound: null, model: { status } });
});

test("with every point warm, nothing is left to certify with", () => {
  expect(pickToLearn(moons(20), { warm: 1 })).toMatchObject({ bound: 1, picked: [] });
});

test("its model, copied or not, has a true risk and a hold-out's bound, and no other", () => {
  const scene = { ...moons(100), holdout: { fraction: 0.3 } };
  const { warm, model } = pickToLearn(scene);
  expect(warm).toHaveLength(21);
  const fitted = new Set(fit(scene).points.map(String));
  const heldOut = rowsOf(parseScene(scene)).filter((row) => !fitted.has(String(row)));
  const errors = heldOut.filter(([x, y, label]) => label * model.decision(x, y) <= 0).length;
  const risk = assess(model);
  expect(risk).toMatchObject({ holdoutBound: holdoutBound(errors, 30, 0.05), independence: "holds" });
  expect(risk.trueRisk).toBeGreaterThan(risk.bayesRisk);
  const { supportVectorBound: bySupport, pacBayesBound, marginBound, excessRiskBound, complexity } = risk;
  expect([bySupport, pacBayesBound, marginBound, excessRiskBound, complexity]).toEqual(Array(5).fill(null));
  expect(assess({ ...model })).toEqual({ ...risk, trueRisk: expect.closeTo(risk.trueRisk, 4) });
});

test("the seed alone chooses the warm set", () => {
  expect(pickToLearn(moons(40, 1)).warm).toEqual(pickToLearn(moons(40, 2)).warm);
  expect(pickToLearn(moons(40), { seed: 2 }).warm).not.toEqual(pickToLearn(moons(40)).warm);
});

test.each([
  [{ warm: 30 }, "options.warm must be a number from 0 to 1, not 30."],
  [{ warm: [0, 20] }, "options.warm[1] must be a whole number from 0 to 19, not 20."],
  [{ warm: [3, 1, 3] }, "options.warm holds 3 twice."],
  [{ seed: 0.5 }, "options.seed must be a whole number"],
  [{ share: 0.3 }, "options.share is not a known field."],
])("the options %j are refused by name", (options, message) => {
  expect(() => pickToLearn(moons(20), options)).toThrow(message);
});
