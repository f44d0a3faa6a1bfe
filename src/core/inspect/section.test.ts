import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt } from "../expansion.ts";
import { contains, unitSquare } from "../geometry.ts";
import { kernelSpec } from "../kernels/index.ts";
import { offsets } from "../problem.ts";
import { finish } from "../task.ts";
import { toSample } from "../sample.ts";
import { randomFit } from "./fixtures/random-fit.ts";
import { binMargins } from "./margin-bins.ts";
import { alongLine, lineThroughClasses, sectionOf } from "./section.ts";
import { placeOf, reproduce } from "./space.ts";

const fits = fc
  .tuple(
    fc.constantFrom("gaussian", "laplacian", "wendland", "polynomial", "linear", "paraboloid"),
    fc.constantFrom(...offsets),
    fc.constantFrom(2, 7, 130),
    fc.nat(999),
  )
  .map(([type, offset, n, seed]) => randomFit(kernelSpec(type), offset, n, seed));

test("The bumps sum to f, which stays inside its envelope", () => {
  fc.assert(
    fc.property(fits, ({ problem, solution, f }) => {
      const line = lineThroughClasses(problem.sample, problem.box);
      expect(line.every((end) => contains(problem.box, ...end))).toBe(true);
      const { values, envelope } = finish(sectionOf(problem, solution, line));
      const direct = alongLine(line, (x1, x2) => valueAt(f, x1, x2));
      expect(Math.max(...values.map((value, k) => Math.abs(value - direct[k])))).toBeLessThan(1e-9);
      expect(values.every((v, k) => v >= envelope.low[k] - 1e-7 && v <= envelope.high[k] + 1e-7)).toBe(true);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test.each(["none", "penalised"])(
  "With one point and the offset %s, f touches the envelope there",
  (offset) => {
    const { problem, solution } = randomFit(kernelSpec("gaussian"), offset, 1, 4);
    const { values, envelope } = finish(sectionOf(problem, solution, [placeOf(problem.sample, 0), [1, 1]]));
    expect(values[0]).toBeCloseTo(envelope.high[0], 10);
  },
);

test("⟨f, K(x, ·)⟩ is f(x), less a free offset", () => {
  fc.assert(
    fc.property(fits, ({ problem, f }) => {
      const outside = problem.offset === "free" ? f.offset : 0;
      expect(reproduce(problem, f.alpha, [0.2, -0.6]).total).toBeCloseTo(valueAt(f, 0.2, -0.6) - outside, 9);
    }),
    { seed: 4, numRuns: 30 },
  );
});

test("The first line is a real one even when the two classes coincide or lie on an edge", () => {
  for (const other of [
    [1, 0.5, -1],
    [1, -0.5, -1],
  ]) {
    const [from, to] = lineThroughClasses(toSample([[1, 0.5, 1], other]), unitSquare);
    expect(Math.hypot(to[0] - from[0], to[1] - from[1])).toBeGreaterThan(1);
  }
});

test("Every margin falls in one bin, the far ones at the ends", () => {
  const sample = toSample([
    [0, 0, 1],
    [0, 0, -1],
    [0, 0, -1],
  ]);
  expect(binMargins(sample, Float64Array.of(0.1, -9, 0.8), [-1, 1], 1)).toEqual([
    { centre: -1, positives: [], negatives: [2] },
    { centre: 0, positives: [0], negatives: [] },
    { centre: 1, positives: [], negatives: [1] },
  ]);
});
