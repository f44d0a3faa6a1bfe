import { describe, expect, test } from "vitest";
import { valueAt } from "../expansion.ts";
import { mapBox, unitSquare } from "../geometry.ts";
import { createKernel, kernelSpec } from "../kernels/index.ts";
import { drawPoints, populationNames, populations } from "../populations/index.ts";
import { classify, toSample } from "../sample.ts";
import { approximationErrorFromBelow, approximationErrorOf } from "./approximation.ts";
import { bayesField } from "./bayes.ts";
import { normalCdf } from "./numerics.ts";
import { bestFitToSigns, correlationsOf } from "./rademacher.ts";
import { finish } from "../task.ts";
import { bayesRiskOf, trueRiskOf } from "./truth.ts";

const named = (name, changes = {}) => {
  const { centres, noise } = populations[name];
  return { centres, noise, flip: 0, ...changes };
};
const gaussian = createKernel(kernelSpec("gaussian"));
const space = { box: unitSquare, kernel: gaussian, offset: "none", loss: "hinge" } as const;

/** f(x) = x₁ − cut. */
const vertical = (cut) => ({
  kernel: createKernel(kernelSpec("linear")),
  sample: toSample([[1, 0, 1]]),
  alpha: Float64Array.of(1),
  offset: -cut,
});

describe("the Bayes risk", () => {
  test.each([
    ["moons", 0.02809],
    ["circles", 0.02397],
    ["blobs", 0.04507],
    ["xor", 0.02422],
  ])("of %s is %f", (name, risk) => {
    expect(Math.abs(finish(bayesRiskOf(named(name))) - risk)).toBeLessThan(1e-4);
  });

  test.each([0.1, 0.01, 0])("becomes q + (1 − 2q)R* under label noise, at spread %f", (noise) => {
    const clean = finish(bayesRiskOf(named("moons", { noise })));
    expect(finish(bayesRiskOf(named("moons", { noise, flip: 0.2 })))).toBeCloseTo(0.2 + 0.6 * clean, 9);
  });

  test.each([0.1, 0.04, 0.039, 0.01, 1e-3, 1e-6])(
    "of two clumps a spread of %f from the axis is Φ(−1)",
    (noise) => {
      const centres = [
        [noise, 0.3, 1],
        [-noise, 0.3, -1],
      ] as const;
      expect(Math.abs(finish(bayesRiskOf({ centres, noise, flip: 0 })) - normalCdf(-1))).toBeLessThan(5e-4);
    },
  );

  test("without spread counts only the centres that coincide", () => {
    const centres = [
      [0, 0, 1],
      [0, 0, -1],
      [0.001, 0, 1],
      [1, 1, -1],
    ] as const;
    expect(finish(bayesRiskOf({ centres, noise: 0, flip: 0 }))).toBe(0.25);
  });
});

describe("the Bayes boundary", () => {
  const ticks = Float64Array.of(-0.9, -0.2, 0.1, 0.6);

  test("is where the two classes' densities are equal", () => {
    const { centres, noise } = named("moons", { noise: 0.3 });
    const density = (x, y, label) =>
      centres.reduce(
        (sum, c) =>
          sum + (c[2] === label ? Math.exp(-((c[0] - x) ** 2 + (c[1] - y) ** 2) / (2 * noise ** 2)) : 0),
        0,
      );
    finish(bayesField({ centres, noise, flip: 0 }, ticks)).forEach((value, i) => {
      const [x, y] = [ticks[i % 4], ticks[Math.floor(i / 4)]];
      expect(value).toBeCloseTo(2 * noise ** 2 * Math.log(density(x, y, 1) / density(x, y, -1)), 7);
    });
  });

  test("without spread follows the nearest centre, and vanishes when labels are pure chance", () => {
    const field = finish(bayesField(named("xor", { noise: 0 }), ticks));
    expect(field.map(Math.sign)).toEqual(
      field.map((_, i) => Math.sign(ticks[i % 4] * ticks[Math.floor(i / 4)])),
    );
    expect(finish(bayesField(named("xor", { flip: 0.5 }), ticks))).toBeNull();
  });
});

describe("the true risk", () => {
  test.each([0.2, 0.04, 0.02, 0.002])("of a line through a clump of spread %f is a normal tail", (noise) => {
    const population = { centres: [[0.01, 0, 1]], noise, flip: 0 } as const;
    for (const z of [-1, 0.15, 0.5]) {
      const risk = finish(trueRiskOf(vertical(0.01 + z * noise + 5e-5), unitSquare, population));
      expect(Math.abs(risk - normalCdf(z + 5e-5 / noise))).toBeLessThan(1e-3);
    }
  });

  const crowd = drawPoints(named("moons"), 3000, 7);
  const cases = [
    ...populationNames.map((name) => [name, named(name)]),
    ["wide moons with flips", named("moons", { noise: 0.8, flip: 0.1 })],
    ["thin spirals", named("spirals", { noise: 0.01 })],
    ["bare centres", named("spirals", { noise: 0 })],
    ["a clump in the corner", { centres: [[1, 1, 1] as const, ...crowd.slice(0, 2)], noise: 0.02, flip: 0 }],
    ["3,000 centres", { centres: crowd, noise: 0.05, flip: 0 }],
    ["3,000 narrow centres", { centres: crowd, noise: 0.01, flip: 0 }],
    ["3,000 tight centres", { centres: crowd, noise: 0.005, flip: 0 }],
  ];

  test.each(cases)("on %s agrees with a count from the sampler", (_, population) => {
    const box = { xMin: -1, xMax: 1.5, yMin: 3, yMax: 4 };
    const stretch = mapBox(unitSquare, box);
    const sample = toSample(drawPoints(population, 12, 1), stretch);
    const f = { kernel: gaussian, sample, alpha: Float64Array.from(sample.labels), offset: -0.3 };
    const draws = 100_000;
    const wrong = drawPoints(population, draws, 2).filter(
      ([x, y, label]) => classify(valueAt(f, ...stretch(x, y))) !== label,
    );
    const share = wrong.length / draws;
    const risk = finish(trueRiskOf(f, box, population));
    expect(Math.abs(risk - share)).toBeLessThanOrEqual(4 * Math.sqrt((share * (1 - share)) / draws) + 1e-4);
  });
});

test.each([
  [{ type: "wendland", radius: 0.03 }, 0],
  [{ type: "wendland", radius: 0.05 }, -0.01],
  [{ type: "gaussian", sigma: 0.01 }, -0.01],
])("the true risk of a kernel as narrow as a few cells agrees with a count (case %#)", (spec, offset) => {
  const population = named("moons");
  const sample = toSample(drawPoints(population, 200, 1));
  const f = { kernel: createKernel(spec), sample, alpha: Float64Array.from(sample.labels), offset };
  const wrong = drawPoints(population, 100_000, 2).filter(
    ([x, y, label]) => classify(valueAt(f, x, y)) !== label,
  );
  for (const resolution of ["fine", "coarse"])
    expect(
      Math.abs(finish(trueRiskOf(f, unitSquare, population, resolution)) - wrong.length / 100_000),
    ).toBeLessThan(0.006);
});

describe("the approximation error", () => {
  const at = (name, radius, changes = {}) =>
    finish(approximationErrorOf(named(name), { ...space, ...changes }, radius));

  test.each([
    ["moons", 0.601],
    ["circles", 0.663],
    ["blobs", 0.473],
    ["xor", 0.614],
  ])("of %s at B = 1 is %f", (name, error) => {
    expect(Math.abs(at(name, 1) - error)).toBeLessThan(1e-3);
  });

  test.each([
    [3.87, 0.0873, 0.0883],
    [7.22, 0.0289, 0.0306],
  ])("of moons at B = %f lies between %f and %f", (radius, low, high) => {
    const toFourDecimals = Number(at("moons", radius).toFixed(4));
    expect(toFourDecimals).toBeGreaterThanOrEqual(low);
    expect(toFourDecimals).toBeLessThanOrEqual(high);
  });

  const below = (name, radius, changes = {}) =>
    finish(approximationErrorFromBelow(named(name), { ...space, ...changes }, radius));

  test.each([
    ["moons", 1, 0.6005, 0.6015],
    ["circles", 1, 0.6625, 0.6635],
    ["blobs", 1, 0.4725, 0.4735],
    ["xor", 1, 0.6135, 0.6145],
    ["moons", 3.87, 0.0873, 0.0883],
    ["moons", 7.22, 0.0289, 0.0306],
  ])("of %s at B = %f is bracketed around the range %f to %f", (name, radius, low, high) => {
    expect(below(name, radius)).toBeLessThanOrEqual(low);
    expect(at(name, radius)).toBeGreaterThanOrEqual(low);
    expect(below(name, radius)).toBeGreaterThan(high - 0.005);
  });

  test("is estimated from below for the hinge alone", () => {
    expect(below("moons", 1, { loss: "logistic" })).toBeNull();
  });

  test("stays low in a huge ball, where the best fit to the cells is a poor one", () => {
    const loss = "exponential";
    // The end of the path alone would give nearly 1.
    expect(at("moons", 1000, { loss })).toBeLessThanOrEqual(at("moons", 15, { loss }));
    const least = Math.min(...[10, 15, 18, 22, 26].map((radius) => at("moons", radius, { loss })));
    expect(at("moons", 1000, { loss })).toBeLessThan(least + 0.0002);
  });

  test("at B = 0 is the risk of f = 0, less twice the Bayes risk", () => {
    expect(at("moons", 0)).toBeCloseTo(1 - 2 * 0.02809, 3);
  });

  test.each(["hinge", "logistic", "squared-hinge", "exponential"])(
    "falls as the ball grows, for the %s loss",
    (loss) => {
      const errors = [0.1, 0.5, 1, 2, 3, 4].map((radius) => at("blobs", radius, { loss }));
      expect(errors).toEqual(errors.toSorted((a, b) => b - a));
      expect(errors[5]).toBeGreaterThan(0);
      expect(errors[5]).toBeLessThan(errors[0] / 3);
    },
  );
});

describe("random signs", () => {
  const problem = {
    ...space,
    sample: toSample(drawPoints(named("moons"), 50, 1)),
    form: { form: "hard" },
  } as const;

  test.each(["none", "penalised"] as const)("are fitted with correlation B√(sᵀKs)/n, offset %s", (offset) => {
    const f = finish(bestFitToSigns({ ...problem, offset }, 3, 4));
    const { x1, x2, labels } = f.sample;
    const values = x1.map((x, i) => valueAt(f, x, x2[i]));
    const { draws } = finish(correlationsOf({ ...problem, offset }, 5));
    expect(values.reduce((sum, value, i) => sum + labels[i] * value, 0) / 50).toBeCloseTo(3 * draws[4], 10);
    expect(values.reduce((sum, value, i) => sum + f.alpha[i] * value, 0)).toBeCloseTo(9, 10);
  });

  test("have a mean square of tr K/n², so their mean lies under √(κ/n)", () => {
    const { draws, traceBound } = finish(correlationsOf(problem, 4000));
    expect(traceBound).toBeCloseTo(Math.sqrt(1 / 50), 12);
    expect(draws.reduce((sum, value) => sum + value * value, 0) / 4000 / traceBound ** 2).toBeCloseTo(1, 1);
    expect(draws.reduce((sum, value) => sum + value, 0) / 4000).toBeLessThan(traceBound);
  });
});
