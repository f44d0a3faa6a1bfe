import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt } from "../expansion.ts";
import { createKernel, kernelSpec } from "../kernels/index.ts";
import { offsets } from "../problem.ts";
import { dotProduct, featureMapOf, mapPlace, weightsOf } from "./feature-map.ts";
import { randomFit } from "./fixtures/random-fit.ts";

const number = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((k) => k / 100);
const place = fc.tuple(number(-2, 2), number(-2, 2));
const polynomial = (values) => createKernel(kernelSpec("polynomial", values));

test("The quadratic kernel has the textbook's six coordinates", () => {
  const features = featureMapOf(polynomial({ degree: 2 }));
  expect(features.map(({ name }) => name)).toEqual(["1", "x₁", "x₂", "x₁²", "x₁x₂", "x₂²"]);
  const expected = [1, 2 * Math.SQRT2, 3 * Math.SQRT2, 4, 6 * Math.SQRT2, 9];
  mapPlace(features, [2, 3]).forEach((value, k) => expect(value).toBeCloseTo(expected[k], 12));
});

test("There are (d + 1)(d + 2)/2 coordinates, or d + 1 without a constant", () => {
  expect(featureMapOf(polynomial({ degree: 10 }))).toHaveLength(66);
  expect(featureMapOf(polynomial({ degree: 4, coef0: 0 }))).toHaveLength(5);
});

test("Kernels of infinite dimension, and invalid ones, have no list", () => {
  expect(featureMapOf(createKernel(kernelSpec("gaussian")))).toBeNull();
  expect(featureMapOf(polynomial({ coef0: -1 }))).toBeNull();
});

test("⟨ψ(x), ψ(z)⟩ equals K(x, z)", () => {
  const kernels = fc.oneof(
    fc.constantFrom(createKernel({ type: "linear" }), createKernel({ type: "paraboloid" })),
    fc
      .record({ degree: fc.integer({ min: 1, max: 10 }), gamma: number(0.1, 3), coef0: number(0, 3) })
      .map(polynomial),
  );
  fc.assert(
    fc.property(kernels, place, place, (kernel, x, z) => {
      const features = featureMapOf(kernel);
      const long = dotProduct(mapPlace(features, x), mapPlace(features, z));
      const size = Math.sqrt(kernel.at(...x, ...x) * kernel.at(...z, ...z));
      expect(Math.abs(long - kernel.at(...x, ...z))).toBeLessThanOrEqual(1e-12 * size);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(offsets)("With the offset %s, the weighted tiles sum to f and ‖w‖ is its norm", (offset) => {
  const { f, solution } = randomFit(kernelSpec("polynomial"), offset, 25, 3);
  const features = featureMapOf(f.kernel);
  const w = weightsOf(features, f);
  expect(dotProduct(w, mapPlace(features, [0.3, -0.8])) + f.offset).toBeCloseTo(valueAt(f, 0.3, -0.8), 10);
  expect(Math.hypot(...w, offset === "penalised" ? f.offset : 0)).toBeCloseTo(solution.norm, 8);
});
