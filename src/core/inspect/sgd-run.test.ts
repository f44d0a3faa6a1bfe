import { expect, test } from "vitest";
import { unitSquare } from "../geometry.ts";
import { createKernel, kernelSpec } from "../kernels/index.ts";
import { drawPoints, populations } from "../populations/index.ts";
import { toSample } from "../sample.ts";
import { solve } from "../solvers/index.ts";
import { distancesOf, guaranteeOf, milestonesOf, unmetByRun, updateAfter } from "./sgd-run.ts";
import { layOutStep } from "./sgd-step.ts";

const problemOf = (n, changes = {}) => ({
  sample: toSample(drawPoints({ ...populations.moons, flip: 0 }, n, 1)),
  box: unitSquare,
  kernel: createKernel(kernelSpec("gaussian")),
  offset: "none",
  loss: "hinge",
  form: { form: "soft", lambda: 0.01 },
  ...changes,
});
const textbook = { method: "sgd", steps: 2000, seed: 1, output: "average", sampling: "uniform" };

function resultOf(task) {
  for (let next = task.next(); ; next = task.next()) if (next.done) return next.value;
}

test.each([
  ["the textbook's setting", 30, {}],
  ["a penalised offset", 30, { offset: "penalised" }],
  ["the logistic loss", 30, { loss: "logistic", offset: "penalised" }],
  ["an invalid kernel", 30, { kernel: createKernel(kernelSpec("sigmoid")) }],
  ["a crowd, pooled", 2000, {}],
])("with %s, the drawn row times α is the solver's margin, and β is λt·α", (_, n, changes) => {
  const problem = problemOf(n, changes);
  for (const step of [1, 2, 17, 400, 2000]) {
    const { sgd } = solve(problem, textbook, { step });
    const { waterfall, beta, drawnColumn } = layOutStep(problem, sgd);
    expect(problem.sample.labels[sgd.drawn] * waterfall.total).toBeCloseTo(sgd.margin, 5);
    expect(waterfall.falls[drawnColumn].indices).toContain(sgd.drawn);
    expect(waterfall.falls.length).toBeLessThanOrEqual(161);
    waterfall.falls.forEach(({ alpha }, column) => expect(beta[column]).toBeCloseTo(0.01 * step * alpha, 8));
  }
});

test.each(["average", "last-half", "last"])(
  "the milestones of the output %s are those of separate runs",
  (output) => {
    const problem = problemOf(30);
    const milestones = resultOf(milestonesOf(problem, { ...textbook, output }));
    expect([milestones[0].step, milestones.at(-1).step]).toEqual([1, 2000]);
    // The first iterate is f = 0, whose hinge loss is 1.
    expect(milestones[0].averaged).toBeCloseTo(1, 12);
    for (const { step, averaged, iterate } of milestones) {
      const objectiveOf = (which) => solve(problem, { ...textbook, steps: step, output: which }).objective;
      expect(averaged).toBeCloseTo(objectiveOf(output === "last" ? "average" : output), 9);
      expect(iterate).toBeCloseTo(objectiveOf("last"), 9);
    }
  },
);

test("the guarantee is 2κ(1 + ln T)/(λT), where a penalised offset adds 1 to κ", () => {
  expect(guaranteeOf(problemOf(5), textbook)(100)).toBeCloseTo(11.21034, 5);
  expect(guaranteeOf(problemOf(5, { offset: "penalised" }), textbook)(1)).toBeCloseTo(400, 9);
});

test("the guarantee is withheld outside the textbook's setting, with the reason", () => {
  const other = { ...textbook, output: "last", sampling: "shuffle" };
  expect(unmetByRun(problemOf(5, { loss: "logistic" }), other)).toEqual(["loss", "output", "sampling"]);
  expect(guaranteeOf(problemOf(5), { ...textbook, output: "last-half" })).toBeNull();
  expect(guaranteeOf(problemOf(5, { kernel: createKernel(kernelSpec("sigmoid")) }), textbook)).toBeNull();
});

test("the mean distance over ten seeds lies under the guarantee at every milestone", () => {
  const problem = problemOf(30);
  const exact = solve(problem, { method: "exact", tolerance: 1e-9 });
  const runs = Array.from({ length: 10 }, (_, seed) =>
    distancesOf(resultOf(milestonesOf(problem, { ...textbook, seed })), exact),
  );
  expect(runs[0][0].averaged).toBeCloseTo(1 - exact.objective, 8);
  runs[0].forEach(({ step }, k) => {
    const mean = runs.reduce((sum, run) => sum + run[k].averaged, 0) / runs.length;
    expect(mean).toBeGreaterThan(0);
    expect(mean).toBeLessThan(guaranteeOf(problem, textbook)(step));
  });
});

test.each(["uniform", "shuffle"])(
  "with %s draws, the search finds the same updates as a walk through every step",
  (sampling) => {
    const [problem, method] = [problemOf(30), { ...textbook, steps: 150, sampling }];
    const steps = Array.from({ length: 150 }, (_, k) => k + 1);
    const updates = steps.filter((step) => solve(problem, method, { step }).sgd.change !== 0);
    for (const step of steps)
      expect(resultOf(updateAfter(problem, method, step))).toBe(
        updates.find((later) => later > step) ?? null,
      );
  },
);
