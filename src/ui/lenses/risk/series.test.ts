import { expect, test } from "vitest";
import { termSeries } from "./series.ts";

const termsWith = (approximation) => ({
  approximation,
  complexity: 1,
  confidence: 1,
  optimisation: 0,
  total: 2 + (approximation ?? 0),
});
const items = [0.5, 0.25, null].map((approximation, at) => ({ at, terms: termsWith(approximation) }));
const boundWith = (now) => termSeries("hinge", items, ({ at }) => at, now, [])[0];

test("the bound's curve never joins totals that hold A(B) to totals that lack it", () => {
  const whole = {
    name: "bound",
    points: [
      [0, 2.5],
      [1, 2.25],
    ],
  };
  expect(boundWith(termsWith(0.3))).toMatchObject(whole);
  expect(boundWith(null)).toMatchObject(whole);
  expect(boundWith(termsWith(null))).toMatchObject({ name: "bound: A(B) +", points: [[2, 2]] });
});
