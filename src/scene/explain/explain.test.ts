import fc from "fast-check";
import katex from "katex";
import { describe, expect, test } from "vitest";
import { createKernel } from "../../core/kernels/index.ts";
import { fit } from "../fit.ts";
import { rowsOf } from "../resolve.ts";
import { exercise, exercises, textbook } from "./fixtures/exercises.ts";
import { checkAnswer, explain } from "./index.ts";

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each(exercises)("$name", (known) => {
  test.each([1e-9, 1e-6, 0.5])("has its worked solution, from a fit to a tolerance of %d", (tolerance) => {
    const model = fit({ ...known.scene, solver: { method: "exact", tolerance } });
    const alpha = [...model.alpha];
    expect(explain(model)).toMatchObject({
      multipliers: near(known.multipliers, 3.9),
      unique: known.unique,
      slack: near(known.slack, 3.9),
      offset: expect.closeTo(known.offset, 3.9),
      w: known.w && near(known.w, 3.9),
      primal: expect.closeTo(known.objective, 3.9),
      dual: expect.closeTo(known.objective, 3.9),
    });
    expect(model.alpha).toEqual(alpha);
  });

  test("accepts its own answer, to four decimals", () => {
    const model = fit(known.scene);
    const answers = [{ alpha: known.multipliers }, ...(known.w ? [{ w: known.w, b: known.offset }] : [])];
    for (const answer of answers) expect(checkAnswer(model, answer).correct).toBe(true);
  });

  test.each(["textbook", "lecture"])("is written in TeX that typesets, for the %s", (convention) => {
    const { latex, markdown } = explain(fit(known.scene), { convention });
    expect(latex).toMatch(/^[\n -~]+$/);
    const formulas = [...`${latex}${markdown}`.matchAll(/\\\[(.+?)\\\]|\$\$(.+?)\$\$|\$(.+?)\$/gs)];
    expect(formulas.length).toBeGreaterThan(40);
    for (const [, a, b, c] of formulas)
      katex.renderToString(a ?? b ?? c, { displayMode: true, strict: true });
    expect(latex).not.toMatch(/undefined|NaN/);
  });
});

test.each([
  ["example 8.8", "f = x₁ − x₂ − 1"],
  ["exercise 9.3", "f = −2x₁ + 2x₂ + 1"],
  ["XOR", "f = x₁x₂"],
  ["on a line", "f = (2/3)x² − (16/3)x + 9"],
  ["a square", "f = x₂"],
  ["one point across", "f = (4/7)x₁ + (2/7)x₂ − 11/7"],
])("%s is written %s", (name, equation) => {
  expect(explain(exercise(name)).equation).toBe(equation);
});

test("a sum over support vectors lists them while they are few", () => {
  expect(explain(exercise("Gaussian")).equation).toMatch(
    /^f = 3K\(x⁽¹⁾, x\) \+ 1.44\dK\(x⁽²⁾, x\) − 3K\(x⁽³⁾, x\).* \+ 0.09\d+$/,
  );
  expect(explain(fit({ data: { population: "moons" } })).equation).toBe("f = Σᵢ αᵢyᵢK(x⁽ⁱ⁾, x)");
});

test("the margin's width and each point's case", () => {
  expect(explain(exercise("8.8")).marginWidth).toBeCloseTo(Math.SQRT2, 12);
  expect(explain(exercise("8.8")).text).toContain("2/‖w‖ = √2 ≈ 1.414");
  expect(explain(exercise("one point across")).cases).toEqual([
    "beyond",
    "on",
    "on",
    "on",
    "on",
    "misclassified",
  ]);
});

test("a multiplier that is only close to a fraction is written as a decimal", () => {
  const { text } = explain(
    textbook([
      [0, 0, -1],
      [3.0000000001, 0, 1],
    ]),
  );
  expect(text).toContain("f = 0.6667x − 1");
  expect(text).not.toContain("2/9");
  expect(
    explain(
      textbook([
        [0, 0, -1],
        [3, 0, 1],
      ]),
    ).text,
  ).toContain("2/9");
});

test("b is an interval when every multiplier is at a bound", () => {
  const model = textbook(
    [
      [0, 0, -1],
      [2, 0, 1],
    ],
    { problem: { C: 0.1 } },
  );
  expect(explain(model)).toMatchObject({
    multipliers: [0.1, 0.1],
    w: [0.2, 0],
    offsetInterval: [-1, 0.6],
    offset: -0.2,
    unique: true,
  });
  expect(checkAnswer(model, { w: "0.2", b: "1/2" }).correct).toBe(true);
  expect(checkAnswer(model, { w: "0.2", b: "0.7" }).condition).toBe("objective");
});

test.each(["none", "penalised", "free"])(
  "with scaled axes and offset %s, f is in the user's units",
  (offset) => {
    const points = [
      [2001, 30, -1],
      [2004, 80, -1],
      [2012, 20, 1],
      [2019, 55, 1],
      [2007, 41, 1],
      [2010, 70, -1],
    ];
    const settings = { data: { points }, offset, problem: { C: 10 }, solver: { method: "exact" } };
    const line = fit({ ...settings, kernel: { type: "linear" } });
    const { w, offset: b } = explain(line);
    for (const [x, y] of points) expect(w[0] * x + w[1] * y + b).toBeCloseTo(line.decision(x, y), 6);

    // The printed polynomial has digits enough to be the fitted one, though its terms cancel.
    for (const kernel of [{ type: "polynomial", degree: 3 }, { type: "paraboloid" }]) {
      const model = fit({ ...settings, kernel });
      const terms = explain(model)
        .equation.slice(4)
        .replace(/[,()]/g, "")
        .replaceAll("− ", "−")
        .split(/ \+ | /);
      const printed = (x, y) =>
        sum(
          terms.map((term) => {
            const [number, ...factors] = term
              .split("x")
              .map((part) => part.normalize("NFKC").replaceAll("−", "-"));
            const value = (factor) => (factor[0] === "1" ? x : y) ** Number(factor[1] ?? 1);
            return factors.reduce(
              (product, factor) => product * value(factor),
              Number(number.replace("×10", "e")),
            );
          }),
        );
      for (const [x, y] of points) expect(printed(x, y)).toBeCloseTo(model.decision(x, y), 2);
    }
  },
);

test("under SGD it is the exact optimum that is explained, and it says so", () => {
  const scene = { data: { population: "moons", n: 40 } };
  const [stepped, exact] = [scene, { ...scene, solver: { method: "exact" } }].map((each) =>
    explain(fit(each)),
  );
  expect(stepped.multipliers).toEqual(exact.multipliers);
  expect(stepped.markdown).toContain(stepped.note);
  expect(exact.note).toBeNull();
});

test.each([
  [{ loss: "logistic" }, /logistic loss/],
  [{ problem: { form: "ball" } }, /is a ball/],
  [{ kernel: { type: "sigmoid" } }, /not a valid kernel/],
  [{ data: { points: [] } }, /no points/],
  [{ data: { points: [[0, 0, 1]] } }, /class −1/],
  [{ kernel: { type: "linear" }, problem: { form: "hard" } }, /No boundary of this kind/],
])("%j has no worked solution, and the error says why", (settings, reason) => {
  expect(() => explain(fit({ data: { population: "circles", n: 30 }, ...settings }))).toThrow(reason);
});

test("with w = 0, hundreds of points on the margin share the weight, in any order", () => {
  const rings = rowsOf(fit({ data: { population: "circles", n: 1500 } }).scene);
  const points = rings.filter((point, row) => point[2] < 0 || row % 2);
  const [forwards, backwards] = [points, points.toReversed()].map((rows) =>
    explain(textbook(rows, { problem: { C: 1 } })),
  );
  expect(forwards).toMatchObject({ equation: "f = −1", unique: false, marginWidth: null });
  expect(forwards.multipliers.every((multiplier) => multiplier > 0)).toBe(true);
  expect(backwards.multipliers.toReversed()).toEqual(near(forwards.multipliers, 9));
});

// Points of a small grid, where ties, repeats and collinear points are the rule.
const cell = fc.integer({ min: -2, max: 2 });
const problems = fc.record({
  points: fc.array(fc.tuple(cell, cell, fc.constantFrom(1, -1)), {
    minLength: 2,
    maxLength: 14,
    size: "max",
  }),
  kernel: fc.constantFrom(
    { type: "linear" },
    { type: "linear" },
    { type: "polynomial", degree: 2 },
    { type: "paraboloid" },
    { type: "gaussian", sigma: 1 },
  ),
  offset: fc.constantFrom("free", "free", "penalised", "none"),
  problem: fc.constantFrom({ form: "hard" }, { C: 0.1 }, { C: 1 }, { C: 50 }),
  keys: fc.array(fc.nat(), { minLength: 14, maxLength: 14 }),
});

test("the multipliers meet the KKT conditions, close the gap, are least, and ignore the order of the rows", () => {
  let ambiguous = 0;
  const property = fc.property(problems, ({ points, keys, ...rest }) => {
    const settings = { ...rest, solver: { method: "exact" } };
    const model = textbook(points, settings);
    fc.pre(model.status === "ok");
    const { multipliers, offset, primal, dual, unique, slack, C } = explain(model);
    const { at } = createKernel(model.scene.kernel);
    const balance = sum(points.map(([, , y], i) => y * multipliers[i]));
    points.forEach(([x1, x2, y], i) => {
      const margin =
        y * (sum(points.map(([z1, z2, label], j) => multipliers[j] * label * at(z1, z2, x1, x2))) + offset);
      expect(multipliers[i]).toBeGreaterThanOrEqual(0);
      expect(multipliers[i]).toBeLessThanOrEqual(C ?? Infinity);
      expect(margin).toBeLessThan(multipliers[i] > 0 ? 1 + 1e-7 : Infinity);
      expect(margin).toBeGreaterThan(multipliers[i] < (C ?? Infinity) ? 1 - 1e-7 : -Infinity);
      expect(slack[i]).toBeCloseTo(Math.max(0, 1 - margin), 6);
    });
    expect(settings.offset === "none" ? 0 : balance).toBeCloseTo(settings.offset === "free" ? 0 : offset, 7);
    expect(dual / primal).toBeCloseTo(1, 7);

    // The solver's own multipliers are optimal too, so the least ones are no further out in their direction.
    const own = model.alpha.map(Math.abs);
    expect(sum(multipliers.map((a, i) => a * (own[i] - a)))).toBeGreaterThan(-1e-7 * (1 + sum(own) ** 2));
    const moved = multipliers.some((a, i) => Math.abs(a - own[i]) > 1e-5);
    expect(unique && moved).toBe(false);
    if (!unique) ambiguous++;
    expect(checkAnswer(model, { alpha: own.map((a) => a.toFixed(5)) }).correct).toBe(true);

    const order = [...points.keys()].sort((i, j) => keys[i] - keys[j]);
    const shuffled = explain(
      textbook(
        order.map((i) => points[i]),
        settings,
      ),
    );
    expect(shuffled.multipliers).toEqual(
      near(
        order.map((i) => multipliers[i]),
        6,
      ),
    );
    expect(shuffled.multipliers.map(Boolean)).toEqual(order.map((i) => multipliers[i] > 0));
    expect(shuffled.unique).toBe(unique);
  });
  fc.assert(property, { seed: 13, numRuns: 200 });
  expect(ambiguous).toBeGreaterThan(20);
});
