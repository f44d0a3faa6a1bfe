import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFactor } from "./number-text.ts";

const read = (value) => Number(formatFactor(value).replaceAll("−", "-").replace(",", ""));

test("printed factors multiply out to their product, within the rounding of their last digits", () => {
  expect([66.67, 0.00609].map(formatFactor)).toEqual(["66.7", "0.0061"]);
  const number = fc.double({ min: -30, max: 12, noNaN: true }).map((power) => 10 ** power);
  fc.assert(
    fc.property(number, number, (a, b) => Math.abs((read(a) * read(-b)) / (-a * b) - 1) < 0.11),
    { seed: 1 },
  );
});
