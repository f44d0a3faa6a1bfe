import { describe, expect, test } from "vitest";
import { kernelSpec, kernelTypes } from "../core/kernels/index.ts";
import { typedOut } from "../core/kernels/typed/read.ts";
import { finish } from "../core/task.ts";
import { assess, checkKernel, crossValidate, explain, fit, parseScene } from "../index.ts";
import { fittedOf } from "./fit.ts";
import cases from "./fixtures/typed-kernels.json";
import { conditionsOf } from "./risk/conditions.ts";
import { sweepParameter } from "./sweeps/by-parameter.ts";

const formula = (text, values) => ({ type: "formula", formula: text, values });
const data = { population: "moons", n: 40 };
const exact = { method: "exact", tolerance: 1e-9 };
const sgd = { method: "sgd", steps: 2000 };

test.each(cases.typed)("$name gives the reference solver's f", ({ scene, probes, decisions }) => {
  const model = fit(scene);
  expect([model.status, model.kernelCheck.verdict]).toEqual(["ok", "valid"]);
  probes.forEach((probe, k) => expect(model.decision(...probe)).toBeCloseTo(decisions[k], 3));
});

test("the classic candidates get their verdicts", () => {
  const verdicts = (list) => new Set(list.map((text) => checkKernel(formula(text)).verdict));
  expect(verdicts(cases.verdicts.valid)).toEqual(new Set(["valid"]));
  expect(verdicts(cases.verdicts.invalid)).toEqual(new Set(["invalid"]));
  expect(verdicts(cases.verdicts.notInvalid)).not.toContain("invalid");
});

describe.each(kernelTypes)("the %s kernel", (type) => {
  test("gives the same f when typed out", () => {
    for (const solver of type === "sigmoid" ? [sgd] : [sgd, exact]) {
      const [own, typed] = [kernelSpec(type), typedOut(kernelSpec(type))].map((kernel) =>
        fit({ data, kernel, solver, offset: "penalised" }),
      );
      const [a, b] = [own.field(8), typed.field(8)];
      expect(Math.max(...a.map((value, i) => Math.abs(value - b[i])))).toBeLessThan(
        solver === sgd ? 1e-9 : 1e-3,
      );
      expect(typed.status).toBe(own.status);
    }
  });

  test("has a verdict too", () => {
    expect(checkKernel({ type }).verdict).toBe(type === "sigmoid" ? "invalid" : "valid");
  });
});

test("checkKernel gives its evidence as plain data", () => {
  expect(checkKernel(formula("(1 + x·z)^2")).proof.at(-1)).toBe(
    "4. (1 + x·z)^2 is valid. A whole power of a kernel is a kernel (step 3).",
  );
  expect(checkKernel(formula("x1*z2")).witness).toEqual({
    points: [
      [0, 0],
      [1, 1],
    ].map(() => expect.any(Array)),
    weights: null,
  });
  expect(checkKernel(formula("min(x1, z1)"), { x: { min: 0, max: 1 } })).toMatchObject({
    verdict: "unknown",
    proof: null,
    witness: null,
  });
  expect(() => checkKernel(formula("x·z"), { x: { min: 1, max: 0 } })).toThrow("window.x must have a max");
});

test.each([
  [formula("a x·z"), "kernel.values.a is missing."],
  [formula("e^(x·z)"), "write exp(…)"],
  [formula("a x·z", { a: "3" }), "kernel.values.a must be a number"],
  [formula("1/2a", { a: 1 }), "kernel.formula, at character 2: Do you mean"],
  [formula("log(x·z)"), "kernel: K(x, z) is not finite at x = (0, 0) and z = (0, 0)."],
  [{ type: "formula" }, "kernel.formula is missing."],
  [{ type: "features", features: [] }, "kernel.features must list 1 to 32 formulas"],
  [{ type: "features", features: Array(33).fill("x1") }, "kernel.features must list 1 to 32 formulas"],
  [{ type: "features", features: ["x1", "z1"] }, "kernel.features[1], at character 1"],
])("%j is refused by name", (kernel, message) => {
  expect(() => parseScene({ data, kernel })).toThrow(message);
});

test("a value that is not finite at the data alone is an error that names the two points", () => {
  const scene = {
    data: {
      points: [
        [0.125, 0.3, 1],
        [0.375, 0.3, -1],
      ],
    },
    kernel: formula("0 / (|x1 - z1| - 0.25) + x·z"),
  };
  expect(() => fit(scene)).toThrow(
    /not finite at x = \(0.125, 0.3\) and z = \(0.375, 0.3\)|x = \(0.375, 0.3\) and z = \(0.125/,
  );
});

const settings = ["none", "penalised", "free"].flatMap((offset) =>
  [{ form: "soft" }, { form: "ball" }, { form: "hard" }].flatMap((problem) =>
    [undefined, { method: "exact" }].map((solver) => ({ offset, problem, solver })),
  ),
);

test.each(["(x·z - 1)^2", "x1*z2", "-1"])(
  "%s is invalid under every solver and offset, with no number promised",
  (text) => {
    for (const setting of settings) {
      const model = fit({ data, kernel: formula(text), ...setting });
      const risk = assess(model);
      expect([model.status, model.norm, model.gap, model.objective]).toEqual([
        "invalid-kernel",
        null,
        null,
        null,
      ]);
      expect([risk.kMax, risk.complexity, risk.marginBound, risk.supportVectorBound]).toEqual([
        null,
        null,
        null,
        null,
      ]);
      expect(model.alpha.some((alpha) => alpha !== 0)).toBe(model.scene.solver.method === "sgd");
      expect(model.message).toContain("not a valid kernel");
    }
  },
);

test("an unknown kernel is solved, and every bound that needs validity is marked assumed", () => {
  const model = fit({
    data: { points: fit({ data }).points },
    kernel: formula("1/(1 + 9dist(x,z)^2)"),
    solver: exact,
  });
  expect([model.status, model.kernelCheck.verdict, assess(model).validity]).toEqual([
    "ok",
    "unknown",
    "assumed",
  ]);
  const assumed = (name) =>
    conditionsOf(name, fittedOf(model)).some(
      ({ title, state }) => title === "Valid kernel" && state === "assumed",
    );
  expect(["excess", "support-vector", "pac-bayes", "margin", "holdout"].map(assumed)).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

test.each([30, 600])(
  "negative curvature that only these %i points show overturns an unknown verdict",
  (n) => {
    // Two points, of opposite classes and deep among the others, are more alike than either is to itself.
    const spike = (point, at) => `exp(-1e12((${point}1 - ${at})^2 + (${point}2 - 0.377)^2))`;
    const kernel = formula(
      `gaussian(0.3) + 5(${spike("x", -0.213)} ${spike("z", -0.291)} + ${spike("z", -0.213)} ${spike("x", -0.291)})`,
    );
    expect(checkKernel(kernel).verdict).toBe("unknown");
    const points = [
      ...fit({ data: { ...data, n }, solver: sgd }).points,
      [-0.213, 0.377, -1],
      [-0.291, 0.377, -1],
    ];
    for (const setting of [
      { solver: { ...sgd, steps: 20_000 } },
      { solver: exact },
      { offset: "free" },
      { loss: "squared-hinge" },
    ]) {
      const model = fit({ data: { points }, kernel, ...setting });
      expect([model.status, model.gap, assess(model).marginBound]).toEqual(["invalid-kernel", null, null]);
      expect(model.kernelCheck.witness.points.map(([x1]) => x1).sort((a, b) => b - a)).toEqual([
        -0.213, -0.291,
      ]);
    }
  },
);

test("each letter can be swept", () => {
  const scene = parseScene({
    data: { points: fit({ data }).points },
    kernel: formula("a x·z + gaussian(s)", { a: 1, s: 0.5 }),
  });
  const swept = (name) => finish(sweepParameter(scene, name)).items.map(({ value }) => value);
  expect([swept("kernel").at(0), swept("kernel.s").at(0), swept("kernel.s").length]).toEqual([100, 5, 13]);
});

test("a typed kernel has a worked solution, unless it is invalid", () => {
  const scene = {
    data: {
      points: [
        [1, 1, -1],
        [-1, -1, -1],
        [1, -1, 1],
        [-1, 1, 1],
      ],
    },
    problem: { form: "hard" },
  };
  const { multipliers, latex } = explain(fit({ ...scene, kernel: formula("(σ + x·z)^2", { σ: 1 }) }));
  for (const multiplier of multipliers) expect(multiplier).toBeCloseTo(1 / 8, 9);
  expect(latex).toContain(String.raw`K(x, z) = ({\sigma} + {x \cdot z})^{2}, \quad {\sigma} = 1`);
  expect(explain(fit({ ...scene, kernel: formula("1/(1 + dist(x,z)^2)") })).text).toContain(
    "assumed to be valid",
  );
  expect(() => explain(fit({ ...scene, kernel: formula("-1") }))).toThrow("not a valid kernel");
});

test("cross-validation gives no number for an invalid kernel under the exact solver", () => {
  const scene = { data, solver: exact };
  const errorWith = (kernel) => crossValidate({ ...scene, kernel }, { folds: 4 }).error;
  expect(errorWith(formula("(x·z - 1)^2"))).toBeNull();
  expect(errorWith(formula("max(gaussian(0.35), 0)"))).toBe(errorWith({ type: "gaussian" }));
});
