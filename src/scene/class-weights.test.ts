import { describe, expect, test } from "vitest";
import { scoreOf } from "../core/inspect/own-line.ts";
import { weightVector } from "../core/readouts.ts";
import { assess, checkAnswer, explain, fit, parseScene } from "../index.ts";
import { inConvention } from "./convention.ts";
import { solveScene } from "./fit.ts";
import { keepSupportVectors } from "./point-edits.ts";
import { rowsOf } from "./resolve.ts";
import { boundNames } from "./risk/bounds.ts";
import { conditionsOf } from "./risk/conditions.ts";
import { revise, weighting } from "./settings.ts";
import cases from "./tune/fixtures/cases.json" with { type: "json" };

/** About one point in five is in class +1. */
const points = rowsOf(parseScene({ data: { population: "moons", n: 100, noise: 0.2 } })).filter(
  (point, i) => point[2] < 0 || i % 4 === 0,
);
const exact = { method: "exact", tolerance: 1e-10 };
const weighted = (classWeights, rest = {}) => ({
  data: { points },
  problem: { form: "soft", C: 0.5, classWeights },
  solver: exact,
  ...rest,
});
const apart = (a, b) => Math.max(...points.map(([x, y]) => Math.abs(a.decision(x, y) - b.decision(x, y))));

describe("class weights", () => {
  test.each(cases.weighted)(
    "$name give scikit-learn's f, and a worked solution with no gap",
    ({ scene, probes, decisions }) => {
      const model = fit(scene);
      expect(model.status).toBe("ok");
      probes.forEach(([x, y], k) => expect(model.decision(x, y)).toBeCloseTo(decisions[k], 4));
      const { multipliers, slack, primal, dual } = explain(model);
      expect(dual).toBeCloseTo(primal, 6);
      expect(primal).toBeCloseTo(model.objective * model.points.length, 6);
      for (const [i, [, , label]] of model.points.entries())
        expect(
          slack[i] < 1e-6 || Math.abs(multipliers[i] - scene.problem.classWeights[label > 0 ? 0 : 1]) < 1e-9,
        ).toBe(true);
    },
  );

  test.each([
    { offset: "free" },
    { offset: "penalised" },
    { loss: "logistic" },
    { loss: "squared-hinge" },
    { loss: "exponential" },
  ])("of 3 equal three copies of each point, with %j", (settings) => {
    const tripled = points.flatMap((point) => (point[2] > 0 ? [point, point, point] : [point]));
    expect(
      apart(
        fit(weighted([3, 1], settings)),
        fit(weighted(undefined, { ...settings, data: { points: tripled } })),
      ),
    ).toBeLessThan(1e-6);
  });

  test('"balanced" is n/(2·n_class), of the fitted rows', () => {
    const model = fit(weighted("balanced", { holdout: {} }));
    const weight = (label) =>
      model.points.length / (2 * model.points.filter((point) => point[2] === label).length);
    expect(apart(model, fit(weighted([weight(1), weight(-1)], { holdout: {} })))).toBeLessThan(1e-9);
  });

  test.each(["hinge", "logistic"])(
    "SGD reaches the weighted optimum of the %s loss, within its gap",
    (loss) => {
      const [optimum, sgd] = [exact, { method: "sgd" }].map((solver) =>
        fit(weighted([4, 0.5], { loss, solver })),
      );
      expect(sgd.objective).toBeGreaterThanOrEqual(optimum.objective);
      expect(sgd.objective - sgd.gap).toBeLessThanOrEqual(optimum.objective);
      expect(sgd.gap).toBeLessThan(0.02 * optimum.objective);
    },
  );

  test("leave the training error a plain share of the points", () => {
    const model = fit(weighted([9, 1]));
    expect(model.trainingError).toBe(
      points.filter(([x, y, label]) => label * model.decision(x, y) <= 0).length / points.length,
    );
  });

  test.each([0.01, 100])("that are both %d still beat f = 0", (weight) => {
    expect(fit(weighted([weight, weight])).noBetterThanZero).toBe(false);
  });

  test("leave the hold-out bound and Pick-to-Learn alone, and every other says why", () => {
    const scene = {
      data: { population: "moons", n: 60 },
      holdout: {},
      problem: { form: "soft", classWeights: [2, 1] },
    };
    const risk = assess(fit(scene));
    expect(risk).toMatchObject({
      supportVectorBound: null,
      pacBayesBound: null,
      marginBound: null,
      excessRiskBound: null,
      complexity: null,
      approximation: null,
      pointsNeeded: null,
    });
    expect(risk.message).toContain("class weights");
    expect(risk.holdoutBound).toBeGreaterThan(risk.testError);
    expect(risk.trueRisk).toBeGreaterThan(risk.bayesRisk);
    const fitted = solveScene(parseScene(scene));
    const failing = (name) =>
      conditionsOf(name, fitted)
        .filter(({ state }) => state === "fails")
        .map(({ lack }) => lack);
    for (const name of boundNames)
      expect(failing(name)).toEqual(
        ["holdout", "pick-to-learn"].includes(name) ? [] : ["needs equal class weights"],
      );
  });

  test("are worked out in fractions, and bound each class's α", () => {
    // The lone +1 pays 3/2·C for each unit of slack, and the two others 3/4·C.
    const line = [
      [1, 0, 1],
      [0, 0, -1],
      [-1, 0, -1],
    ];
    const model = fit({
      data: { points: line },
      axes: { scale: "none" },
      kernel: { type: "linear" },
      offset: "free",
      problem: { form: "soft", C: 0.4, classWeights: "balanced" },
    });
    const { multipliers, text, latex, w } = explain(model);
    expect([multipliers, w]).toEqual([
      [0.6, 0.3, 0.3],
      [0.9, 0],
    ]);
    expect(text).toContain("3/2 for class +1 and 3/4 for class −1");
    expect(latex).not.toMatch(/[ᵢξ]/);
    expect(checkAnswer(model, { alpha: [0.6, 0.3, 0.3] }).correct).toBe(true);
    expect(checkAnswer(model, { alpha: [0.4, 0.4, 0] }).message).toContain("its class’s C = 0.3");
  });

  test("outlive another penalty, a convention and dropping the other points, until they are removed", () => {
    const scene = parseScene(weighted("balanced"));
    const problemAfter = (settings) => revise(scene, settings).scene.problem;
    expect(problemAfter({ problem: { form: "soft", lambda: 1 } })).toEqual({
      form: "soft",
      lambda: 1,
      classWeights: "balanced",
    });
    expect(problemAfter({ problem: { form: "hard" } })).toStrictEqual({ form: "hard" });
    expect(problemAfter(weighting(scene, undefined))).toStrictEqual({ form: "soft", C: 0.5 });
    expect(inConvention(scene, "lecture").problem.classWeights).toBe("balanced");
    expect(apart(fit(scene), fit(keepSupportVectors(solveScene(scene))))).toBeLessThan(1e-6);
  });

  test("count in the score of a student's own line", () => {
    const fitted = solveScene(parseScene(weighted([5, 0.5], { kernel: { type: "linear" }, offset: "free" })));
    const line = [...weightVector(fitted.f), fitted.solution.offset];
    expect(scoreOf(line, fitted.problem).objective).toBeCloseTo(fitted.solution.objective, 9);
  });

  test("of 1 and 1 change nothing", () => {
    expect(assess(fit(weighted([1, 1])))).toEqual(assess(fit(weighted(undefined))));
  });

  test.each([
    [{ classWeights: [0, 1] }, "problem.classWeights[0] must be a number"],
    [{ classWeights: [1, 2, 3] }, 'problem.classWeights must be "balanced" or two weights'],
    [{ classWeights: "auto" }, 'problem.classWeights must be "balanced" or two weights'],
    [{ form: "hard", classWeights: "balanced" }, "soft form only"],
  ])("%j is refused", (problem, words) => {
    expect(() => parseScene({ data: { points }, problem })).toThrow(words);
  });
});
