import { describe, expect, test } from "vitest";
import cases from "../core/solvers/fixtures/cases.json";
import { fit } from "./fit.ts";

const exact = { method: "exact", tolerance: 1e-9 };
const solvable = cases.filter(({ expected }) => expected.status === "ok");

describe("the exact solver on the reference cases", () => {
  test.each(solvable)("matches case $name", ({ name, scene, probes, expected }) => {
    const model = fit({ ...scene, solver: exact });
    expect(model.status).toBe("ok");
    const accuracy = name.startsWith("29 ") ? 1e-4 : 1e-5;
    expect(Math.abs(model.objective / expected.objective - 1)).toBeLessThan(accuracy);
    // The references have ten digits.
    expect(model.objective - model.gap).toBeLessThanOrEqual(expected.objective * (1 + 1e-8));
    expect(Math.abs(model.norm / (expected.norm ?? model.norm) - 1)).toBeLessThan(1e-4);
    expected.decisions?.forEach((value, k) => {
      expect(Math.abs(model.decision(...probes[k]) - value)).toBeLessThan(
        0.01 * Math.max(1, Math.abs(value)),
      );
    });
    expect(model.supportVectors).toEqual(expect.arrayContaining(expected.inside ?? []));
    expect(model.supportVectors.filter((i) => expected.outside?.includes(i))).toEqual([]);
  });

  test.each(cases.filter((entry) => !solvable.includes(entry)))(
    "finds witnesses in case $name",
    ({ scene, expected }) => {
      const model = fit({ ...scene, solver: exact });
      expect(model).toMatchObject({
        status: expected.status,
        objective: null,
        gap: null,
        trainingError: null,
      });
      expect(model.witnesses.length).toBeLessThanOrEqual(5);
      const witnesses = model.witnesses.map((i) => model.points[i]);
      expect(fit({ ...scene, data: { points: witnesses } }).status).toBe("not-separable");
    },
  );
});

describe("SGD on the reference cases", () => {
  test.each(cases.slice(0, 7))(
    "is within 2% on case $name, with an honest gap under 5%",
    ({ scene, expected }) => {
      const { status, objective, gap } = fit(scene);
      expect(status).toBe("ok");
      expect(objective / expected.objective).toBeLessThan(1.02);
      expect(gap / objective).toBeLessThan(0.05);
      expect(gap).toBeGreaterThanOrEqual(objective - expected.objective - 1e-9);
    },
  );

  test("owns up to being far off at a tiny λ", () => {
    const { scene, expected } = cases[7];
    const { objective, gap } = fit(scene);
    expect(objective).toBeGreaterThan(5 * expected.objective);
    expect(gap).toBeGreaterThanOrEqual(objective - expected.objective);
  });
});
