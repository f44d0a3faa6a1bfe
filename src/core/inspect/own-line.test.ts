import fc from "fast-check";
import { expect, test } from "vitest";
import { mapBox, unitSquare } from "../geometry.ts";
import { createKernel } from "../kernels/index.ts";
import { weightVector } from "../readouts.ts";
import { toSample } from "../sample.ts";
import { solve } from "../solvers/index.ts";
import { chordOf, lineThrough, restated, scoreOf } from "./own-line.ts";

const box = { xMin: -1, xMax: 4, yMin: -1, yMax: 4 };
const sample = toSample([
  [0, 0, -1],
  [2, 2, -1],
  [2, 0, 1],
  [3, 0, 1],
]);
const problemOf = (form, offset = "free", loss = "hinge") => ({
  sample,
  box,
  kernel: createKernel({ type: "linear" }),
  offset,
  loss,
  form,
});
const hard = problemOf({ form: "hard" });
const closeTo = (numbers) => numbers.map((number) => expect.closeTo(number, 6));

test("lines are scored as by hand", () => {
  expect(scoreOf([1, -1, -1], hard)).toEqual({
    mistakes: 0,
    margin: 1 / Math.SQRT2,
    width: 2 / Math.SQRT2,
    objective: 1,
    broken: null,
  });
  expect(scoreOf([0.5, -0.5, -0.5], hard)).toMatchObject({ mistakes: 0, objective: null, broken: "margins" });
  // Margins 1, −1, 1 and 2: one slack of 2, over four points, and λ/2 for the norm.
  expect(scoreOf([1, 0, -1], problemOf({ form: "soft", lambda: 0.5 }))).toMatchObject({
    mistakes: 1,
    margin: -1,
    objective: 0.75,
  });
  expect(scoreOf([1, -1, -1], problemOf({ form: "hard" }, "penalised")).objective).toBe(1.5);
  expect(scoreOf([1, -1, -1], problemOf({ form: "hard" }, "none")).broken).toBe("offset");
  expect(scoreOf([1, -1, -1], problemOf({ form: "ball", radius: 1 })).broken).toBe("radius");
  expect(scoreOf([0, 0, 1], hard)).toMatchObject({ mistakes: 2, margin: null, width: null });
});

test("a drawn line takes the sign and the steepness that suit it, whichever end comes first", () => {
  expect(lineThrough([1, 0], [3, 2], hard)).toEqual({ line: closeTo([1, -1, -1]), scaled: true });
  expect(lineThrough([3, 2], [1, 0], hard).line).toEqual(closeTo([1, -1, -1]));
  expect(lineThrough([1, 0], [1, 2], hard).scaled).toBe(false);
  expect(lineThrough([1, 0], [1, 0], hard).scaled).toBe(false);
});

test.each([
  [{ form: "hard" }, "penalised", "hinge"],
  [{ form: "soft", lambda: 0.3 }, "free", "hinge"],
  [{ form: "soft", lambda: 0.1 }, "penalised", "logistic"],
  [{ form: "ball", radius: 0.8 }, "penalised", "squared-hinge"],
])("under %j, %s, %s, no drawn line beats the solver, and the solver's own ties", (form, offset, loss) => {
  const problem = problemOf(form, offset, loss);
  const { alpha, offset: b, objective } = solve(problem, { method: "exact", tolerance: 1e-9 });
  const drawn = (ends) => scoreOf(lineThrough(...ends, problem).line, problem).objective;
  expect(drawn(chordOf([...weightVector({ sample, alpha }), b], 0, box))).toBeCloseTo(objective, 5);
  const place = fc
    .tuple(fc.integer({ min: -10, max: 40 }), fc.integer({ min: -10, max: 40 }))
    .map(([x, y]) => [x / 10, y / 10]);
  fc.assert(
    fc.property(place, place, (from, to) => (drawn([from, to]) ?? Infinity) >= objective * (1 - 3e-3)),
    { seed: 1 },
  );
});

test("a line is cut to the window, and restated in other units", () => {
  expect(chordOf([1, -1, -1], 0, box)).toEqual([closeTo([0, -1]), closeTo([4, 3])]);
  expect(chordOf([1, 0, -9], 0, box)).toBeNull();
  // x = 2.5u + 1.5 on both axes.
  expect(restated([1, -1, -1], mapBox(unitSquare, box))).toEqual(closeTo([2.5, -2.5, -1]));
});
