import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt } from "../../core/expansion.ts";
import { finish } from "../../core/task.ts";
import { closeUp } from "../../engine/analyses/plane.ts";
import { solveScene } from "../../scene/fit.ts";
import { parseScene } from "../../scene/parse.ts";
import { parseView } from "../../scene/view.ts";
import { withDimensions } from "../../scene/window-edits.ts";
import { boxInView, cameraOf, lookAt } from "./camera.ts";
import { cropLines, cropShades } from "./crop.ts";
import { planeGeometry } from "./geometry.ts";
import { aspectOf, gridStep, isStretched, onGrid } from "./paper.ts";
import { applyTool } from "./tools.ts";

const size = { width: 400, height: 400, em: 13, textWidth: (text) => 7 * text.length };
const sceneOf = (points, axes = {}) => parseScene({ data: { points }, axes });
const pair = sceneOf([
  [-0.5, 0, 1],
  [0.5, 0, -1],
]);

/** Uses a tool at places in the user's units, and gives the points and the selection afterwards. */
function withTool(tool, scene, places, { view = {}, stroke = false, free = false } = {}) {
  const state = { tool, brush: 1, scene, view: parseView(view) };
  const actions = {
    getState: () => state,
    editPoints: (edit) => (state.scene = edit(state.scene)),
    select: (selected) => (state.view = { ...state.view, selected }),
  };
  const plane = planeGeometry(scene.axes, size, 5, cameraOf(state), scene.axes.dimensions === 1);
  const pixels = places.map(([x, y]) => ({ left: plane.x(x), top: plane.y(y) }));
  pixels.forEach((pixel, i) =>
    applyTool(actions, plane, pixel, { reach: 11, free, from: stroke ? pixels[i - 1] : undefined }),
  );
  return { points: state.scene.data.points, selected: state.view.selected };
}

test("Add selects a point that is there, so that two clicks make one point", () => {
  expect(withTool("add", pair, [[0.51, 0.01]])).toEqual({ points: pair.data.points, selected: 1 });
  const twice = withTool("add", pair, [
    [0.1, 0.3],
    [0.1, 0.3],
  ]);
  expect(twice).toEqual({ points: [...pair.data.points, [0.1, 0.3, 1]], selected: 2 });
  expect(
    withTool("add", pair, [
      [0.5, 0],
      [0, 0.5],
    ]).selected,
  ).toBeNull();
});

test("clicks go through the points of a pile in turn", () => {
  const pile = sceneOf([
    [0, 0, 1],
    [0.03, 0, 1],
    [0, 0, -1],
  ]);
  expect([1, 2, 3].map((clicks) => withTool("select", pile, Array(clicks).fill([0, 0])).selected)).toEqual([
    2, 0, 2,
  ]);
});

test("the eraser takes everything along a stroke, and nothing beside or beyond it", () => {
  const scene = sceneOf([
    [-0.3, -0.3, 1],
    [0.2, 0.25, 1],
    [0.3, -0.3, 1],
    [0.9, 0.9, 1],
  ]);
  const { points } = withTool(
    "erase",
    scene,
    [
      [-0.7, -0.7],
      [0.7, 0.7],
    ],
    { stroke: true },
  );
  expect(points).toEqual(scene.data.points.slice(2));
});

test("a textbook's points snap to the grid, unless Shift or the switch says not", () => {
  const paper = sceneOf(
    [
      [0, 0, 1],
      [3, 3, -1],
    ],
    { scale: "none" },
  );
  const textbook = { convention: "textbook" };
  const last = (options, place = [1.07, 1.94]) => withTool("add", paper, [place], options).points.at(-1);
  expect(last({ view: textbook })).toEqual([1, 2, 1]);
  expect(last({ view: textbook }, [-0.29, 3.29])).toEqual([0, 3, 1]);
  for (const options of [
    {},
    { view: textbook, free: true },
    { view: { ...textbook, options: { "plane.snap": false } } },
  ])
    expect(last(options)).toEqual([1.07, 1.94, 1]);
  expect(withTool("add", paper, [[2.85, 3.1]], { view: textbook })).toEqual({
    points: paper.data.points,
    selected: 1,
  });
});

test("the grid's values are round at every scale", () => {
  fc.assert(
    fc.property(fc.integer({ min: -12, max: 12 }), fc.integer({ min: 100, max: 999 }), (power, digits) => {
      const least = digits * 10 ** power;
      const step = gridStep(least);
      expect(step.toExponential()).toMatch(/^[15]e/);
      expect(step / least).toSatisfy((ratio) => ratio >= 1 && ratio <= 5.001);
      expect(onGrid(3.2 * step, step, 0, 9 * step).toExponential()).toMatch(/^(3|1\.5)e/);
    }),
    { seed: 1 },
  );
});

test("every tool keeps one-dimensional points on their line", () => {
  const line = withDimensions(pair, 1);
  expect(withTool("add", line, [[0.2, 0.9]]).points.at(-1)).toEqual([0.2, 0, 1]);
  expect(withTool("spray", line, [[0, 0.9]]).points.map((point) => point[1])).toEqual([0, 0, 0, 0]);
});

test("only a thin unscaled window is stretched, and that can be turned off", () => {
  const shown = (max, scale, options = {}) => ({
    scene: sceneOf([], { x: { min: 0, max }, y: { min: 0, max: 1 }, scale }),
    view: parseView({ options }),
  });
  const cases = [
    shown(2, "none"),
    shown(500, "none"),
    shown(0.01, "none"),
    shown(500, "square"),
    shown(8, "none", { "plane.stretch": false }),
  ];
  expect(cases.map(aspectOf)).toEqual([2, 1, 1, 1, 8]);
  expect(cases.map(isStretched)).toEqual([false, true, true, false, false]);
});

test("the camera stays inside its window, and lapses in another or when a link mangles it", () => {
  const camera = lookAt(pair.axes, [1, 0.25], 4);
  expect(boxInView(pair.axes, camera)).toEqual({ xMin: 0.5, xMax: 1, yMin: 0, yMax: 0.5 });
  const read = (scene, value) => cameraOf({ scene, view: parseView({ options: { "plane.camera": value } }) });
  expect(read(pair, camera)).toEqual(camera);
  expect(read(pair, [2, 0, 0])).toEqual([2, 0, 0]);
  expect(read(sceneOf([[5, 5, 1]]), camera)).toBeNull();
  for (const bad of [[0, 0, 0], [-2, 0, 0], [1e300, 0, 0], [2], "2"]) expect(read(pair, bad)).toBeNull();
  expect(lookAt(pair.axes, [0, 0], 0.5)).toBeNull();
});

test("curves and shades are cut to a part, or drawn out from a line", () => {
  const diagonal = [Float32Array.of(0, 0, 0.25, 0.25, 0.5, 0.5, 0.75, 0.75, 1, 1)];
  const cut = (part) => cropLines(diagonal, part).map((line) => [...line]);
  expect(cut({ xMin: 0.625, xMax: 0.875, yMin: 0.625, yMax: 0.875 })).toEqual([
    [-0.5, -0.5, 0.5, 0.5, 1.5, 1.5],
  ]);
  for (const v of [0.5, 0.625]) expect(cut({ xMin: 0, xMax: 1, yMin: v, yMax: v })).toEqual([[v, 0, v, 1]]);

  const ramp = Int8Array.of(0, 8, 16, 40, 48, 56, 80, 88, 96);
  expect([...cropShades(ramp, { xMin: 0.5, xMax: 1, yMin: 0, yMax: 0.5 }, 0)]).toEqual([
    8, 12, 16, 28, 32, 36, 48, 52, 56,
  ]);
  expect([...cropShades(ramp, { xMin: 0, xMax: 1, yMin: 0.5, yMax: 0.5 }, 0.5)]).toEqual([
    40, 48, 56, 40, 48, 56, 40, 48, 56,
  ]);
});

test("under the greatest zoom, f is still 0 along the boundary", () => {
  const { scene, solution, f } = solveScene(
    parseScene({
      data: pair.data,
      kernel: { type: "gaussian", sigma: 0.5 },
      offset: "penalised",
      problem: { form: "hard" },
    }),
  );
  const box = { xMin: -0.007, xMax: 0.013, yMin: 0.3, yMax: 0.32 };
  const [line] = finish(closeUp({ scene, solution, box })).boundary;
  expect(line.length).toBeGreaterThan(500);
  for (let i = 0; i < line.length; i += 2)
    expect(valueAt(f, box.xMin + 0.02 * line[i], box.yMin + 0.02 * line[i + 1])).toBeCloseTo(0, 7);
});
