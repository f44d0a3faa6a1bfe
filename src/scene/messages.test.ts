import { expect, test } from "vitest";
import { fit } from "./fit.ts";
import { guaranteeNeeds } from "./messages.ts";
import { parseScene } from "./parse.ts";
import { resolveScene } from "./resolve.ts";

const onAxis = (...labels) => ({ points: labels.map((label, i) => [i / 4, 0, label]) });
const hard = { problem: { form: "hard" } };
const promisesNothing = "SGD still draws a boundary, but f has no norm, and nothing is promised about it.";

test.each([
  [{ data: onAxis(1, -1) }, null],
  [{ data: onAxis() }, "There are no points yet. Add some of each class."],
  [
    { data: onAxis(-1) },
    "The only fitted point is in class −1. Add a point of class +1 to get a boundary between them.",
  ],
  [
    { data: onAxis(1, -1), kernel: { type: "sigmoid" } },
    `The sigmoid is not a valid kernel: it is not positive semidefinite. ${promisesNothing}`,
  ],
  [
    { data: onAxis(1, -1), kernel: { type: "polynomial", coef0: -1 } },
    `With a negative constant the polynomial kernel is not positive semidefinite. ${promisesNothing}`,
  ],
  [
    { data: { points: [...onAxis(1).points, ...onAxis(-1).points] }, ...hard },
    "Two points of opposite classes lie at the same place, so no boundary separates them. A soft margin allows mistakes.",
  ],
  [
    { data: onAxis(1, -1, 1), kernel: { type: "linear" }, offset: "free", ...hard },
    "No boundary of this kind separates the classes: 3 points are enough to show it. A soft margin allows mistakes.",
  ],
])("a model's message is the released sentence (case %#)", (scene, message) => {
  expect(fit(scene).message).toBe(message);
});

test("a Gaussian that finds no separator gives the widest margin that is left", () => {
  const model = fit({
    data: { population: "moons", noise: 0.4 },
    kernel: { type: "gaussian", sigma: 2 },
    ...hard,
  });
  expect(model.message).toMatch(
    /^There is no margin wider than [\d.]+×10⁻[⁷⁸], and the solver found no boundary/,
  );
});

test("what SGD's guarantee needs is listed in words", () => {
  const needs = (changes) => {
    const scene = parseScene({ data: onAxis(1, -1), ...changes });
    return guaranteeNeeds(resolveScene(scene).problem, scene.solver);
  };
  expect(needs({})).toBeNull();
  expect(needs({ loss: "logistic", solver: { method: "sgd", output: "last", sampling: "shuffle" } })).toBe(
    "the hinge loss, the mean of all iterates and uniform draws",
  );
});
