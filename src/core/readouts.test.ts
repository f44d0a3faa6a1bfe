import { expect, test } from "vitest";
import { createKernel } from "./kernels/index.ts";
import { readOffset, readPoint, readValue } from "./readouts.ts";
import { toSample } from "./sample.ts";

const sample = toSample([
  [-0.3, 0.1, 1],
  [0.3, -0.1, -1],
  [0, 0, 1],
]);
const solution = {
  alpha: Float64Array.of(5, -5, 2e-17),
  offset: -4.44e-15,
  values: Float64Array.of(1, -1, -4.44e-15),
};
const fOf = (kernel) => ({
  kernel: createKernel(kernel),
  sample,
  alpha: Float64Array.of(5, -5, 0),
  offset: solution.offset,
});

test("rounding error reads as 0: in b, in α, in a margin and at a zero of f", () => {
  expect(readOffset(solution)).toBe(0);
  expect(readPoint({ sample, loss: "hinge" }, solution, 2)).toMatchObject({ alpha: 0, margin: 0 });
  expect(readValue(fOf({ type: "linear" }), solution, 0, 0)).toBe(0);
  expect(readValue(fOf({ type: "gaussian", sigma: 0.35 }), solution, 0.1, 0.3)).toBe(0);
});

test("a tiny number that is no rounding error stays", () => {
  expect(readPoint({ sample, loss: "logistic" }, solution, 2).alpha).toBe(2e-17);
  expect(readValue(fOf({ type: "gaussian", sigma: 0.05 }), solution, -0.9, 0.1) / Math.exp(-72)).toBeCloseTo(
    5,
    9,
  );
});
