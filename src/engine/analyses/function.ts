import type { NodeGrid } from "../../core/contours.ts";
import { valueAt, valuesAt } from "../../core/expansion.ts";
import type { Place } from "../../core/geometry.ts";
import {
  perpendicularAt,
  roomiestPlace,
  spanOf,
  walkThrough,
  type Span,
} from "../../core/inspect/perpendicular.ts";
import { sectionOf, type Section } from "../../core/inspect/section.ts";
import { between, placeOf } from "../../core/inspect/space.ts";
import { gridInBands } from "../../core/picture.ts";
import type { Problem } from "../../core/problem.ts";
import type { Solution } from "../../core/solvers/types.ts";
import { withSolution } from "../../scene/fitted.ts";
import { resolveScene } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import type { Task } from "../../core/task.ts";

interface FitInput {
  readonly scene: Scene;
  readonly solution: Solution;
}

/** f and its bumps along a line, given in the kernel's coordinates. */
export function* functionSection(input: FitInput & Record<"x0" | "y0" | "x1" | "y1", number>): Task<Section> {
  const { scene, solution, x0, y0, x1, y1 } = input;
  return yield* sectionOf(resolveScene(scene).problem, solution, [
    [x0, y0],
    [x1, y1],
  ]);
}

/** The fit beside an f⊥ of norm 1, wherever the lens looks at them. Any multiple of f⊥ follows by addition. */
export interface Bending {
  readonly fitGrid: NodeGrid;
  readonly unitGrid: NodeGrid;
  readonly unitAtPoints: Float64Array;
  /** A walk through z (−1) and some points (their indices), and both functions at even steps along it. */
  readonly stops: readonly number[];
  readonly fitOnWalk: readonly number[];
  readonly unitOnWalk: readonly number[];
}

export type Perpendicular =
  | { readonly outcome: "too-many" }
  | { readonly outcome: "no-room"; readonly z: Place; readonly rank: number; readonly everywhere: boolean }
  | ({ readonly outcome: "built"; readonly z: Place } & Bending);

const gridSize = 113;
const stepsPerLeg = 24;

/** The last factorisation, which serves for as long as only z or the solution changes. */
let known: { readonly problem: Problem; readonly span: Span | null } | null = null;

function sameSpan(a: Problem, b: Problem): boolean {
  const settings = ({ kernel, offset, box, sample }: Problem) =>
    JSON.stringify([kernel.spec, offset, box, sample.n]);
  const { x1, x2 } = b.sample;
  return settings(a) === settings(b) && a.sample.x1.every((x, i) => x === x1[i] && a.sample.x2[i] === x2[i]);
}

/** f⊥ at z, in the kernel's coordinates; without one, at a place that has room. */
export function* perpendicularPart(
  input: FitInput & Record<"z1" | "z2", number | null>,
): Task<Perpendicular> {
  const { problem, f } = withSolution(input.scene, input.solution);
  if (!known || !sameSpan(known.problem, problem)) known = { problem, span: yield* spanOf(problem) };
  const { span } = known;
  if (!span) return { outcome: "too-many" };
  const z: Place = input.z1 === null || input.z2 === null ? roomiestPlace(span) : [input.z1, input.z2];
  const unit = perpendicularAt(span, z);
  if (!unit) {
    const everywhere = perpendicularAt(span, roomiestPlace(span)) === null;
    return { outcome: "no-room", z, rank: span.pivots.length, everywhere };
  }
  const stops = walkThrough(problem, z, 3);
  const places = stops.map((index) => (index < 0 ? z : placeOf(problem.sample, index)));
  const walk = places.flatMap((place, k) =>
    k === 0
      ? [place]
      : Array.from({ length: stepsPerLeg }, (_, step) =>
          between(places[k - 1], place, (step + 1) / stepsPerLeg),
        ),
  );
  return {
    outcome: "built",
    z,
    fitGrid: yield* gridInBands(f, problem.box, gridSize),
    unitGrid: yield* gridInBands(unit, problem.box, gridSize),
    unitAtPoints: valuesAt(unit, problem.sample),
    stops,
    fitOnWalk: walk.map((place) => valueAt(f, ...place)),
    unitOnWalk: walk.map((place) => valueAt(unit, ...place)),
  };
}
