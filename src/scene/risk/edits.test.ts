import { expect, test } from "vitest";
import { assessFitted } from "../assess.ts";
import { solveScene } from "../fit.ts";
import { parseScene } from "../parse.ts";
import { asPoints, asPopulation, theoremsOwnSetting } from "./edits.ts";

const points = [
  [10, 200, 1],
  [30, 500, -1],
];
const named = { classes: ["cats", "dogs"], credit: "A survey" };

test.each(["none", "penalised", "free"])(
  "the theorem's own setting has B√κ = 1, from offset %s",
  (offset) => {
    const scene = parseScene({ data: { points }, kernel: { type: "polynomial" }, offset });
    const { radius, kMax, withinHypothesis } = assessFitted(
      solveScene(parseScene(theoremsOwnSetting(scene))),
    );
    expect(radius * Math.sqrt(kMax)).toBeCloseTo(1, 12);
    expect(withinHypothesis).toBe(true);
  },
);

test("an invalid kernel has no such setting", () => {
  expect(theoremsOwnSetting(parseScene({ data: { points }, kernel: { type: "sigmoid" } }))).toBeNull();
});

test("points in the user's units become a population and come back, with their names and credit", () => {
  const population = parseScene(asPopulation(parseScene({ data: { points, ...named } })));
  expect(assessFitted(solveScene(population))).toMatchObject({
    independence: "holds",
    trueRisk: expect.closeTo(0, 6),
  });
  expect(asPoints(population).data).toEqual({ points, edited: true, ...named });
});
