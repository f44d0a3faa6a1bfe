import fc from "fast-check";
import { expect, test } from "vitest";
import { datasets } from "../scene/datasets/index.ts";
import { addPoints, movePoint, removePoints, withRows } from "../scene/point-edits.ts";
import { rowsOf } from "../scene/resolve.ts";
import { redrawing } from "../scene/settings.ts";
import { parseView } from "../scene/view.ts";
import { bench } from "./fixtures/bench.ts";

const moons = { data: { population: "moons", n: 10 } };
const add = (scene) => addPoints(scene, [[0, 0.9]], 1);

test("a gesture is one undo entry, and an edit that changes nothing is none", () => {
  const { editPoints, endGesture, undo, getState } = bench(moons);
  const start = getState().scene;
  for (const x of [0.1, 0.2, 0.3]) editPoints((scene) => movePoint(scene, 0, [x, 0]), { gesture: "drag" });
  endGesture();
  editPoints((scene) => withRows(scene, structuredClone(rowsOf(scene))));
  expect(getState().past).toHaveLength(1);
  undo();
  expect(getState().scene).toBe(start);
});

test("undoing any edits, and redoing them, passes through the same scenes and views", () => {
  const edits = [
    ({ editPoints }) => editPoints(add),
    ({ editPoints }) => editPoints((scene) => removePoints(scene, [0])),
    ({ load }) => load(datasets.iris),
    ({ clear }) => clear(),
    ({ chooseKernel }) => chooseKernel("linear"),
    ({ chooseForm }) => chooseForm("hard"),
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...edits), { maxLength: 12 }), (steps) => {
      const actions = bench(moons, { step: 27, selected: 3, options: { "loss.pair": [2, 5] } });
      const shown = () => ({ scene: actions.getState().scene, view: actions.getState().view });
      const seen = [shown()];
      for (const step of steps) {
        step(actions);
        seen[actions.getState().past.length] = shown();
      }
      for (const expected of seen.toReversed()) {
        expect(shown()).toEqual(expected);
        actions.undo();
      }
      for (const expected of seen) {
        expect(shown()).toEqual(expected);
        actions.redo();
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("Undo leaves a pin and a lens that were chosen since, and returns to the step that the edit left", () => {
  const { editPoints, setView, openLens, undo, getState } = bench(moons, { step: 27 });
  editPoints(add);
  expect(getState().view.step).toBeNull();
  const pinned = { scene: getState().scene, step: null };
  setView({ pinned });
  openLens("gram");
  undo();
  expect(getState().view).toMatchObject({ pinned, lens: "gram", step: 27 });
});

test.each(["loss.pair", "lift.pair", "gram.cell"])("%s follows its points", (key) => {
  const { editPoints, setView, undo, getState } = bench(moons, { selected: 7, options: { [key]: [4, 6] } });
  editPoints((scene) => removePoints(scene, [1]));
  expect(getState().view).toMatchObject({ selected: 6, options: { [key]: [3, 5] } });
  setView({ options: { [key]: [0, 2] } });
  undo();
  expect(getState().view.options[key]).toEqual([0, 3]);
  editPoints((scene) => removePoints(scene, [3]));
  expect(getState().view.options).toEqual({});
});

test("each kernel, form and solver remembers its settings", () => {
  const { change, chooseForm, chooseSolver, chooseKernel, getState } = bench({
    ...moons,
    solver: { method: "sgd", steps: 500 },
  });
  change({ problem: { form: "soft", lambda: 0.1 }, kernel: { type: "gaussian", sigma: 0.2 } });
  chooseForm("hard");
  change({ solver: { method: "exact", tolerance: 1e-3 } });
  chooseKernel("laplacian");
  chooseForm("soft");
  chooseKernel("gaussian");
  chooseSolver("sgd");
  expect(getState().scene).toMatchObject({
    problem: { lambda: 0.1 },
    kernel: { sigma: 0.2 },
    solver: { steps: 500 },
  });
  chooseSolver("exact");
  expect(getState().scene.solver.tolerance).toBe(1e-3);
});

test("a notice leaves with its cause", () => {
  const { chooseForm, undo, getState } = bench(moons);
  chooseForm("hard");
  expect(getState().notice.text).toContain("the exact solver takes over");
  undo();
  expect(getState().notice).toBeNull();
});

test("drawing an edited sample again says so for the whole gesture, offers Undo, and starts another piece of work", () => {
  const { editPoints, change, getState } = bench(moons);
  editPoints(add);
  const { scene, work } = getState();
  for (const noise of [0.11, 0.12]) change(redrawing(getState().scene, { noise }), { gesture: "noise" });
  expect(getState().work).not.toBe(work);
  expect(getState().notice.text).toContain("without your changes");
  getState().notice.action.run();
  expect(getState()).toMatchObject({ scene, work });
});

test("leaving the Gram lens puts the probe away, and brings the earlier tool back", () => {
  const { chooseTool, openLens, getState } = bench(moons, { lens: "gram" });
  chooseTool("erase");
  chooseTool("probe");
  expect(getState().view.probe).toEqual([0, 0]);
  openLens("loss");
  expect([getState().tool, getState().view.probe]).toEqual(["erase", null]);
});

test("Reset returns to the start, and can be undone", () => {
  const { clear, reset, undo, getState } = bench(moons);
  clear();
  reset();
  expect(rowsOf(getState().scene)).toHaveLength(10);
  undo();
  expect(rowsOf(getState().scene)).toHaveLength(0);
});

test("a switch of convention is one edit, says what it changed, and straight back gives the scene from before", () => {
  const { chooseConvention, undo, getState } = bench({ data: datasets.iris.data, axes: datasets.iris.axes });
  const { scene } = getState();
  chooseConvention("textbook");
  expect(getState().notice.text).toBe(
    "Now the offset b is free, the coordinates are as given and the solver is exact.",
  );
  undo();
  expect([getState().scene, getState().view.convention]).toEqual([scene, undefined]);
  for (const convention of ["textbook", "lecture"]) chooseConvention(convention);
  expect(getState().scene).toBe(scene);
});

test("in the textbook's convention data load as given, the soft form starts at C = 1, and SGD keeps C", () => {
  const { load, chooseNearestSgd, open, getState } = bench(
    { ...moons, offset: "free", problem: { form: "hard" } },
    { convention: "textbook" },
  );
  const link = { scene: getState().scene, view: parseView({}) };
  load(datasets.iris);
  expect(getState().scene.axes.scale).toBe("none");
  chooseNearestSgd();
  expect(getState().scene).toMatchObject({
    problem: { C: 1 },
    offset: "penalised",
    solver: { method: "sgd" },
  });
  open(link, "link");
  expect(getState().view.convention).toBeUndefined();
});
