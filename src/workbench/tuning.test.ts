import { expect, test } from "vitest";
import { assess } from "../scene/assess.ts";
import { fit, solveScene } from "../scene/fit.ts";
import { parseScene } from "../scene/parse.ts";
import { addPoints, movePoint, removePoints } from "../scene/point-edits.ts";
import { rowsOf } from "../scene/resolve.ts";
import { conditionsOf } from "../scene/risk/conditions.ts";
import { asPopulation } from "../scene/risk/edits.ts";
import { redrawing } from "../scene/settings.ts";
import { bench } from "./fixtures/bench.ts";

const moons = parseScene({ data: { population: "moons", n: 30 }, solver: { method: "exact" } });
function after(start, ...steps) {
  const actions = bench(start);
  for (const step of steps) step(actions);
  return actions.getState().scene;
}
const unmet = (bound, scene) =>
  conditionsOf(bound, solveScene(parseScene(JSON.parse(JSON.stringify(scene)))))
    .filter(({ state }) => state === "stretched")
    .map(({ title }) => title);

const choose =
  (mark) =>
  ({ change }) =>
    change({ problem: { form: "soft", lambda: mark === "tuned" ? 0.1 : 0.2 } }, { mark });
const [tune, readOff] = [choose("tuned"), choose("readOff")];
const split =
  (seed) =>
  ({ change }) =>
    change({ holdout: seed && { fraction: 0.3, seed } });
const redraw =
  (recipe) =>
  ({ change, getState }) =>
    change(redrawing(getState().scene, recipe));
const edit =
  (how) =>
  ({ editPoints }) =>
    editPoints(how);
const remove = edit((scene) => removePoints(scene, [0]));
const add = edit((scene) => addPoints(scene, [[0, 0]], 1));

test.each([
  ["split, then tuned twice", [split(1), tune, tune], false],
  ["tuned, then split", [tune, split(1)], true],
  ["read off a fit after the split", [split(1), readOff], false],
  ["read off a fit before the split", [readOff, split(1)], true],
  ["tuned, starting from a number read off before the split", [readOff, split(1), tune], true],
  ["split anew", [split(1), tune, split(2)], true],
  ["given the same split again", [split(1), tune, split(undefined), split(1)], false],
  ["tuned once more", [tune, split(1), tune], true],
  ["given more of the same sample", [split(1), tune, redraw({ n: 40 })], true],
  ["given a new sample", [tune, split(1), redraw({ seed: 2 }), tune], false],
  ["a point deleted", [split(1), tune, remove], true],
  ["a point deleted and another added", [split(1), tune, remove, add], true],
  ["a point deleted, and that undone", [split(1), tune, remove, ({ undo }) => undo()], false],
  ["a point moved", [split(1), tune, edit((scene) => movePoint(scene, 0, [0, 0]))], false],
])("held-out points are unseen only if no sweep has read them: %s", (_, steps, seen) => {
  expect(unmet("holdout", after(moons, ...steps)).includes("Unseen points")).toBe(seen);
});

test("the marks of a scene from elsewhere hold through later edits", () => {
  const nudge = ({ change }) => change({ delta: 0.1 });
  const holdout = { fraction: 0.3, seed: 1 };
  expect(after({ ...moons, holdout, tuned: "before-split" }, nudge).tuned).toBe("before-split");
  expect(after({ ...moons, holdout, tuned: true }, nudge).tuned).toBe(true);
  expect(after({ ...moons, holdout, tuned: true }, remove).tuned).toBe("before-split");
});

test("settings are tuned on the points that they saw, whenever those come back, and on no others", () => {
  const listed = (points) => parseScene({ data: { points } });
  const load = (points) => (actions) => actions.load(listed(points));
  const [some, others] = [rowsOf(moons).slice(0, 15), rowsOf(moons).slice(15)];
  expect(after(listed(some), tune, load(some)).tuned).toBe(true);
  expect(after(listed(some), tune, load(others)).tuned).toBeUndefined();
  expect(after(listed(some), tune, load(others), load(some)).tuned).toBe(true);
});

test("a population that is loaded after tuning gives a new sample", () => {
  const again = ({ load }) => load(moons);
  expect(rowsOf(after(moons, again))).toEqual(rowsOf(moons));
  const scene = after(moons, tune, again);
  expect(scene.tuned).toBeUndefined();
  expect(rowsOf(scene)[0]).not.toEqual(rowsOf(moons)[0]);
});

test("a λ that was read off a fit depends on the sample, until a new one is drawn", () => {
  expect(unmet("margin", after(moons, readOff))).toEqual(["Settings chosen beforehand"]);
  expect(unmet("margin", after(moons, readOff, redraw({ seed: 2 })))).toEqual([]);
  expect(after(moons, readOff, ({ clear }) => clear()).problem).toEqual({ form: "soft", lambda: 0.2 });
  expect(unmet("margin", after(moons, readOff, edit(asPopulation)))).toEqual([]);
});

test("assess reports tuning", () => {
  const tunedAfter = (...steps) => assess(fit(after(moons, ...steps))).tuned;
  expect([tunedAfter(), tunedAfter(tune), tunedAfter(readOff, split(1))]).toEqual([
    false,
    true,
    "before-split",
  ]);
});
