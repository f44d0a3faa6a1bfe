import { expect, test } from "vitest";
import { placeLabels } from "./place-labels.ts";

const at = (wanted) => ({ wanted, left: 0, right: 50 });

test("labels that want one place are stacked a line apart, inside the plot", () => {
  expect(placeLabels([at(100), at(100), at(100)], [], 0, 100, 10).heights).toEqual([75, 85, 95]);
});

test("a label steps off a curve that runs through it, and ignores one that runs beside it", () => {
  const level = (from) => [
    [from, 45],
    [200, 45],
  ];
  expect(Math.abs(placeLabels([at(45)], [level(0)], 0, 100, 10).heights[0] - 45)).toBeCloseTo(6);
  expect(placeLabels([at(45)], [level(60)], 0, 100, 10).heights).toEqual([45]);
});

test("every label gets a place in a plot that is too short for them", () => {
  expect(placeLabels([at(0), at(0), at(0)], [], 0, 12, 10).heights).toEqual([5, 15, 25]);
});

test("a label lies on a curve rather than on other text", () => {
  const band = (from, to) => [
    [0, from],
    [50, to],
  ];
  expect(placeLabels([at(25)], [band(0, 20)], 0, 30, 10, [band(20, 30)]).heights).toEqual([15]);
});
