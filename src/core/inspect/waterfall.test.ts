import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt } from "../expansion.ts";
import { createKernel, kernelSpec, kernelTypes } from "../kernels/index.ts";
import { toSample } from "../sample.ts";
import { classOrder } from "./gram-matrix.ts";
import { columnAt, largestAlone, pooled, waterfallOf } from "./waterfall.ts";

test("a waterfall of two terms and an offset can be added up by hand", () => {
  const f = {
    kernel: createKernel(kernelSpec("linear")),
    sample: toSample([
      [1, 0, 1],
      [0, 2, -1],
    ]),
    alpha: Float64Array.of(3, -1),
    offset: 0.5,
  };
  const { falls, sum, total, extent } = waterfallOf(f, columnAt(f, 1, 2), [[0], [1]]);
  expect(falls.map(({ kernel, term, from, to }) => [kernel, term, from, to])).toEqual([
    [1, 3, 0, 3],
    [4, -4, 3, -1],
  ]);
  expect([sum, total, extent]).toEqual([-1, -0.5, [-1, 3]]);
});

test("however the points are grouped, each counts once and the waterfall ends at f(x)", () => {
  const number = fc.integer({ min: -100, max: 100 }).map((k) => k / 100);
  const terms = fc.array(fc.tuple(number, number, fc.constantFrom(1, -1), number), {
    minLength: 1,
    maxLength: 60,
    size: "max",
  });
  fc.assert(
    fc.property(
      terms,
      fc.constantFrom(...kernelTypes),
      fc.tuple(number, number, number),
      fc.integer({ min: 2, max: 9 }),
      (rows, type, [x, y, offset], most) => {
        const sample = toSample(rows.map(([x1, x2, label]) => [x1, x2, label]));
        const f = {
          kernel: createKernel(kernelSpec(type)),
          sample,
          alpha: Float64Array.from(rows, (row) => row[3]),
          offset,
        };
        const [column, order] = [columnAt(f, x, y), classOrder(sample)];
        for (const groups of [
          largestAlone(f.alpha, column, order, most, 0),
          pooled(order, sample.labels, most),
        ]) {
          expect(groups.flat().sort((a, b) => a - b)).toEqual(rows.map((_, j) => j));
          expect(waterfallOf(f, column, groups).total).toBeCloseTo(valueAt(f, x, y), 10);
        }
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test("the largest terms and the wanted point stand alone, and the others go last", () => {
  const [alpha, column] = [Float64Array.of(1, 0, -5, 2, 3), Float64Array.of(1, 1, 1, 1, 0.1)];
  expect(largestAlone(alpha, column, [0, 1, 2, 3, 4], 3, null)).toEqual([[2], [3], [0, 1, 4]]);
  expect(largestAlone(alpha, column, [0, 1, 2, 3, 4], 3, 1)).toEqual([[1], [2], [0, 3, 4]]);
});

test("a pool never mixes the classes", () => {
  expect(pooled([0, 1, 2, 3, 4], Int8Array.of(1, 1, 1, -1, -1), 2)).toEqual([[0, 1], [2], [3, 4]]);
});
