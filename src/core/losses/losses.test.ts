import { describe, expect, test } from "vitest";
import { losses, lossNames } from "./index.ts";

const range = (from, to, steps) =>
  Array.from({ length: steps + 1 }, (_, k) => from + ((to - from) * k) / steps);

describe.each(lossNames)("the %s loss", (name) => {
  const { value, slope, curvature, lipschitz, leastRisk, zhang, sparse, globallyLipschitz } = losses[name];

  test("is 1 at a margin of 0, and has the derivatives that it states", () => {
    expect(value(0)).toBeCloseTo(1, 15);
    for (const m of [-3, -0.4, 0, 0.7, 1.3, 4]) {
      expect(slope(m)).toBeCloseTo((value(m + 1e-6) - value(m - 1e-6)) / 2e-6, 6);
      expect(curvature(m)).toBeCloseTo((slope(m + 1e-6) - slope(m - 1e-6)) / 2e-6, 6);
    }
  });

  test("has L as its steepest slope on [−M, M]", () => {
    for (const M of [1, 2.5, 8])
      expect(lipschitz(M)).toBeCloseTo(Math.max(...range(-M, M, 100).map((m) => -slope(m))), 9);
    expect(globallyLipschitz).toBe(Number.isFinite(lipschitz(Infinity)));
    expect(sparse).toBe(value(1) === 0);
  });

  test("has τ(η) as its least expected value", () => {
    for (const eta of [0.05, 0.3, 0.5, 0.9]) {
      const least = Math.min(...range(-5, 5, 10_000).map((f) => eta * value(f) + (1 - eta) * value(-f)));
      expect(leastRisk(eta)).toBeCloseTo(least, 5);
    }
    expect([leastRisk(0), leastRisk(1)].map(Math.abs)).toEqual([0, 0]);
  });

  test("meets Zhang's condition |η − ½| ≤ c(1 − τ(η))^γ, with no smaller c", () => {
    const ratios = range(0.501, 1, 499).map((eta) => (eta - 0.5) / (1 - leastRisk(eta)) ** zhang.gamma);
    expect(Math.max(...ratios)).toBeLessThanOrEqual(zhang.c + 1e-9);
    expect(Math.max(...ratios)).toBeCloseTo(zhang.c, 4);
  });
});

test("the logistic loss does not overflow", () => {
  const { value, slope, curvature } = losses.logistic;
  expect(value(-1e6)).toBeCloseTo(1e6 / Math.LN2, 6);
  expect([value(1e6), slope(1e6) + 0, curvature(-1e6)]).toEqual([0, 0, 0]);
});
