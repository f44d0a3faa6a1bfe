import { expect, test } from "vitest";
import { boxBeside, placeLabels, slideDown } from "./place-labels.ts";

const size = [50, 10];

/** The heights of a column of labels that want these, in a plot so tall. */
function column(wanted, bottom, around = {}) {
  const within = { xMin: 0, xMax: 200, yMin: 0, yMax: bottom };
  const labels = wanted.map((y) => slideDown(boxBeside([0, y], size, [1, 0]), within, wanted.length));
  return placeLabels(labels, { within, ...around }).spots.map(({ yMin, yMax }) => (yMin + yMax) / 2);
}

test("labels that want one place are stacked a line apart, inside the plot", () => {
  expect(column([100, 100, 100], 100)).toEqual([75, 85, 95]);
});

test("a label steps off a curve that runs through it, and ignores one that runs beside it", () => {
  const level = (from) => ({ curves: [[from, 200].map((x) => [x, 45])] });
  expect(Math.abs(column([45], 100, level(0))[0] - 45)).toBeCloseTo(6);
  expect(column([45], 100, level(60))).toEqual([45]);
});

test("every label gets a place in a plot that is too short for them", () => {
  expect(column([0, 0, 0], 12)).toEqual([5, 15, 25]);
});

test("a label lies on a curve rather than on other text", () => {
  const curves = [[0, 1].map((end) => [50 * end, 20 * end])];
  expect(column([25], 30, { curves, texts: [{ xMin: 0, xMax: 50, yMin: 20, yMax: 30 }] })).toEqual([15]);
});

test("a label takes its first side, unless that leaves the figure or covers more marks", () => {
  const sideAt = (x, marks = []) => {
    const spots = [1, -1].map((side) => boxBeside([x, 50], size, [side, 0], 5));
    const within = { xMin: 0, xMax: 200, yMin: 0, yMax: 100 };
    return ["right", "left"][spots.indexOf(placeLabels([spots], { within, marks }).spots[0])];
  };
  const mark = (x) => boxBeside([x, 50], [4, 4], [0, 0]);
  expect(sideAt(100)).toBe("right");
  expect(sideAt(160)).toBe("left");
  expect(sideAt(100, [mark(120), mark(130), mark(70)])).toBe("left");
  expect(sideAt(40, [mark(60), mark(70)])).toBe("right");
});
