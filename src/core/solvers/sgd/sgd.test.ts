import { describe, expect, test } from "vitest";
import { losses } from "../../losses/index.ts";
import { Random } from "../../random.ts";
import { distance, moons, problemOf, recompute, run, validKernels } from "../fixtures/problems.ts";
import { solve, startSolver } from "../index.ts";
import { sgdOutputs } from "../types.ts";

const sgd = (settings) => ({
  method: "sgd",
  steps: 100_000,
  seed: 1,
  output: "average",
  sampling: "uniform",
  ...settings,
});
const exact = { method: "exact", tolerance: 1e-9 };

/** The algorithm as printed, with every iterate written out. */
function textbook({ sample: { n, x1, x2, labels }, kernel, offset, loss, form }, steps) {
  const random = new Random(1, "sgd");
  const beta = new Float64Array(n);
  const [average, lastHalf] = [new Float64Array(n), new Float64Array(n)];
  const updated = new Set();
  let last;
  for (let t = 1; t <= steps; t++) {
    const iterate = beta.map((value) => value / (form.lambda * t));
    const drawn = random.index(n);
    let margin = 0;
    for (let j = 0; j < n; j++) {
      if (iterate[j] === 0) continue;
      average[j] += iterate[j] / steps;
      if (t > steps / 2) lastHalf[j] += iterate[j] / Math.ceil(steps / 2);
      margin +=
        labels[drawn] *
        iterate[j] *
        (kernel.at(x1[j], x2[j], x1[drawn], x2[drawn]) + (offset === "none" ? 0 : 1));
    }
    const change = -labels[drawn] * losses[loss].slope(margin);
    beta[drawn] += change;
    if (change !== 0 && t > steps / 2) updated.add(drawn);
    last = { iterate, drawn, margin, change };
  }
  return { outputs: { average, "last-half": lastHalf, last: last.iterate }, beta, updated, ...last };
}

describe("SGD", () => {
  test.each([
    [40, { type: "gaussian" }],
    [40, { type: "sigmoid" }],
    [40, { type: "laplacian", offset: "penalised", loss: "logistic", lambda: 0.05 }],
    [300, { type: "polynomial", offset: "penalised" }],
    [5000, { type: "gaussian", offset: "penalised" }],
  ])("takes the textbook's steps on %i points with %o", (n, settings) => {
    const problem = problemOf(moons(n), settings);
    const expected = textbook(problem, 1501);
    for (const output of sgdOutputs) {
      const solution = solve(problem, sgd({ steps: 1501, output }));
      expect(distance(solution.alpha, expected.outputs[output])).toBeLessThan(1e-9);
      expect(distance(solution.values, recompute(problem, solution).values)).toBeLessThan(1e-9);
      expect(distance(solution.sgd.beta, expected.beta)).toBeLessThan(1e-9);
      expect(distance(solution.sgd.iterate, expected.iterate)).toBeLessThan(1e-9);
      expect(solution.sgd).toMatchObject({ step: 1501, drawn: expected.drawn });
      expect(solution.sgd.margin).toBeCloseTo(expected.margin, 9);
      expect(solution.sgd.change).toBeCloseTo(expected.change, 9);
      expect(new Set(solution.supportVectors)).toEqual(
        settings.loss ? new Set(expected.beta.keys()) : expected.updated,
      );
    }
  });

  test("meets every point once in each shuffled pass, in a new order", () => {
    const problem = problemOf(moons(12));
    const draws = Array.from(
      { length: 24 },
      (_, t) => solve(problem, sgd({ sampling: "shuffle" }), { step: t + 1 }).sgd.drawn,
    );
    expect(new Set(draws.slice(0, 12)).size).toBe(12);
    expect(new Set(draws.slice(12)).size).toBe(12);
    expect(draws.slice(0, 12)).not.toEqual(draws.slice(12));
  });

  test.each([
    [60, {}, { output: "last-half" }],
    [60, { loss: "logistic", offset: "penalised" }, { sampling: "shuffle" }],
    [400, { type: "polynomial" }, { output: "last" }],
  ])("equals a cold run bit for bit when continued or rewound (%i, %o, %o)", (n, settings, options) => {
    let previous;
    for (const step of [1, 2, 3, 500, 499, 9000, 9001, 40_000, 8192, 4096, 17, 39_999]) {
      const abandoned = startSolver(problemOf(moons(n), settings), sgd(options), {
        step: 3 * step,
        previous,
      });
      abandoned.advance();
      const warm = run(problemOf(moons(n), settings), sgd(options), { step, previous: abandoned });
      expect(warm.solution).toEqual(solve(problemOf(moons(n), settings), sgd({ ...options, steps: step })));
      previous = warm.solver;
    }
  });

  test("rewinds a long run from a checkpoint near by", () => {
    const [problem, method] = [problemOf(moons(50)), sgd({ steps: 2_000_000 })];
    const whole = run(problem, method);
    const back = run(problem, method, { step: 1_234_567, previous: whole.solver });
    expect(back.slices).toBeLessThan(whole.slices / 10);
    expect(back.solution).toEqual(solve(problem, sgd({ steps: 1_234_567 })));
  });

  test("keeps nothing stale from a run on another problem", () => {
    const points = moons(50);
    const method = sgd({ steps: 3000 });
    const changes = [
      [problemOf(points.with(7, [0.1, 0.2, points[7][2]])), method],
      [problemOf(points.with(7, [points[7][0], points[7][1], -points[7][2]])), method],
      [problemOf(points.slice(1)), method],
      ...[{ lambda: 0.01 }, { values: { sigma: 0.3 } }, { offset: "penalised" }, { loss: "logistic" }].map(
        (change) => [problemOf(points, change), method],
      ),
      ...[{ seed: 2 }, { sampling: "shuffle" }].map((change) => [
        problemOf(points),
        { ...method, ...change },
      ]),
    ];
    for (const [problem, next] of changes) {
      const previous = run(problemOf(points), method).solver;
      expect(solve(problem, next, { previous })).toEqual(solve(problem, next));
    }
  });

  test("gives the same values when the Gram matrix outgrows its cache", () => {
    const problem = problemOf(moons(12_000), { type: "wendland", lambda: 1 });
    const { alpha, values } = solve(problem, sgd({ steps: 480 }));
    const { x1, x2 } = problem.sample;
    expect(alpha.filter(Boolean).length).toBeGreaterThan(5e6 / 12_000);
    for (const i of [0, 5000, 11_999])
      expect(values[i]).toBeCloseTo(
        alpha.reduce((sum, a, j) => sum + a * problem.kernel.at(x1[j], x2[j], x1[i], x2[i]), 0),
        10,
      );
  });

  test.each(validKernels)("never understates its distance from the optimum with the %s kernel", (type) => {
    for (const loss of ["hinge", "logistic"]) {
      const problem = problemOf(moons(40), { type, loss, offset: "penalised", lambda: 0.02 });
      const optimum = solve(problem, exact).objective;
      const runs = [1, 10, 300, 50_000].map((step) => solve(problem, sgd(), { step }));
      for (const { objective, gap } of runs) expect(objective - gap).toBeLessThanOrEqual(optimum + 1e-12);
      expect(runs[3].gap).toBeLessThan(0.05 * optimum);
    }
  });

  test("promises nothing with an invalid kernel", () => {
    const solution = solve(problemOf(moons(30), { type: "sigmoid" }), sgd({ steps: 500 }));
    expect(solution).toMatchObject({ status: "invalid-kernel", norm: null, objective: null, gap: null });
    expect(() => solve(problemOf(moons(30), { type: "sigmoid" }), exact)).toThrow("valid kernel");
  });

  test("gives the output that format version 1 froze", () => {
    const points = [
      [-0.5, 0.2, 1],
      [0.4, -0.1, -1],
      [0.1, 0.6, 1],
      [-0.2, -0.7, -1],
      [0, 0.1, -1],
      [0.7, 0.5, 1],
    ];
    const outputs = [{}, { output: "last-half", seed: 7 }, { output: "last", sampling: "shuffle" }].map(
      (options) =>
        Array.from(solve(problemOf(points), sgd(options)).alpha, (alpha) => alpha.toFixed(8)).join(" "),
    );
    expect(outputs).toMatchInlineSnapshot(`
      [
        "1.50206881 -0.50222670 1.29500889 -0.91877871 -1.76390885 0.92996744",
        "1.48951121 -0.48326578 1.27306194 -0.90625613 -1.75235871 0.91864260",
        "1.48666667 -0.48333333 1.27333333 -0.90666667 -1.75000000 0.91666667",
      ]
    `);
  });
});
