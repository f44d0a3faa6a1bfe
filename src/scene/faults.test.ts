import { describe, expect, test } from "vitest";
import { fit } from "./fit.ts";

const A = (x, y) => [x, y, 1];
const B = (x, y) => [x, y, -1];
const exact = { method: "exact", tolerance: 1e-9 };
const sgd = { method: "sgd" };
const linear = { type: "linear" };
const hard = { form: "hard" };
const atCost = (cost, n) => ({ form: "soft", lambda: 1 / (cost * n) });
const fitPoints = (points, settings) => fit({ data: { points }, solver: exact, ...settings });
const moons = (n, noise = 0.15) =>
  fit({ data: { population: "moons", n, noise }, solver: { ...sgd, steps: 1 } }).points;
const pair = [A(-0.5, 0), B(0.5, 0)];

describe("faults that other tools have", () => {
  test("a constant f has the norm 0 rather than rounding noise, and a merely tiny one keeps its norm", () => {
    const around = [
      A(0.1, 0.03),
      A(-0.07, 0.11),
      A(0.02, -0.13),
      A(-0.1, -0.1),
      B(0.7, 0.1),
      B(-0.6, 0.5),
      B(-0.2, -0.7),
    ];
    const constant = fitPoints(around, { kernel: linear, offset: "free" });
    expect(constant.decision(0.9, -0.4)).toBeCloseTo(1, 9);
    expect(constant.norm).toBe(0);
    const tiny = fitPoints(pair, { kernel: linear, offset: "none", problem: { form: "soft", lambda: 1000 } });
    expect(tiny.norm).toBeCloseTo(0.5 / 1000, 12);
  });

  test("the sign of f does not depend on the order of the rows, and the formula reproduces f", () => {
    const [first, second] = [pair, pair.toReversed()].map((points) => fitPoints(points));
    expect(first.decision(-0.5, 0)).toBeGreaterThan(0);
    expect(first.decision(-0.2, 0.3)).toBeCloseTo(second.decision(-0.2, 0.3), 12);
    const terms = pair.map(
      ([x, y], i) => first.alpha[i] * Math.exp(-((x + 0.2) ** 2 + (y - 0.3) ** 2) / (2 * 0.35 ** 2)),
    );
    expect(terms[0] + terms[1] + first.offset).toBeCloseTo(first.decision(-0.2, 0.3), 12);
    for (const points of [pair, pair.toReversed()]) {
      const model = fitPoints(points, { solver: sgd });
      expect(Math.abs(model.decision(-0.5, 0) - first.decision(-0.5, 0))).toBeLessThan(
        Math.sqrt((2 * model.gap) / 0.003),
      );
    }
  });

  test.each(["none", "penalised", "free"])(
    "the margins pass through the support vectors, with offset %s",
    (offset) => {
      const model = fitPoints(pair, { kernel: linear, problem: hard, offset });
      for (const [x, y] of [...pair, [0.3, 0.9]]) expect(model.decision(x, y)).toBeCloseTo(-2 * x, 9);
    },
  );

  test("a stray point far on the wrong side is a support vector", () => {
    const points = [...[-0.3, 0, 0.3].flatMap((y) => [A(-0.3, y), B(0.3, y)]), A(0.9, 0)];
    const model = fitPoints(points, { kernel: linear, offset: "free", problem: atCost(10, 7) });
    expect(model.decision(0.9, 0)).toBeLessThan(-2);
    expect(model.supportVectors).toContain(6);
  });

  const settings = [
    ...["hinge", "logistic"].map((loss) => ({ solver: sgd, loss })),
    ...[{ form: "soft" }, { form: "ball" }, { form: "ball", radius: 100 }, hard].flatMap((problem) => [
      ...["none", "penalised", "free"].map((offset) => ({ problem, offset })),
      ...["logistic", "squared-hinge", "exponential"].map((loss) => ({ problem, loss })),
    ]),
  ];
  test.each(settings)("no point, one point and one class get a status and a hint with %j", (setting) => {
    const empty = fitPoints([], setting);
    expect(empty).toMatchObject({
      status: "empty",
      objective: null,
      gap: null,
      norm: null,
      trainingError: null,
    });
    expect(empty.message).toMatch(/Add/);
    expect([...empty.field(2)]).toEqual([0, 0, 0, 0]);
    for (const points of [[A(0.2, 0.1)], [B(0, 0)], [B(-0.6, 0), B(0.6, 0.2), B(0, 0.8)]]) {
      const model = fitPoints(points, setting);
      expect(model).toMatchObject({ status: "one-class", trainingError: 0 });
      expect(model.message).toMatch(/Add a point of class/);
      expect(model.field(16).every((value) => value * points[0][2] > 0)).toBe(true);
    }
  });

  test.each(["none", "penalised", "free"])(
    "coincident opposite points stay in their boxes, with offset %s",
    (offset) => {
      const points = [A(0.2, 0.3), B(-0.7, 0), B(0.2, 0.3)];
      const soft = fitPoints([points[0], points[2]], { offset, problem: atCost(10, 2) });
      expect(soft.alpha).toEqual([10, -10]);
      expect(soft.noBetterThanZero).toBe(true);
      expect(fitPoints(points, { offset, problem: hard })).toMatchObject({
        status: "not-separable",
        witnesses: [0, 2],
      });
    },
  );

  test.each([exact, sgd])("a tiny C still gives a boundary with %j", (solver) => {
    for (const problem of [atCost(1e-5, 100), { form: "soft", lambda: 1e12 }]) {
      const model = fitPoints(moons(100), { solver, problem });
      expect(model).toMatchObject({ status: "ok", noBetterThanZero: false });
      expect(model.trainingError).toBeLessThan(0.25);
    }
  });

  test("an extreme C ends as not converged, with its gap and a usable boundary", () => {
    const model = fitPoints(moons(1000, 0.25), { problem: atCost(1e12, 1000), solver: { method: "exact" } });
    expect(model.status).toBe("not-converged");
    expect(model.message).toMatch(/above the optimum.*larger λ/);
    expect(model.gap).toBeGreaterThan(1e-6 * model.objective);
    expect(model.gap).toBeLessThanOrEqual(model.objective);
    expect(model.trainingError).toBeLessThan(0.25);
  });

  test("degree 10 on unscaled coordinates ends as not converged, with its gap", () => {
    const points = moons(200, 0.25).map(([x, y, label]) => [x + 10, y + 10, label]);
    const model = fitPoints(points, { kernel: { type: "polynomial", degree: 10 }, axes: { scale: "none" } });
    expect(model.status).toBe("not-converged");
    expect(model.message).toMatch(/scaled axes/);
    expect(model.gap).toBeGreaterThan(0);
    expect(model.objective).toBeLessThan(1);
  });

  test.each([
    [120, exact],
    [120, sgd],
    [3000, exact],
  ])("a shift by 1e8 keeps the support vectors of %i points with %j", (n, solver) => {
    const [near, far] = [0, 1e8].map((shift) =>
      fitPoints(
        moons(n).map(([x, y, label]) => [x + shift, y + shift, label]),
        { axes: { scale: "none" }, solver },
      ),
    );
    expect(far.status).toBe("ok");
    expect(far.supportVectors).toEqual(near.supportVectors);
  });

  test("a value that would turn into NaN is an error that names its field", () => {
    expect(() => fitPoints([A(NaN, 0)])).toThrow(/data\.points/);
    expect(() => fitPoints([A(1e200, 0)])).toThrow(/data\.points/);
    expect(() => fitPoints(pair, { kernel: { type: "gaussian", sigma: 0 } })).toThrow(/kernel\.sigma/);
    expect(() => fitPoints(pair, { problem: { form: "soft", lambda: 0 } })).toThrow(/problem\.lambda/);
  });

  test.each([
    {},
    { offset: "free" },
    { loss: "logistic" },
    { problem: { form: "ball" } },
    ...[1, 2, 3].map((seed) => ({ solver: { ...sgd, seed } })),
  ])("a line through the XOR corners is no better than f = 0 with %j", (setting) => {
    const corners = [A(0.5, 0.5), A(-0.5, -0.5), B(0.5, -0.5), B(-0.5, 0.5)];
    const model = fitPoints(corners, { kernel: linear, offset: "penalised", ...setting });
    expect(model).toMatchObject({ status: "ok", noBetterThanZero: true });
    expect(model.message).toMatch(/No better than f = 0/);
  });
});

describe("the hard form on unscaled axes", () => {
  const settings = {
    problem: hard,
    axes: { scale: "none" },
    offset: "penalised",
    solver: { method: "exact" },
  };

  test.each([1e-12, 1e-8, 5e-8, 1e-6])("never calls points at ±%d inseparable, and advises scaling", (x) => {
    for (const kernel of [linear, { type: "polynomial" }]) {
      const model = fitPoints([B(-x, 0), A(x, 0)], { ...settings, kernel });
      expect(model.status).toBe("not-converged");
      expect(model.message).toMatch(/Try scaled axes/);
      expect(model.norm ** 2 / (2 * (model.objective ?? 1))).toBeCloseTo(
        model.objective === null ? 0 : 1,
        12,
      );
    }
  });

  test("gives a separator at ±5e-8 a norm of at least 1/5e-8", () => {
    expect(fitPoints([B(-5e-8, 0), A(5e-8, 0)], { ...settings, kernel: linear }).norm).toBeGreaterThanOrEqual(
      2e7,
    );
  });

  test.each([1e-5, 1e-3, 1])("still finds that classes overlap at a scale of %d", (x) => {
    const model = fitPoints([B(-x, 0), A(0, 0), B(x, 0)], { ...settings, kernel: linear });
    expect(model).toMatchObject({ status: "not-separable", witnesses: [0, 1, 2] });
  });

  test("holds a tiny objective to a relative tolerance", () => {
    const points = [B(30, 50_000), A(31, 50_000), B(30, 90_000), A(31, 90_000)];
    const cubic = fitPoints(points, { ...settings, kernel: { type: "polynomial" } });
    expect(cubic.gap).toBeGreaterThan(1e-6 * cubic.objective);
    expect(cubic.status).toBe("not-converged");
    expect(
      fitPoints(points, { ...settings, kernel: { type: "polynomial" }, axes: { scale: "square" } }).status,
    ).toBe("ok");

    const far = fitPoints([B(-1e7, 0), A(1e7, 0)], { ...settings, kernel: linear, offset: "free" });
    expect(far.status).toBe("ok");
    expect(far.objective / 0.5e-14).toBeCloseTo(1, 6);
  });
});
