import { expect, test } from "vitest";
import { assess } from "../scene/assess.ts";
import { fit, solveScene } from "../scene/fit.ts";
import { parseScene } from "../scene/parse.ts";
import { clearPoints } from "../scene/point-edits.ts";
import { rowsOf } from "../scene/resolve.ts";
import { conditionsOf } from "../scene/risk/conditions.ts";
import { asPopulation } from "../scene/risk/edits.ts";
import { loading, redrawing, revise } from "../scene/settings.ts";

const moons = parseScene({ data: { population: "moons", n: 30 }, solver: { method: "exact" } });
const after = (start, ...steps) => steps.reduce((scene, step) => revise(scene, step(scene)).scene, start);
const unmet = (bound, scene) =>
  conditionsOf(bound, solveScene(parseScene(JSON.parse(JSON.stringify(scene)))))
    .filter(({ state }) => state === "stretched")
    .map(({ title }) => title);

const tune = () => ({ problem: { form: "soft", lambda: 0.1 }, tuned: true });
const readOff = () => ({ problem: { form: "soft", lambda: 0.1, readOff: true } });
const split = (seed) => () => ({ holdout: { fraction: 0.3, seed } });
const redraw = (change) => (scene) => redrawing(scene, change);

test.each([
  ["split, then tuned twice", [split(1), tune, tune], []],
  ["tuned, then split", [tune, split(1)], ["Unseen points"]],
  ["read off a fit after the split", [split(1), readOff], []],
  ["read off a fit before the split", [readOff, split(1)], ["Unseen points"]],
  ["split anew", [split(1), tune, split(2)], ["Unseen points"]],
  ["tuned once more", [tune, split(1), tune], ["Unseen points"]],
  ["given more of the same sample", [split(1), tune, redraw({ n: 40 })], ["Unseen points"]],
  ["given a new sample", [tune, split(1), redraw({ seed: 2 }), tune], []],
])("held-out points are unseen only if no sweep has read them: %s", (_, steps, expected) => {
  expect(unmet("holdout", after(moons, ...steps))).toEqual(expected);
});

test("loading the same points again leaves the settings tuned, and loading others does not", () => {
  const listed = (points) => parseScene({ data: { points } });
  const load = (points) => (scene) => loading(scene, listed(points));
  const points = rowsOf(moons);
  expect(after(listed(points), tune, load(points)).tuned).toBe(true);
  expect(after(listed(points.slice(0, 15)), tune, load(points.slice(15))).tuned).toBeUndefined();
});

test("a population that is loaded after tuning gives a new sample", () => {
  const again = (scene) => loading(scene, moons);
  expect(rowsOf(after(moons, again))).toEqual(rowsOf(moons));
  const scene = after(moons, tune, again);
  expect(scene.tuned).toBeUndefined();
  expect(rowsOf(scene)[0]).not.toEqual(rowsOf(moons)[0]);
});

test("a λ that was read off a fit depends on the sample, until a new one is drawn", () => {
  expect(unmet("margin", after(moons, readOff))).toEqual(["Settings chosen beforehand"]);
  expect(unmet("margin", after(moons, readOff, redraw({ seed: 2 })))).toEqual([]);
  expect(clearPoints(after(moons, readOff)).problem).toEqual({ form: "soft", lambda: 0.1 });
  expect(unmet("margin", asPopulation(after(moons, readOff)))).toEqual([]);
});

test("assess reports tuning", () => {
  const tunedAfter = (...steps) => assess(fit(after(moons, ...steps))).tuned;
  expect([tunedAfter(), tunedAfter(tune), tunedAfter(readOff, split(1))]).toEqual([
    false,
    true,
    "before-split",
  ]);
});
