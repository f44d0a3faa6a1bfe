import fc from "fast-check";
import { expect, test } from "vitest";
import { kernelSpec } from "../kernels/index.ts";
import { lossNames } from "../losses/index.ts";
import { offsets } from "../problem.ts";
import { toSample } from "../sample.ts";
import { randomFit } from "./fixtures/random-fit.ts";
import { tellingPair } from "./pair.ts";
import { penaltyFor } from "./penalty-for.ts";
import { balanceAt, ellipseOf, lossContour, penaltyRange, riskAt, twoPointsOf } from "./two-point.ts";

const { problem: linear } = randomFit({ type: "linear" }, "none", 2, 1);
const twoOf = (points) => twoPointsOf({ ...linear, sample: toSample(points) }, [0, 1]);

test("With K = I the hinge gives α = ±min(1, 1/2λ)", () => {
  const two = twoOf([
    [1, 0, 1],
    [0, 1, -1],
  ]);
  expect(balanceAt(two, 2).alpha).toEqual([expect.closeTo(0.25, 9), expect.closeTo(-0.25, 9)]);
  expect(balanceAt(two, 0.1)).toMatchObject({ radius: expect.closeTo(Math.SQRT2, 9), risk: 0 });
});

test("A radius is turned back into the penalty that gives it", () => {
  const two = twoOf([
    [1, 0, 1],
    [0, 1, -1],
  ]);
  const path = [8, 4, 2, 1, 0.5, 0.25].map((lambda) => balanceAt(two, lambda));
  expect([0, Math.SQRT2 / 4, Math.SQRT2, 9].map((radius) => penaltyFor(path, radius))).toEqual([
    8, 2, 0.5, 0.25,
  ]);
});

test("Parallel points span no plane", () => {
  expect(
    twoOf([
      [1, 1, 1],
      [-0.5, -0.5, -1],
    ]),
  ).toBeNull();
});

test("The penalised solution is the best on its ellipse, where its loss contour touches", () => {
  const choices = fc.record({
    type: fc.constantFrom("gaussian", "polynomial", "paraboloid", "laplacian"),
    offset: fc.constantFrom(...offsets),
    loss: fc.constantFrom(...lossNames),
    seed: fc.nat(999),
    step: fc.nat(10),
  });
  fc.assert(
    fc.property(choices, ({ type, offset, loss, seed, step }) => {
      const { problem } = randomFit(kernelSpec(type), offset, 12, seed);
      const pair = tellingPair(problem);
      expect(problem.sample.labels[pair[0]]).toBe(-problem.sample.labels[pair[1]]);
      const two = twoPointsOf({ ...problem, loss }, pair);
      const [min, max] = penaltyRange(two);
      const { lambda, alpha, radius, risk } = balanceAt(two, min * (max / min) ** (step / 10));
      const [a, b, c] = two.gram;
      const norm = ([s, t]) => Math.sqrt(a * s * s + 2 * b * s * t + c * t * t);
      const ellipse = ellipseOf(two, radius);
      expect(norm(alpha)).toBeCloseTo(radius, 8);
      expect(norm(ellipse[37])).toBeCloseTo(radius, 8);
      expect(Math.min(...ellipse.map((place) => riskAt(two, place)))).toBeGreaterThan(risk - 1e-8);
      const contour = lossContour(two, risk, 10).slice(0, -1);
      expect(Math.max(...contour.map((place) => Math.abs(riskAt(two, place) - risk)))).toBeLessThan(1e-7);
      expect(Math.min(...contour.map(norm)) / radius).toBeCloseTo(1, 1);
      expect(balanceAt(two, 2 * lambda).radius).toBeLessThan(radius + 1e-6);
    }),
    { seed: 5, numRuns: 80 },
  );
});
