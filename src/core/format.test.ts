import fc from "fast-check";
import { expect, test } from "vitest";
import { formatNumber, formatPercent, roundUp } from "./format.ts";

test.each([
  [6.4412, "6.44"],
  [-0.05, "−0.05"],
  [24750.2, "24,750"],
  [1.2e-7, "1.2×10⁻⁷"],
  [Number.MAX_VALUE, "astronomically large"],
  [null, "unknown"],
])("%s reads as %s", (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test("a fraction reads as a percentage", () => {
  expect(formatPercent(0.0361)).toBe("3.6%");
});

test("a bound rounded up is still a bound, and within a percent", () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-20, max: 1e20, noNaN: true }), (value) => {
      expect(roundUp(value) / value).toBeGreaterThanOrEqual(1 - 1e-10);
      expect(roundUp(value) / value).toBeLessThan(1.0101);
    }),
    { seed: 1 },
  );
});
