// A line that a student proposes, judged on the problem that the solver is given.
import { spreadWeights, weightsFor } from "../class-weights.ts";
import type { Box, Place } from "../geometry.ts";
import { dot } from "../gram/vectors.ts";
import { losses } from "../losses/index.ts";
import type { Problem } from "../problem.ts";
import { threshold } from "../risk/numerics.ts";
import { classify, type Sample } from "../sample.ts";

/** f(x) = w₁x₁ + w₂x₂ + b. */
export type Line = readonly [w1: number, w2: number, b: number];

export interface Score {
  readonly mistakes: number;
  /** The geometric margin: the least yᵢf(xᵢ)/‖w‖, negative if a point is on the wrong side. Null when w = 0. */
  readonly margin: number | null;
  /** 2/‖w‖, the distance between f = −1 and f = 1. */
  readonly width: number | null;
  /** The form's objective; null if the line breaks one of its constraints. */
  readonly objective: number | null;
  readonly broken: "offset" | "margins" | "radius" | null;
}

/** A constraint counts as met to the three digits that a person types. */
const slack = 1e-3;

const valuesOf = ([w1, w2, b]: Line, { x1, x2 }: Sample) => x1.map((x, i) => w1 * x + w2 * x2[i] + b);
const marginsOf = (line: Line, sample: Sample) => valuesOf(line, sample).map((f, i) => sample.labels[i] * f);
const least = (values: Float64Array) => values.reduce((a, b) => Math.min(a, b), Infinity);
const meanOf = (values: Float64Array) => values.reduce((a, b) => a + b, 0) / values.length;
/** The mean over the points, each counted by its class's weight. */
function weightedMean(values: Float64Array, { form, sample: { labels } }: Problem): number {
  return dot(values, spreadWeights(weightsFor(form, labels), labels)) / values.length;
}
const times = ([w1, w2, b]: Line, factor: number): Line => [factor * w1, factor * w2, factor * b];
const squaredNorm = ([w1, w2, b]: Line, { offset }: Problem) =>
  w1 * w1 + w2 * w2 + (offset === "penalised" ? b * b : 0);

export function scoreOf(line: Line, problem: Problem): Score {
  const { sample, form, offset } = problem;
  const margins = marginsOf(line, sample);
  const slope = Math.hypot(line[0], line[1]);
  const squared = squaredNorm(line, problem);
  const risk = weightedMean(margins.map(losses[problem.loss].value), problem);
  const broken =
    offset === "none" && Math.abs(line[2]) > slack
      ? "offset"
      : form.form === "hard" && least(margins) < 1 - slack
        ? "margins"
        : form.form === "ball" && Math.sqrt(squared) > form.radius * (1 + slack)
          ? "radius"
          : null;
  const objective =
    form.form === "hard" ? squared / 2 : risk + (form.form === "soft" ? (form.lambda * squared) / 2 : 0);
  return {
    mistakes: valuesOf(line, sample).filter((f, i) => classify(f) !== sample.labels[i]).length,
    margin: slope > 0 ? least(margins) / slope : null,
    width: slope > 0 ? 2 / slope : null,
    objective: broken ? null : objective,
    broken,
  };
}

/**
 * The f that is 0 through two places. That leaves its sign and its steepness open, so they are the ones that suit the
 * problem best. `scaled` is false if no steepness does: a hard margin has a point on the wrong side, or f = 0 is better.
 */
export function lineThrough(
  [a1, a2]: Place,
  [b1, b2]: Place,
  problem: Problem,
): { line: Line; scaled: boolean } {
  const { sample, form } = problem;
  const length = Math.hypot(b1 - a1, b2 - a2);
  if (length === 0) return { line: [0, 0, 0], scaled: false };
  const across = times([b2 - a2, a1 - b1, b1 * a2 - a1 * b2], 1 / length);
  const distances = marginsOf(across, sample);
  const sign =
    Math.sign(form.form === "hard" ? meanOf(distances.map(Math.sign)) : weightedMean(distances, problem)) ||
    1;
  const [unit, margins] = [times(across, sign), distances.map((distance) => sign * distance)];
  const squared = squaredNorm(unit, problem);

  let steepness = 1 / least(margins);
  if (form.form !== "hard") {
    // The objective of t·f is convex in t, and at its least no more than at t = 0, where every loss is 1.
    const lambda = form.form === "soft" ? form.lambda : 0;
    const atZero = weightedMean(
      margins.map(() => 1),
      problem,
    );
    const most =
      form.form === "soft" ? Math.sqrt((2 * atZero) / (lambda * squared)) : form.radius / Math.sqrt(squared);
    const { slope } = losses[problem.loss];
    const rises = (t: number) =>
      weightedMean(
        margins.map((m) => m * slope(t * m)),
        problem,
      ) +
        lambda * t * squared >=
      0;
    steepness = rises(0) ? 0 : threshold(0, most, rises);
  }
  const scaled = steepness > 0 && steepness < Infinity;
  return { line: scaled ? times(unit, steepness) : unit, scaled };
}

/** The part of the line f = level that lies in a box; null if there is none. */
export function chordOf(
  [w1, w2, b]: Line,
  level: number,
  { xMin, xMax, yMin, yMax }: Box,
): [Place, Place] | null {
  const corners: Place[] = [
    [xMin, yMin],
    [xMax, yMin],
    [xMax, yMax],
    [xMin, yMax],
  ];
  const values = corners.map(([x, y]) => w1 * x + w2 * y + b - level);
  const crossings = corners.flatMap(([x, y], k): Place[] => {
    const [[toX, toY], next] = [corners[(k + 1) % 4], values[(k + 1) % 4]];
    const share = values[k] / (values[k] - next);
    return values[k] > 0 === next > 0 ? [] : [[x + share * (toX - x), y + share * (toY - y)]];
  });
  return crossings.length === 2 ? [crossings[0], crossings[1]] : null;
}

/** The same f in other coordinates, given the affine map that takes those to the line's own. */
export function restated([w1, w2, b]: Line, toOwn: (x: number, y: number) => Place): Line {
  const [origin, right, up] = [toOwn(0, 0), toOwn(1, 0), toOwn(0, 1)];
  return [w1 * (right[0] - origin[0]), w2 * (up[1] - origin[1]), w1 * origin[0] + w2 * origin[1] + b];
}
