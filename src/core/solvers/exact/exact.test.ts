import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldOf } from "../../field.ts";
import { lossNames } from "../../losses/index.ts";
import { kMaxOf, offsets } from "../../problem.ts";
import { distance, moons, problemOf, recompute, run, validKernels } from "../fixtures/problems.ts";
import { solve, startSolver } from "../index.ts";

const exact = (tolerance = 1e-9) => ({ method: "exact", tolerance });

/** Checks the soft hinge's certificate from α alone: it is dual feasible, and P − D is within the gap. */
function expectCertified(problem, solution, tolerance) {
  const { sample, form, weights, offset } = problem;
  const { risk, square, values } = recompute(problem, solution);
  const { alpha } = solution;
  const shares = alpha.map(
    (a, i) => (a * sample.labels[i] * form.lambda) / (weights?.[i] ?? 1 / sample.n) || 0,
  );
  const mass = alpha.reduce((sum, a) => sum + Math.abs(a), 0);
  const primal = risk + (form.lambda / 2) * square;
  expect(solution.status).toBe("ok");
  expect(shares.every((share) => share >= 0 && share <= 1 + 1e-12)).toBe(true);
  expect(offset === "free" ? Math.abs(alpha.reduce((sum, a) => sum + a)) : 0).toBeLessThan(1e-12 * mass);
  expect(distance(values, solution.values)).toBeLessThan(1e-13 * mass);
  expect(primal - form.lambda * (mass - square / 2)).toBeLessThanOrEqual(solution.gap + 1e-13);
  expect(solution.gap).toBeLessThanOrEqual(tolerance * primal + 1e-12);
}

test.each(lossNames)(
  "the hard form's support vectors are the points with α ≠ 0 under the %s loss",
  (loss) => {
    const problem = problemOf(moons(60, 1, 0.03), { loss, form: { form: "hard" } });
    const { status, alpha, supportVectors } = solve(problem, exact());
    expect(status).toBe("ok");
    expect(supportVectors).toEqual([...alpha.keys()].filter((i) => alpha[i] !== 0));
    expect(supportVectors.length).toBeLessThan(30);
  },
);

describe.each(validKernels)("the exact solver with the %s kernel", (type) => {
  const scenes = fc.record({
    points: fc.tuple(fc.integer({ min: 2, max: 60 }), fc.nat()).map(([n, seed]) => moons(n, seed)),
    lambda: fc.integer({ min: -16, max: 0 }).map((power) => 10 ** (power / 4)),
    offset: fc.constantFrom(...offsets),
    loss: fc.constantFrom("hinge", ...lossNames),
  });
  const always = (check) => {
    const property = fc.property(scenes, ({ points, ...drawn }) => {
      const settings = { ...drawn, type, loss: drawn.offset === "free" ? "hinge" : drawn.loss };
      const problem = problemOf(points, settings);
      check({ points, settings, problem, solution: solve(problem, exact()) });
    });
    fc.assert(property, { seed: 3, numRuns: 20 });
  };

  test("reports the numbers of its own α, with a gap that is never negative or understated", () => {
    always(({ problem, solution, settings }) => {
      const { risk, square } = recompute(problem, solution);
      expect(solution.objective).toBeCloseTo(risk + (settings.lambda / 2) * square, 10);
      expect(solution.gap).toBeGreaterThanOrEqual(0);
      expect(solution.gap).toBeLessThanOrEqual(1e-9 * solution.objective + 1e-12);
      const rough = solve(problem, exact(0.3));
      expect(rough.objective - rough.gap).toBeLessThanOrEqual(solution.objective + 1e-14);
      if (settings.loss === "hinge" && solution.status === "ok") expectCertified(problem, solution, 1e-9);
    });
  });

  test("negates f when the labels are swapped", () => {
    always(({ points, settings, solution }) => {
      const swapped = solve(
        problemOf(
          points.map(([x, y, label]) => [x, y, -label]),
          settings,
        ),
        exact(),
      );
      expect(
        distance(
          swapped.values.map((value) => -value),
          solution.values,
        ),
      ).toBeLessThan(1e-5);
    });
  });

  test("does not mind the order of the points", () => {
    always(({ points, settings, solution }) => {
      const reversed = solve(problemOf(points.toReversed(), settings), exact());
      expect(distance(reversed.values.toReversed(), solution.values)).toBeLessThan(1e-5);
    });
  });

  test("returns f_λ for the ball of radius ‖f_λ‖", () => {
    always(({ problem, solution }) => {
      if (solution.norm < 1e-6) return;
      const ball = solve({ ...problem, form: { form: "ball", radius: solution.norm } }, exact());
      expect(ball.status).toBe(solution.status);
      expect(ball.norm).toBeLessThanOrEqual(solution.norm * (1 + 1e-12));
      expect(ball.objective - ball.gap).toBeLessThanOrEqual(solution.empiricalRisk + 1e-12);
      expect(distance(ball.values, solution.values)).toBeLessThan(1e-3);
    });
  });

  test("keeps |f| within ‖f‖√κ", () => {
    always(({ problem, solution }) => {
      const f = {
        ...problem,
        alpha: solution.alpha,
        offset: problem.offset === "free" ? 0 : solution.offset,
      };
      const largest = Math.max(...fieldOf(f, problem.box, 20).map(Math.abs));
      expect(largest).toBeLessThanOrEqual(solution.norm * Math.sqrt(kMaxOf(problem)) + 1e-9);
    });
  });

  test("gives a hard margin that holds, or witnesses that cannot be separated either", () => {
    always(({ points, settings }) => {
      const hard = { ...settings, form: { form: "hard" } };
      const problem = problemOf(points, hard);
      const solution = solve(problem, exact(1e-6));
      const separated = solution.objective !== null;
      const margins = recompute(problem, solution).values.map((value, i) => value * points[i][2]);
      const witnesses = problemOf(
        solution.witnesses.map((i) => points[i]),
        hard,
      );
      // The least margin exceeds 1 by the allowance for rounding, which the gap owns up to.
      const excess = Math.min(...margins) - (separated ? 1 : 0);
      expect(excess).toBeGreaterThanOrEqual(0);
      expect(excess).toBeLessThanOrEqual(
        1e-12 + (solution.objective ? (2 * solution.gap) / solution.objective : 0),
      );
      expect(solve(witnesses, exact(1e-6)).status === "not-separable").toBe(
        solution.status === "not-separable",
      );
    });
  });
});

describe("the exact solver", () => {
  test.each([
    [2500, { offset: "free", lambda: 4e-5 }],
    [1200, { values: { sigma: 0.03 }, offset: "free", lambda: 1e-3 }],
    [1200, { values: { sigma: 0.03 }, offset: "penalised", lambda: 1e-3 }],
    [1000, { type: "laplacian", lambda: 1e-4 }],
    [2000, { type: "polynomial", lambda: 1e-5 }],
  ])("certifies %i points with %o, in several slices", (n, settings) => {
    const problem = problemOf(moons(n), settings);
    const { solution, slices } = run(problem, exact(1e-6));
    expectCertified(problem, solution, 1e-6);
    expect(slices).toBeGreaterThan(1);
  });

  test("takes weights on coincident opposite points, down to 1e-300 and 0", () => {
    const cells = Array.from({ length: 24 * 24 }, (_, k) => [
      ((k % 24) - 11.5) / 12,
      (Math.floor(k / 24) - 11.5) / 12,
    ]);
    const points = cells.flatMap(([x, y]) => [
      [x, y, 1],
      [x, y, -1],
    ]);
    const masses = Float64Array.from(points, ([x, y, label]) =>
      Math.exp(-((x - 0.1 * label) ** 2 + y ** 2) / (x < 0.5 ? 0.05 : 0.001)),
    );
    const total = masses.reduce((sum, mass) => sum + mass);
    const weights = masses.map((mass) => mass / total);
    expect(weights).toContain(0);
    for (const offset of offsets) {
      const problem = problemOf(points, { weights, offset, lambda: 1e-4 });
      expectCertified(problem, solve(problem, exact(1e-6)), 1e-6);
    }
    for (const loss of lossNames)
      expect(solve(problemOf(points, { weights, loss }), exact(1e-6)).status).toBe("ok");
  });

  test.each(lossNames)("counts a weight of two as a repeated point under the %s loss", (loss) => {
    const points = moons(19);
    const weights = Float64Array.from(points, (_, i) => (i === 0 ? 0.1 : 0.05));
    const repeated = solve(problemOf([...points, points[0]], { loss }), exact());
    expect(
      distance(solve(problemOf(points, { loss, weights }), exact()).values, repeated.values),
    ).toBeLessThan(1e-6);
  });

  test.each([{ offset: "free" }, { offset: "penalised" }, { loss: "squared-hinge" }])(
    "follows edits to the answer of a fresh start with %o",
    (base) => {
      const points = moons(500);
      const ball = { form: "ball", radius: 5 };
      const edits = [
        { edited: points, change: {} },
        { edited: points.with(3, [0, 0, 1]), change: {} },
        { edited: points.with(3, [0, 0.02, -1]), change: {} },
        { edited: [...points, [0.5, 0.5, 1]], change: {} },
        { edited: points.filter((_, i) => i % 50 > 0), change: {} },
        { edited: points, change: { lambda: 0.001 } },
        { edited: points, change: { values: { sigma: 0.33 } } },
        { edited: points, change: { form: ball } },
        { edited: points.with(9, [0.2, 0, 1]), change: { form: ball } },
        { edited: points, change: { type: "linear", form: { form: "hard" } } },
        { edited: points, change: { type: "linear" } },
        { edited: [], change: {} },
        { edited: points.slice(0, 1), change: {} },
        { edited: points, change: {} },
      ];
      let previous;
      for (const { edited, change } of edits) {
        const problem = problemOf(edited, { ...base, ...change });
        const warm = run(problem, exact(), { previous });
        const fresh = solve(problem, exact());
        expect(warm.solution.status).toBe(fresh.status);
        expect(distance(warm.solution.values, fresh.values)).toBeLessThan(1e-5);
        expect(warm.solution.supportVectors).toEqual(fresh.supportVectors);
        previous = startSolver(problem, exact(), { previous: warm.solver });
      }
    },
  );

  test("stays certified through a long drag, at a fraction of the work", () => {
    const points = moons(2000);
    let last = run(problemOf(points, { offset: "free", lambda: 1e-5 }), exact(1e-6));
    const cold = last.slices;
    let [slices, problem] = [0, null];
    for (let frame = 0; frame < 150; frame++) {
      problem = problemOf(points.with(0, [0.4 * Math.cos(frame / 20), 0.4 * Math.sin(frame / 20), 1]), {
        offset: "free",
        lambda: 1e-5,
      });
      last = run(problem, exact(1e-6), { previous: last.solver });
      slices += last.slices / 150;
    }
    expectCertified(problem, last.solution, 1e-6);
    expect(slices).toBeLessThan(cold / 5);
  });

  test("previews a sensible boundary without a gap, early in a large solve", () => {
    const problem = problemOf(moons(50_000), { type: "laplacian" });
    const solver = startSolver(problem, exact(1e-6));
    for (let slice = 0; slice < 60; slice++) solver.advance();
    const { alpha, offset, gap } = solver.solution();
    expect([solver.done, gap]).toEqual([false, null]);
    expect(solver.progress).toBeGreaterThan(0);
    const [above] = fieldOf(
      { ...problem, alpha, offset },
      { xMin: -0.3, xMax: -0.2, yMin: 0.3, yMax: 0.4 },
      1,
    );
    const [below] = fieldOf(
      { ...problem, alpha, offset },
      { xMin: 0.2, xMax: 0.3, yMin: -0.4, yMax: -0.3 },
      1,
    );
    expect([above > 0.5, below < -0.5]).toEqual([true, true]);
  });

  test("weighs all points the same in a ball too small to reach the margin", () => {
    for (const radius of [1, 1e-12]) {
      const { alpha, norm, status, noBetterThanZero } = solve(
        problemOf(moons(50), { form: { form: "ball", radius } }),
        exact(),
      );
      expect([status, noBetterThanZero]).toEqual(["ok", false]);
      expect(norm / radius).toBeCloseTo(1, 8);
      expect(new Set(alpha.map(Math.abs)).size).toBe(1);
    }
  });

  test.each(lossNames)("says that a ball is inactive once the %s loss's norm saturates", (loss) => {
    const balls = [0.5, 75, 1e12].map((radius) =>
      solve(problemOf(moons(80), { type: "linear", loss, form: { form: "ball", radius } }), exact(1e-6)),
    );
    expect(balls.map(({ status, ballInactive }) => [status, ballInactive])).toEqual([
      ["ok", false],
      ["ok", true],
      ["ok", true],
    ]);
    expect(balls[2].norm).toBeCloseTo(balls[1].norm, 3);
  });

  test.each([
    { points: moons(80), type: "linear", offset: "penalised" },
    { points: moons(80), type: "linear", offset: "free" },
    { points: moons(40, 1, 0.03) },
    { points: moons(40, 1, 0.03), loss: "squared-hinge" },
    { points: moons(40, 1, 0.03), loss: "logistic" },
  ])("gives an inactive ball the same solution whatever came before (case %#)", ({ points, ...settings }) => {
    const ball = (radius) => problemOf(points, { ...settings, form: { form: "ball", radius } });
    const cold = solve(ball(1000), exact(1e-6));
    expect(cold.ballInactive).toBe(true);
    for (const away of [ball(0.5), ball(6), ball(1e6), problemOf(points, { ...settings, lambda: 1e-7 })]) {
      const previous = run(away, exact(1e-6)).solver;
      expect(solve(ball(1000), exact(1e-6), { previous })).toEqual(cold);
    }
  });

  test("does not call distinct points inseparable under a Gaussian kernel", () => {
    const solution = solve(
      problemOf(moons(150, 1, 0.4), { values: { sigma: 2 }, form: { form: "hard" } }),
      exact(1e-6),
    );
    expect(solution).toMatchObject({ status: "not-converged", objective: null, gap: null });
    expect(solution.failure.cause).toBe("no-separator");
    expect(solution.failure.widest).toBeGreaterThan(1e-8);
    expect(solution.failure.widest).toBeLessThan(1e-6);
    expect(solution.witnesses.length).toBeGreaterThan(1);
  });
});
