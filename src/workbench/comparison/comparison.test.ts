import { expect, test } from "vitest";
import { parseScene } from "../../scene/parse.ts";
import { movePoint } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import { parseView } from "../../scene/view.ts";
import { idleWorkers } from "../fixtures/bench.ts";
import { createWorkbench } from "../workbench.ts";
import { comparisonEdits } from "./edits.ts";
import { createPlanes } from "./planes.ts";
import { compareBy } from "./presets.ts";

function comparing(preset, settings = {}, view = {}) {
  const idle = idleWorkers();
  let borrowed = 0;
  const workers = {
    ...idle,
    borrowSolver: () => (borrowed++, idle.borrowSolver()),
    returnSolver: () => borrowed--,
  };
  const snapshot = {
    scene: parseScene({ data: { population: "moons", n: 10 }, ...settings }),
    view: parseView(view),
  };
  const main = createWorkbench({ snapshot, workers });
  if (preset) compareBy(preset, main.actions);
  const { store, start } = createPlanes(main);
  return {
    ...main.actions,
    ...comparisonEdits(main.actions),
    snapshot,
    stop: start(),
    borrowed: () => borrowed,
    planes: store.getState,
    on: (at) => store.getState()[at].actions,
    each: (read) => store.getState().map((plane) => read(plane.actions.getState())),
  };
}
const kernelOf = ({ scene }) => scene.kernel.type;
const lambdaOf = ({ scene }) => scene.problem.lambda;

test.each([
  ["gaussian", ["linear", "polynomial", "gaussian", "laplacian"]],
  ["sigmoid", ["linear", "polynomial", "gaussian", "sigmoid"]],
])("four kernels include the scene's own %s, and one Undo takes them away", (type, expected) => {
  const { each, undo, getState, snapshot, borrowed } = comparing("four kernels", { kernel: { type } });
  expect(each(kernelOf)).toEqual(expected);
  undo();
  expect(JSON.stringify({ scene: getState().scene, view: getState().view })).toBe(JSON.stringify(snapshot));
  expect(borrowed()).toBe(1);
});

test.each([
  [{ form: "soft", lambda: 0.01 }, "lambda", [1, 0.01, 0.0001]],
  [{ form: "soft", C: 1 }, "C", [0.01, 1, 100]],
  [{ form: "ball", radius: 2 }, "radius", [0.2, 2, 20]],
  [{ form: "hard" }, "lambda", [0.3, 0.003, undefined]],
])("three penalties around %j run from the simplest f to the freest", (problem, name, expected) => {
  expect(comparing("three penalties", { problem }).each(({ scene }) => scene.problem[name])).toEqual(
    expected,
  );
});

test("a drag on one plane moves the point on all, as one entry of the main history", () => {
  const { on, each, undo, getState, snapshot } = comparing("four kernels");
  const models = each(kernelOf);
  for (const x of [0.1, 0.2]) on(0).editPoints((scene) => movePoint(scene, 3, [x, 0.5]), { gesture: "drag" });
  on(0).endGesture();
  expect(each(({ scene }) => rowsOf(scene)[3].slice(0, 2))).toEqual(Array(4).fill([0.2, 0.5]));
  expect([each(kernelOf), each(({ past }) => past.length), getState().gesture]).toEqual([
    models,
    [0, 0, 2, 0],
    null,
  ]);
  undo();
  expect(each(({ scene }) => scene.data)).toEqual(Array(4).fill(snapshot.scene.data));
});

test("the tool, the selection and what is pointed at are shared", () => {
  const { on, each, chooseTool } = comparing("three penalties");
  chooseTool("erase");
  on(0).select(4);
  on(2).hover([5]);
  expect(each(({ tool, view, hovered }) => [tool, view.selected, hovered])).toEqual(
    Array(3).fill(["erase", 4, [5]]),
  );
});

test("a plane follows the main scene except where it differs, and its own changes stay with it", () => {
  const { on, each, change, planes, undo } = comparing("four kernels");
  const before = planes();
  on(1).change({ problem: { form: "soft", lambda: 0.5 } });
  change({ problem: { form: "soft", lambda: 0.02 } });
  expect(each(lambdaOf)).toEqual([0.02, 0.5, 0.02, 0.02]);
  expect(planes()).toBe(before);
  undo();
  undo();
  expect(each(lambdaOf)).toEqual(Array(4).fill(0.003));
});

test("making a plane the main one changes no plane's model, and marks the scene as tuned", () => {
  const { each, makeMain, getState } = comparing("four kernels");
  const models = () => each(({ scene: { tuned: _, ...scene } }) => scene);
  const before = models();
  makeMain(0);
  expect(models()).toEqual(before);
  expect(getState().scene).toMatchObject({ kernel: { type: "linear" }, offset: "penalised", tuned: true });
  expect(getState().view.compared.indexOf("main")).toBe(0);
});

test("planes come and go with their workers, and the others keep their workbenches", () => {
  const { add, remove, each, planes, borrowed, stop, getState } = comparing("four kernels");
  add();
  add();
  expect(new Set(each(kernelOf)).size).toBe(6);
  const before = planes();
  remove(0);
  expect(planes().map((plane) => before.indexOf(plane))).toEqual([1, 2, 3, 4, 5]);
  expect(borrowed()).toBe(5);
  stop();
  expect(borrowed()).toBe(1);
  for (const at of [4, 3, 2, 0]) remove(at);
  expect(getState().view.compared).toBeUndefined();
});

test("settings that do not go with the main scene's say why, until they do again", () => {
  const { planes, change, undo, each } = comparing(null, {}, { compared: [{ kernel: { type: "sigmoid" } }] });
  change({ offset: "free" });
  expect(planes()[1]).toContain("not a valid kernel");
  undo();
  expect(each(kernelOf)).toEqual(["gaussian", "sigmoid"]);
});

test.each([
  [["main"], "view.compared must hold 1 to 5 models beside the main one."],
  [Array(6).fill({}), "view.compared must hold 1 to 5 models beside the main one."],
  [["main", "main", {}], 'view.compared must hold "main" only once.'],
  [[{ data: {} }], "view.compared[0].data is not a known field."],
  [["main", { problem: { lambda: -1 } }], "view.compared[1].problem.lambda must be a number"],
])("the comparison %j is refused by name", (compared, message) => {
  expect(() => parseView({ compared })).toThrow(message);
});
