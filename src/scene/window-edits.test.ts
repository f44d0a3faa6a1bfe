import { expect, test } from "vitest";
import { isOnLine, isScaled } from "./axes.ts";
import { datasets, defaultScene } from "./datasets/index.ts";
import { fit } from "./fit.ts";
import { parseScene } from "./parse.ts";
import { populationOf, rowsOf } from "./resolve.ts";
import { effectsOfWindow, fitWindow, withAxes, withDimensions } from "./window-edits.ts";

const points = [
  [1, 0, 1],
  [2, 0, 1],
  [4, 0, -1],
];
const upTo = (scene, max) => withAxes(scene, { ...scene.axes, x: { ...scene.axes.x, max } });

test.each([
  ["none", true],
  ["square", false],
])("under the scale %s, the window is said to change the fit just if it does", (scale, same) => {
  const scene = parseScene({ data: { points }, axes: { scale }, solver: { method: "exact" } });
  const wider = upTo(scene, 40);
  expect(fit(wider).norm === fit(scene).norm).toBe(same);
  expect(effectsOfWindow(scene, wider) === "").toBe(same);
  expect(isScaled(scene.axes)).toBe(!same);
  expect(fitWindow(wider)).toEqual(scene);
});

test("a sample keeps its points in another window, and says that it has left its population", () => {
  const wider = upTo(defaultScene, 3);
  expect(rowsOf(wider)).toEqual(rowsOf(defaultScene));
  expect(populationOf(wider)).toBeNull();
  expect(effectsOfWindow(defaultScene, wider)).toContain("left their population");
  const unscaled = withAxes(defaultScene, { ...defaultScene.axes, scale: "none" });
  expect(unscaled.data).toBe(defaultScene.data);
});

test("a window that is empty, or leaves a point out, is refused by name", () => {
  const scene = parseScene({ data: { points } });
  expect(() => upTo(scene, 3)).toThrow("Point 3, at (4, 0), would lie outside");
  expect(() => upTo(scene, 0)).toThrow("x₁ must run from a smaller number to a larger");
});

test("points with x₂ = 0 are on a line only when the axes say so, which changes no result", () => {
  const flat = parseScene({ data: { points } });
  const line = parseScene(withDimensions(flat, 1));
  expect([flat, line, withDimensions(line, 2)].map(isOnLine)).toEqual([false, true, false]);
  expect(fit(line).alpha).toEqual(fit(flat).alpha);
  expect(isOnLine({ ...line, data: datasets.six.data })).toBe(false);
});
