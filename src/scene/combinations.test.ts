import { describe, expect, test } from "vitest";
import { kernelTypes } from "../core/kernels/index.ts";
import { lossNames } from "../core/losses/index.ts";
import { offsets } from "../core/problem.ts";
import { assess } from "./assess.ts";
import { SceneError } from "./errors.ts";
import { fit } from "./fit.ts";

// prettier-ignore
const mixed = [[-0.6, 0.2, 1], [-0.3, 0.5, 1], [-0.4, -0.3, 1], [0.45, 0.1, 1], [-0.1, 0.1, 1], [0.5, -0.2, -1], [0.2, -0.6, -1], [0.7, 0.4, -1], [-0.2, -0.1, -1]];
const samples = {
  "no points": { data: { points: [] } },
  "one point at the origin": { data: { points: [[0, 0, 1]] } },
  "one class": { data: { points: mixed.slice(5) } },
  "opposite points at one place": { data: { points: [mixed[0], [-0.6, 0.2, -1]] } },
  "overlapping classes": { data: { points: mixed, test: [[0, 0.8, 1]] } },
  "unscaled axes": {
    data: { points: mixed.map(([x, y, label]) => [10 + 3 * x, 2 * y, label]) },
    axes: { scale: "none" },
  },
};

const settings = [
  { problem: { form: "soft" }, solver: { method: "sgd", steps: 300 } },
  { problem: { form: "soft" }, solver: { method: "exact" } },
  { problem: { form: "ball", radius: 2 }, solver: { method: "exact" } },
  { problem: { form: "hard" }, solver: { method: "exact" } },
];
const combinations = settings.flatMap((setting) =>
  lossNames.flatMap((loss) => offsets.map((offset) => ({ ...setting, loss, offset }))),
);

function exists({ kernel, problem, solver, loss, offset }) {
  if (offset === "free" && loss !== "hinge") return false;
  if (solver.method === "exact") return kernel.type !== "sigmoid";
  return problem.form === "soft" && ["hinge", "logistic"].includes(loss) && offset !== "free";
}

/** The promises that a scene's fit and assessment break. */
function brokenPromises(scene) {
  const model = fit(scene);
  const risk = assess(model);
  const { status, points, norm, gap, objective } = model;
  const { problem, loss, offset, kernel } = scene;
  const field = model.field(3);
  const numbers = [...Object.values(model), ...Object.values(risk), ...model.alpha, ...field];
  const hasClassifier = points.length > 0 && (problem.form !== "hard" || objective !== null);
  const hasNorm = hasClassifier && kernel.type !== "sigmoid";
  const isKnown = (...values) => values.every((value) => value !== null);
  const isUnknown = (...values) => values.every((value) => value === null);
  const knownIf = (condition, ...values) => (condition ? isKnown : isUnknown)(...values);
  const ceiling = (risk.radius ?? Infinity) * Math.sqrt(risk.kMax ?? 1);
  const promises = {
    "numbers are finite": numbers.every((value) => typeof value !== "number" || Number.isFinite(value)),
    "nothing is undefined": !numbers.includes(undefined),
    "any status but ok has a message": status === "ok" || model.message !== null,
    "an invalid kernel has no norm, gap or κ": kernel.type !== "sigmoid" || isUnknown(norm, gap, risk.kMax),
    "a gap is not negative": gap === null || gap >= 0,
    "only the exact solver fails to converge": status !== "not-converged" || scene.solver.method === "exact",
    "the exact solver's ok is certified":
      status !== "ok" ||
      scene.solver.method === "sgd" ||
      problem.form === "ball" ||
      gap <= 1e-6 * objective + 1e-12,
    "f lies in its ball": problem.form !== "ball" || !hasNorm || norm <= problem.radius * (1 + 1e-9),
    "|f| ≤ B√κ": field.every((value) => !(Math.abs(value) > ceiling * (1 + 1e-6) + 1e-12)),
    "the theorem needs a norm": knownIf(hasNorm, risk.complexity, risk.confidence, risk.optimisation),
    "the margin bound needs a norm": knownIf(hasNorm, risk.marginBound),
    "PAC-Bayes needs 8 points": knownIf(hasNorm && points.length >= 8, risk.pacBayesBound),
    "the support-vector bound needs the soft hinge":
      risk.supportVectorBound === null ||
      (hasNorm && problem.form === "soft" && loss === "hinge" && offset !== "free"),
    "hold-out needs unseen points": knownIf(hasClassifier && "test" in scene.data, risk.holdoutBound),
    "the truth needs a population": knownIf(hasClassifier && "population" in scene.data, risk.trueRisk),
    "A(B) needs a population": knownIf(hasNorm && "population" in scene.data, risk.approximation),
    "so does its estimate from below": knownIf(
      risk.approximation !== null && loss === "hinge",
      risk.approximationAtLeast,
    ),
    "no bound is under the training error": [
      risk.supportVectorBound,
      risk.pacBayesBound,
      risk.marginBound,
    ].every((bound) => bound === null || bound >= model.trainingError),
  };
  return Object.entries(promises).flatMap(([promise, kept]) => (kept ? [] : [promise]));
}

const scenesOf = (changes, kernels = kernelTypes.map((type) => ({ type }))) =>
  kernels.flatMap((kernel) => combinations.map((combination) => ({ ...combination, kernel, ...changes })));

const faultsIn = (scenes) =>
  scenes
    .filter(exists)
    .flatMap((scene) => brokenPromises(scene).map((promise) => `${promise}: ${JSON.stringify(scene)}`));

describe("each kernel with each form, solver, loss and offset", { timeout: 60_000 }, () => {
  test.each(Object.entries(samples))("keeps its promises on %s", (_, sample) => {
    expect(faultsIn(scenesOf(sample))).toEqual([]);
  });

  test("is refused by name where it does not exist", () => {
    for (const scene of scenesOf(samples["one class"]).filter((scene) => !exists(scene))) {
      expect(() => fit(scene)).toThrow(SceneError);
      expect(() => fit(scene)).toThrow(/^(offset|kernel|solver\.method)/);
    }
  });

  test("keeps its promises on a population", () => {
    const scenes = scenesOf({ data: { population: "blobs", n: 10 } }, [{ type: "linear" }]);
    expect(faultsIn(scenes.filter(({ loss }) => loss === "hinge"))).toEqual([]);
  });

  test("keeps its promises at extreme widths, degrees, penalties and radii", () => {
    const kernels = [
      { type: "gaussian", sigma: 1e-3 },
      { type: "gaussian", sigma: 1e3 },
      { type: "polynomial", degree: 10, coef0: 0 },
    ];
    const scenes = scenesOf(samples["overlapping classes"], kernels).flatMap((scene) =>
      [
        { lambda: 1e-20, radius: 1e12 },
        { lambda: 1e12, radius: 1e-12 },
      ].map((numbers) => ({ ...scene, problem: { ...scene.problem, ...numbers } })),
    );
    expect(faultsIn(scenes)).toEqual([]);
  });
});

test("a hard margin that the solver could not find gets no bound", () => {
  const kernel = { type: "gaussian", sigma: 1e3 } as const;
  const model = fit({ data: { points: mixed }, kernel, problem: { form: "hard" } });
  expect(model).toMatchObject({ status: "not-converged", trainingError: null });
  expect(assess(model)).toMatchObject({
    radius: null,
    complexity: null,
    marginBound: null,
    pacBayesBound: null,
  });
});
