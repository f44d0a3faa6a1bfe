import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt, valuesAt } from "../expansion.ts";
import { kernelSpec } from "../kernels/index.ts";
import { offsets } from "../problem.ts";
import { finish } from "../task.ts";
import { toSample } from "../sample.ts";
import { randomFit } from "./fixtures/random-fit.ts";
import { perpendicularAt, roomiestPlace, spanOf, walkThrough, withAdded } from "./perpendicular.ts";

/** The inner product of two expansions, by the double sum. */
function inner(f, g, shift) {
  let sum = 0;
  for (let i = 0; i < f.sample.n; i++) {
    for (let j = 0; j < g.sample.n; j++) {
      const k = f.kernel.at(f.sample.x1[i], f.sample.x2[i], g.sample.x1[j], g.sample.x2[j]);
      sum += f.alpha[i] * g.alpha[j] * (k + shift);
    }
  }
  return sum;
}

test("Beside one point, f⊥ is K(z, ·) − K(x, z)K(x, ·) over √(1 − K(x, z)²)", () => {
  const { problem } = randomFit(kernelSpec("gaussian", { sigma: 1 }), "none", 1, 1);
  const unit = perpendicularAt(finish(spanOf({ ...problem, sample: toSample([[0, 0, 1]]) })), [1, 0]);
  expect(valueAt(unit, 1, 0)).toBeCloseTo(Math.sqrt(1 - Math.exp(-1)), 12);
  expect(unit.alpha[1] / unit.alpha[0]).toBeCloseTo(-Math.exp(-0.5), 12);
});

test("f⊥ is zero on the sample, keeps the loss, and adds to the norm by Pythagoras", () => {
  const types = fc.constantFrom("gaussian", "laplacian", "wendland", "polynomial");
  const counts = fc.integer({ min: 2, max: 8 });
  fc.assert(
    fc.property(types, fc.constantFrom(...offsets), counts, fc.nat(999), (type, offset, n, seed) => {
      const { problem, solution, f } = randomFit(kernelSpec(type), offset, n, seed);
      const span = finish(spanOf(problem));
      const unit = perpendicularAt(span, roomiestPlace(span));
      const shift = offset === "penalised" ? 1 : 0;
      const after = withAdded(problem, solution, valuesAt(unit, problem.sample), 3);
      expect(after.largestChange).toBeLessThan(1e-8);
      expect(after.risk).toBeCloseTo(solution.empiricalRisk, 8);
      expect(inner(unit, unit, shift)).toBeCloseTo(1, 7);
      expect(inner(f, unit, shift)).toBeCloseTo(0, 7);
      expect(after.norm).toBeCloseTo(Math.sqrt(inner(f, f, shift) + 9), 6);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test("On a dense sample, whatever f⊥ is still offered vanishes on it", () => {
  const { problem } = randomFit(kernelSpec("gaussian"), "none", 120, 5);
  const span = finish(spanOf(problem));
  const unit = perpendicularAt(span, roomiestPlace(span));
  expect(Math.max(...valuesAt(unit, problem.sample).map(Math.abs))).toBeLessThan(1e-6);
  expect(inner(unit, unit, 0)).toBeCloseTo(1, 4);
});

test("There is no f⊥ at a training point, or once the points span a finite feature space", () => {
  const { problem } = randomFit(kernelSpec("gaussian"), "none", 5, 1);
  expect(perpendicularAt(finish(spanOf(problem)), [problem.sample.x1[2], problem.sample.x2[2]])).toBeNull();
  const span = finish(spanOf(randomFit(kernelSpec("polynomial"), "penalised", 40, 1).problem));
  expect(span.pivots).toHaveLength(10);
  expect(perpendicularAt(span, roomiestPlace(span))).toBeNull();
});

test("A span of very high rank is refused", () => {
  expect(
    finish(spanOf(randomFit(kernelSpec("wendland", { radius: 0.01 }), "none", 601, 1).problem)),
  ).toBeNull();
});

test("The walk has z in its middle and visits no point twice", () => {
  const walk = walkThrough(randomFit(kernelSpec("gaussian"), "none", 30, 1).problem, [0, 0], 3);
  expect([new Set(walk).size, walk[3]]).toEqual([7, -1]);
  expect(walkThrough(randomFit(kernelSpec("gaussian"), "none", 1, 1).problem, [0, 0], 3)).toEqual([0, -1]);
});
