import "../kernels/typed/install.ts";
import { expect, test } from "vitest";
import { levelCurves } from "../contours.ts";
import { unitSquare } from "../geometry.ts";
import { kernelSpec } from "../kernels/index.ts";
import { gridOf } from "../picture.ts";
import { offsets } from "../problem.ts";
import { finish } from "../task.ts";
import { toSample } from "../sample.ts";
import { randomFit } from "./fixtures/random-fit.ts";
import {
  drawableFeatures,
  liftAlongWeights,
  liftOnFeatures,
  liftOnParaboloid,
  sideOf,
  spotOf,
  tiltedBoundary,
} from "./lift.ts";

const cases = offsets.flatMap((offset) =>
  [unitSquare, { xMin: 1, xMax: 4, yMin: -1, yMax: 0.5 }].map((box) => ({ offset, box })),
);
const trueHeight = ({ heights: [floor, top] }, spot) => floor + spot[2] * (top - floor);

test.each(cases)("On the paraboloid the cut is f itself ($offset, from $box.xMin)", ({ offset, box }) => {
  const { f, solution } = randomFit({ type: "paraboloid" }, offset, 9, 2, box);
  const lifted = liftOnParaboloid(f, box, levelCurves(gridOf(f, box, 129), 0), 0);
  solution.values.forEach((_, i) => {
    const spot = spotOf(lifted, i);
    expect(sideOf(lifted.cut, spot)).toBeCloseTo(solution.values[i], 8);
    expect(trueHeight(lifted, spot)).toBeCloseTo(f.sample.x1[i] ** 2 + f.sample.x2[i] ** 2, 10);
  });
  for (const spot of lifted.seam.flat()) expect(sideOf(lifted.cut, spot)).toBeCloseTo(0, 2);
});

test.each(cases)("Otherwise the height is ⟨w, ψ(x)⟩/‖w‖ ($offset, from $box.xMin)", ({ offset, box }) => {
  const { problem, solution } = randomFit(kernelSpec("gaussian"), offset, 9, 2, box);
  const lifted = finish(liftAlongWeights(problem, solution, []));
  solution.values.forEach((_, i) => {
    const spot = spotOf(lifted, i);
    const along = solution.values[i] - (offset === "free" ? solution.offset : 0);
    expect(trueHeight(lifted, spot)).toBeCloseTo(along / solution.norm, 10);
    expect(sideOf(lifted.cut, spot)).toBeCloseTo(solution.values[i], 10);
  });
});

test("Tilting the cut ‖x‖² = ¼ to ‖x‖² = ¼ + 0.6x₁ shifts its circle to (0.3, 0)", () => {
  const { kernel } = randomFit({ type: "paraboloid" }, "none", 2, 1).f;
  const f = {
    kernel,
    sample: toSample([
      [1, 0, 1],
      [-1, 0, 1],
    ]),
    alpha: Float64Array.of(0.5, 0.5),
    offset: -0.25,
  };
  const [circle] = tiltedBoundary(f, unitSquare, 0.6);
  for (let k = 0; k < circle.length; k += 2)
    expect(Math.hypot(2 * circle[k] - 1.3, 2 * circle[k + 1] - 1)).toBeCloseTo(Math.sqrt(0.34), 3);
});

test.each(cases)("In a typed map's space the cut is f too ($offset, from $box.xMin)", ({ offset, box }) => {
  for (const features of [
    ["x1^2", "x1 x2"],
    ["x1", "sin(x2)", "x1 x2 - 3"],
  ]) {
    const { f, solution } = randomFit({ type: "features", features, values: {} }, offset, 9, 2, box);
    const lifted = liftOnFeatures(f, drawableFeatures(f.kernel), box, levelCurves(gridOf(f, box, 129), 0));
    solution.values.forEach((value, i) =>
      expect(sideOf(lifted.cut, spotOf(lifted, i))).toBeCloseTo(value, 8),
    );
    for (const spot of lifted.seam.flat()) expect(sideOf(lifted.cut, spot)).toBeCloseTo(0, 2);
    const [low, high] = lifted.sides[0];
    const first = f.sample.x1[0] ** (features.length === 2 ? 2 : 1);
    expect(low + ((spotOf(lifted, 0)[0] + 1) / 2) * (high - low)).toBeCloseTo(first, 10);
  }
});
