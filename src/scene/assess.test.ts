import { describe, expect, test } from "vitest";
import { assess, fit } from "../index.ts";

const moons = { population: "moons" } as const;
const exact = { method: "exact" } as const;
const pair = {
  points: [
    [-0.5, 0, 1],
    [0.5, 0, -1],
  ],
};
const listed = (n) => ({ points: fit({ data: { ...moons, n }, solver: exact }).points });

describe("assess", () => {
  test("gives every number for a recipe", () => {
    const model = fit({ data: moons, holdout: { fraction: 0.25 } });
    const risk = assess(model);
    expect(Object.entries(risk).filter(([, value]) => value === null || Number.isNaN(value))).toEqual([]);
    expect(risk).toMatchObject({ kMax: 1, radius: model.norm, withinHypothesis: false, testCount: 30 });
    expect(risk.complexity).toBeCloseTo((8 * model.norm) / Math.sqrt(90), 10);
    expect(risk.optimisation).toBe(model.gap);
  });

  test("on 1,000 points of moons puts a true risk near 0.036 under a support-vector bound near 0.24", () => {
    const risk = assess(fit({ data: { ...moons, n: 1000 } }));
    expect(Math.abs(risk.trueRisk - 0.036)).toBeLessThan(0.004);
    expect(Math.abs(risk.supportVectorBound - 0.24)).toBeLessThan(0.015);
  });

  test.each([
    [50, 30, [0.05, 0.26, 0.45, 1.08, 1.28]],
    [200, 20, [0.037, 0.11, 0.29, 0.61, 0.81]],
    [1000, 4, [0.036, 0.057, 0.24, 0.31, 0.44]],
    [5000, 1, [0.034, 0.045, 0.21, 0.18, 0.27]],
  ])("at n = %i has the reference means", (n, seeds, means) => {
    const runs = Array.from({ length: seeds }, (_, seed) => {
      const scene = { data: { ...moons, n, seed }, solver: exact };
      const { trueRisk, supportVectorBound, pacBayesBound, marginBound } = assess(fit(scene));
      const { holdoutBound } = assess(fit({ ...scene, holdout: { fraction: 0.3 } }));
      return [trueRisk, holdoutBound, supportVectorBound, pacBayesBound, marginBound];
    });
    means.forEach((mean, column) => {
      const found = runs.reduce((sum, run) => sum + run[column], 0) / seeds;
      // The reference means carry sampling error of their own, most of all in the first two columns.
      expect(Math.abs(found / mean - 1), `column ${column}`).toBeLessThan(column < 2 ? 0.2 : 0.08);
    });
  });

  test("leaves the truth and A(B) unknown for a list of points", () => {
    expect(assess(fit({ data: pair }))).toMatchObject({
      approximation: null,
      excessRiskBound: null,
      trueRisk: null,
      bayesRisk: null,
      pacBayesBound: null,
      holdoutBound: null,
      testError: null,
      supportVectorBound: 1,
      independence: "assumed",
    });
  });

  test("keeps the truth of an edited sample, and flags it", () => {
    const risk = assess(fit({ data: { ...listed(40), source: moons } }));
    expect(risk.trueRisk).toBe(assess(fit({ data: { ...moons, n: 40 } })).trueRisk);
    expect(risk.independence).toBe("broken");
  });

  test("gives an invalid kernel the hold-out bound and no other", () => {
    const risk = assess(fit({ data: moons, kernel: { type: "sigmoid" }, holdout: {} }));
    const numbers = Object.keys(risk).filter((key) => typeof risk[key] === "number");
    expect(numbers.sort()).toEqual([
      "bayesRisk",
      "delta",
      "holdoutBound",
      "testCount",
      "testError",
      "trueRisk",
    ]);
  });

  test("gives no bound without points", () => {
    const risk = assess(fit({ data: { ...moons, n: 0 } }));
    expect(risk).toMatchObject({ radius: null, complexity: null, marginBound: null, trueRisk: null });
    expect(risk.bayesRisk).toBeCloseTo(0.028, 3);
  });

  test("gives no number for data that the hard form cannot separate", () => {
    const risk = assess(fit({ data: moons, kernel: { type: "linear" }, problem: { form: "hard" } }));
    expect(risk).toMatchObject({ radius: null, complexity: null, marginBound: null, trueRisk: null });
  });

  test("scores test rows in the user's units, outside the window too", () => {
    const points = pair.points.map(([x, y, label]) => [100 + 10 * x, y, label]);
    const test = [
      [80, 0, 1],
      [99, 0, 1],
      [101, 0, -1],
      [102, 0, 1],
    ];
    const risk = assess(fit({ data: { points, test }, kernel: { type: "linear" } }));
    expect(risk).toMatchObject({ testError: 0.25, testCount: 4 });
    // The 95% quantile of Beta(2, 3).
    expect(risk.holdoutBound).toBeCloseTo(0.751395, 6);
  });

  test("measures a free offset in the space of K + 1", () => {
    const model = fit({ data: listed(30), offset: "free" });
    const risk = assess(model);
    expect(risk).toMatchObject({ kMax: 2, supportVectorBound: null });
    expect(risk.radius).toBeCloseTo(Math.hypot(model.norm, model.offset), 12);
    expect(risk.optimisation).toBeCloseTo(model.gap + (0.003 * model.offset ** 2) / 2, 12);
  });

  test("takes the ball's own radius, and the hard form's norm", () => {
    const ball = assess(
      fit({ data: pair, kernel: { type: "linear" }, problem: { form: "ball", radius: 0.5 } }),
    );
    expect(ball).toMatchObject({ kMax: 2, radius: 0.5, withinHypothesis: true, supportVectorBound: null });
    const hard = assess(fit({ data: pair, kernel: { type: "linear" }, problem: { form: "hard" } }));
    expect(hard.radius).toBeCloseTo(2, 5);
    expect(hard.optimisation).toBeCloseTo(0, 5);
  });

  test("counts support points on the exact solution, and withholds the bound from an SGD run far from it", () => {
    const data = listed(120);
    expect(assess(fit({ data })).supportVectorBound).toBe(
      assess(fit({ data, solver: exact })).supportVectorBound,
    );
    expect(assess(fit({ data, solver: { method: "sgd", steps: 50 } })).supportVectorBound).toBeNull();
  });

  test("accepts a copied model, and names what it wants when given anything else", () => {
    const model = fit({ data: pair });
    expect(assess(JSON.parse(JSON.stringify(model)))).toEqual(assess(model));
    expect(() => assess({ data: pair })).toThrow("the model that fit returns");
  });
});

test("A(B) stays an estimate from above once a narrow kernel has fitted every lump", () => {
  const approximationAt = (radius) =>
    assess(
      fit({
        data: { population: "moons" },
        kernel: { type: "wendland", radius: 0.02 },
        problem: { form: "ball", radius },
      }),
    ).approximation;
  // On an 800 × 800 grid, a dual point and a function of the ball both give A(50) = 0.3378.
  expect(approximationAt(50)).toBeGreaterThan(0.3378);
  expect(approximationAt(50)).toBeLessThanOrEqual(approximationAt(30));
});
