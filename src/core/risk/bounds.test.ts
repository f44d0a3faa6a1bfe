import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { holdoutBound, supportVectorBound } from "./binomial.ts";
import { invertKl, marginBound, pacBayesBound } from "./margins.ts";
import { normalCdf } from "./numerics.ts";
import { finish } from "../task.ts";
import { pointsNeeded, withUnionBound, termsOf, withinHypothesis } from "./theorem.ts";

const seeded = { seed: 1, numRuns: 100 };
const unit = { loss: "hinge", n: 100, delta: 0.05, kMax: 1, radius: 1, shortfall: 0 } as const;

describe("the excess-risk theorem", () => {
  test("the hinge at B = 1 and n = 100 has complexity 0.8 and confidence 0.543241", () => {
    const terms = termsOf(unit, null);
    expect(terms.complexity).toBeCloseTo(0.8, 12);
    expect(terms.confidence).toBeCloseTo(0.543241, 6);
    expect(terms.total * 10).toBeCloseTo(13.43, 2);
    expect(terms.approximation).toBeNull();
  });

  test.each([
    ["hinge", 1, 0.5, 1],
    ["logistic", 1 / ((1 + Math.exp(-3)) * Math.LN2), Math.sqrt(Math.LN2 / 2), 0.5],
    ["squared-hinge", 8, 0.5, 0.5],
    ["exponential", Math.exp(3), Math.SQRT1_2, 0.5],
  ] as const)("the %s loss brings its own L, c and γ", (loss, L, c, gamma) => {
    const terms = termsOf({ ...unit, loss, radius: 1.5, kMax: 4, shortfall: 0.01 }, 0.2);
    expect(terms.approximation).toBeCloseTo(2 * c * 0.2 ** gamma, 10);
    expect(terms.complexity).toBeCloseTo(2 * c * (8 * L * 0.3) ** gamma, 10);
    expect(terms.confidence).toBeCloseTo(2 * c * (6 * L * Math.sqrt(Math.log(40) / 50)) ** gamma, 10);
    expect(terms.optimisation).toBeCloseTo(2 * c * 0.01 ** gamma, 10);
  });

  test("M stays at 1 for a small ball", () => {
    expect(termsOf({ ...unit, radius: 0.25 }, null).confidence).toBeCloseTo(0.543241, 6);
  });

  test("a term that overflows is the largest finite number", () => {
    const setting = { ...unit, loss: "exponential", radius: 1000 } as const;
    const { complexity, confidence, total } = termsOf(setting, null);
    expect([complexity, confidence, total, pointsNeeded(setting, 0)]).toEqual(
      Array(4).fill(Number.MAX_VALUE),
    );
  });

  test("B = 1/√κ is within the hypothesis despite rounding", () => {
    for (let kMax = 1; kMax < 200; kMax++) {
      expect(withinHypothesis({ ...unit, kMax, radius: 1 / Math.sqrt(kMax) })).toBe(true);
    }
    expect(withinHypothesis({ ...unit, radius: 1.001 })).toBe(false);
  });

  test("the points needed are the least that bring the bound under ½", () => {
    const loss = fc.constantFrom("hinge", "logistic", "squared-hinge" as const);
    fc.assert(
      fc.property(loss, fc.double({ min: 0.1, max: 5, noNaN: true }), (loss, radius) => {
        const setting = { ...unit, loss, radius };
        const n = pointsNeeded(setting, 0.01)!;
        expect(termsOf({ ...setting, n }, 0.01).total).toBeLessThan(0.5);
        expect(termsOf({ ...setting, n: n - 1 }, 0.01).total).toBeGreaterThanOrEqual(0.5);
      }),
      seeded,
    );
    expect(pointsNeeded(unit, 0.6)).toBeNull();
  });

  test.each([
    [0, 1, 1],
    [1, 1, 1],
    [1.2, 2, Math.SQRT2],
    [4, 5, 4],
    [5.21, 6, 4 * Math.SQRT2],
  ])("a radius of %f read off the fit is paid for on rung %i", (radius, rung, paid) => {
    const price = withUnionBound({ ...unit, radius });
    expect(price.rung).toBe(rung);
    expect(price.radius).toBeCloseTo(paid, 12);
    expect(price.delta).toBeCloseTo(0.05 / (rung * (rung + 1)), 12);
  });
});

describe("the bounds that say something", () => {
  test.each([
    [0, 50, 0.085297],
    [30, 200, 0.233487],
    [190, 1000, 0.23123],
    [950, 5000, 0.209207],
    [7, 7, 1],
  ])("%i support points of %i give %f", (k, n, bound) => {
    expect(supportVectorBound(k, n, 0.05)).toBeCloseTo(bound, 6);
  });

  test.each([
    [0, 30, 0.095034],
    [3, 60, 0.124187],
    [96, 1000, 0.112721],
    [4, 4, 1],
  ])("%i errors on %i unseen points give %f", (errors, m, bound) => {
    expect(holdoutBound(errors, m, 0.05)).toBeCloseTo(bound, 6);
  });

  test("both binomial bounds lie above the observed share and grow as δ falls", () => {
    const counts = fc.tuple(fc.integer({ min: 1, max: 50_000 }), fc.nat(999));
    fc.assert(
      fc.property(counts, fc.constantFrom(supportVectorBound, holdoutBound), ([n, share], bound) => {
        const k = Math.floor((n * share) / 1000);
        expect(bound(k, n, 0.05)).toBeGreaterThan(k / n);
        expect(bound(k, n, 1e-15)).toBeGreaterThan(bound(k, n, 0.05));
        expect(bound(k, n, 1e-15)).toBeLessThanOrEqual(1);
      }),
      { ...seeded, numRuns: 20 },
    );
  });

  test("kl(0.1‖q) = 0.2 at q = 0.378392", () => {
    expect(invertKl(0.1, 0.2)).toBeCloseTo(0.378392, 6);
  });

  test.each([0.5, 1.96, 3, 5, 7])("Φ(−%f) is the integral of the density", (z) => {
    let tail = 0;
    for (let t = z + 5e-5; t < 12; t += 1e-4)
      tail += (1e-4 * Math.exp((-t * t) / 2)) / Math.sqrt(2 * Math.PI);
    expect(normalCdf(-z) / tail).toBeCloseTo(1, 6);
    expect(normalCdf(z) + normalCdf(-z)).toBeCloseTo(1, 14);
  });

  test("PAC-Bayes finds the μ that a dense search finds", () => {
    const distances = Float64Array.from({ length: 200 }, (_, i) => i / 500 - 0.02);
    let least = Infinity;
    for (let mu = 0.01; mu < 30; mu += 0.01) {
      const error = distances.reduce((sum, d) => sum + normalCdf((-mu * d) / 2), 0) / 200;
      least = Math.min(least, 2 * invertKl(error, ((mu * mu) / 2 + Math.log(40 * Math.sqrt(200))) / 200));
    }
    expect(finish(pacBayesBound(distances, new Float64Array(200).fill(4), 0.05)).bound).toBeCloseTo(least, 5);
  });

  test("f = 0 gets the worst PAC-Bayes bound", () => {
    expect(finish(pacBayesBound(new Float64Array(9), new Float64Array(9).fill(1), 0.05)).bound).toBe(2);
  });

  test("with every point at distance ½ the margin bound takes s = 2", () => {
    const { bound, scale } = marginBound(new Float64Array(400).fill(0.5), 1, 0.05);
    expect(scale).toBe(2);
    expect(bound).toBeCloseTo(0.2 + Math.sqrt(Math.log(320) / 800), 12);
  });
});
