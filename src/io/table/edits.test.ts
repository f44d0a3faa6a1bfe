import { expect, test } from "vitest";
import { parseScene } from "../../scene/parse.ts";
import { renameClass, setRows } from "./edits.ts";

const moons = parseScene({ data: { population: "moons", n: 4 } });

test("a typed point is kept exactly, in the same window and population", () => {
  const { data, axes } = setRows(moons, 1, [[0.123456789, 0, -1]]);
  expect(data.points[1]).toEqual([0.123456789, 0, -1]);
  expect(data.source).toEqual(moons.data);
  expect(axes).toBe(moons.axes);
});

test("a point typed outside the window widens that side alone, and ends the population", () => {
  const { data, axes } = setRows(moons, 1, [[5, 0, -1]]);
  expect(axes).toMatchObject({ x: { min: -1 }, y: moons.axes.y });
  expect(axes.x.max).toBeGreaterThan(5);
  expect(data.source).toBeUndefined();
});

test("naming one class leaves the other its sign", () => {
  expect(renameClass(moons, 1, "dogs").data.classes).toEqual(["+1", "dogs"]);
});
