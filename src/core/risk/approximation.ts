import { mapBox, unitSquare, type Label, type Point } from "../geometry.ts";
import { losses } from "../losses/index.ts";
import { recent, shared } from "../memo.ts";
import type { Population } from "../populations/index.ts";
import { kMaxOf, type Problem } from "../problem.ts";
import { toSample } from "../sample.ts";
import { SolverChain } from "../solvers/index.ts";
import type { Solution } from "../solvers/types.ts";
import type { Masses } from "./masses.ts";
import { within, type Task } from "../task.ts";
import { inTheoremSpace } from "./theorem.ts";
import { leastRisk, massesOf, surrogateRisk, valuesAtPlaces, valuesOnMasses } from "./truth.ts";

/** What A(B) depends on besides the population. */
type Space = Pick<Problem, "box" | "kernel" | "offset" | "loss">;

const mostCells = 900;
const mostPathPoints = 40;
/** λ falls by this factor from one point of the path to the next. */
const lambdaRatio = 2;
const slicesPerSolve = 250;
const radiiBetweenPoints = 4;

/** The population discretised as weighted points: for each cell and label that matters, the centre of its mass. */
function discretise(masses: Masses, size = 48): { point: Point; weight: number }[] {
  const cellOf = (place: number) => Math.min(size - 1, Math.floor(((place + 1) * size) / 2));
  const found = ([1, -1] as Label[]).flatMap((label) => {
    const cells = Array.from({ length: size * size }, () => ({ x: 0, y: 0, weight: 0 }));
    (label > 0 ? masses.positive : masses.negative).forEach((mass, i) => {
      const cell = cells[cellOf(masses.y[i]) * size + cellOf(masses.x[i])];
      cell.x += mass * masses.x[i];
      cell.y += mass * masses.y[i];
      cell.weight += mass;
    });
    return cells
      .filter(({ weight }) => weight > 1e-5)
      .map(({ x, y, weight }) => ({ point: [x / weight, y / weight, label] as const, weight }));
  });
  return found.length > mostCells ? discretise(masses, size - 4) : found;
}

/** A point of the regularisation path: the best function for the discretised population at one penalty. */
interface PathPoint {
  readonly solution: Solution;
  readonly norm: number;
  /** Its values at the population's places. */
  readonly values: () => Task<Float64Array>;
  /** For the hinge, a line that the least R_φ over the ball of each radius stays above. */
  readonly lowerLine: (radius: number) => number;
}

interface Path {
  readonly masses: Masses;
  /** R_φ*. */
  readonly floor: number;
  /** Null past the end. Ask for them in order: each starts from the one before. */
  readonly point: (index: number) => Task<PathPoint | null>;
  /** The lower line for u = 1. It is exact while B√κ ≤ 1, where the first point's may be slack. */
  readonly firstLine: (radius: number) => Task<number>;
}

function* pathOf(population: Population, space: Space): Task<Path> {
  const { box, kernel, offset, loss } = space;
  const masses = yield* massesOf(population, "coarse");
  // On the same grid as the candidates, so that most of the grid's error cancels.
  const floor = leastRisk(masses, losses[loss].leastRisk);
  const cells = discretise(masses);
  const total = cells.reduce((sum, { weight }) => sum + weight, 0);
  const weights = Float64Array.from(cells, ({ weight }) => weight / total);
  const sample = toSample(
    cells.map(({ point }) => point),
    mapBox(unitSquare, box),
  );
  const chain = new SolverChain();

  function* solveAt(index: number): Task<PathPoint | null> {
    const lambda = (kMaxOf(space) ?? 1) / lambdaRatio ** (index + 2);
    if (index >= mostPathPoints || lambda < 1e-7 * Math.min(1, kMaxOf(space) ?? 1)) return null;
    const solution = yield* within(
      slicesPerSolve,
      chain.solve(
        { box, kernel, offset, loss, sample, weights, form: { form: "soft", lambda } },
        { method: "exact", tolerance: 1e-3 },
      ),
    );
    if (!solution || solution.norm === null) return null;
    const g = { kernel, sample, alpha: solution.alpha, offset: solution.offset };
    const { norm } = solution;
    const dualMass = solution.alpha.reduce((sum, alpha) => sum + Math.abs(alpha), 0);
    // With u = λ|α|/weight in [0, 1], the hinge is at least u(1 − m): so R_φ ≥ E u − B‖E[uY·K(X, ·)]‖.
    const lowerLine = (radius: number) => total * lambda * (dualMass - radius * norm);
    return { solution, norm, values: shared(valuesOnMasses(g, box, masses)), lowerLine };
  }
  function* firstLine(radius: number): Task<number> {
    const alpha = weights.map((weight, i) => weight * sample.labels[i]);
    const shift = offset === "none" ? 0 : alpha.reduce((sum, value) => sum + value, 0);
    const values = yield* valuesAtPlaces({ kernel, sample, alpha, offset: shift }, sample.x1, sample.x2);
    const square = values.reduce((sum, value, i) => sum + alpha[i] * value, 0);
    return total * (1 - radius * Math.sqrt(Math.max(0, square)));
  }
  const points: (() => Task<PathPoint | null>)[] = [];
  return { masses, floor, firstLine, point: (index) => (points[index] ??= shared(solveAt(index)))() };
}

/** The values of the function of norm B that lies between two points of the path. */
function* blend(inner: PathPoint, outer: PathPoint, radius: number): Task<Float64Array> {
  const share = (radius - inner.norm) / (outer.norm - inner.norm);
  const product = inner.solution.alpha.reduce((sum, alpha, i) => sum + alpha * outer.solution.values[i], 0);
  const [a, b] = [(1 - share) * inner.norm, share * outer.norm];
  const scale = radius / Math.sqrt(a * a + b * b + 2 * share * (1 - share) * product);
  const [low, high] = [yield* inner.values(), yield* outer.values()];
  return low.map((value, i) => scale * ((1 - share) * value + share * high[i]));
}

function* scaled(point: PathPoint, factor: number): Task<Float64Array> {
  return (yield* point.values()).map((value) => factor * value);
}

const paths = recent<() => Task<Path>>(3);

/** The points of the path inside the ball, and the first one outside. The path is kept, so that another B costs little. */
function* followPathTo(
  population: Population,
  problem: Space,
  radius: number,
): Task<{ path: Path; inside: PathPoint[]; outer: PathPoint | null }> {
  const space = inTheoremSpace(problem);
  const { box, kernel, offset, loss } = space;
  const path = yield* paths([population, box, kernel.spec, offset, loss], () =>
    shared(pathOf(population, space)),
  )();
  const inside: PathPoint[] = [];
  let outer = yield* path.point(0);
  while (outer && outer.norm <= radius) outer = yield* path.point(inside.push(outer));
  return { path, inside, outer };
}

/** The hinge's A(B) from below, to within the error of discretising: the highest of the path's lines. */
export function* approximationErrorFromBelow(
  population: Population,
  problem: Space,
  radius: number,
): Task<number | null> {
  if (problem.loss !== "hinge") return null;
  const { path, inside, outer } = yield* followPathTo(population, problem, radius);
  const points = outer ? [...inside, outer] : inside;
  const lines = [yield* path.firstLine(radius), ...points.map(({ lowerLine }) => lowerLine(radius))];
  return Math.max(0, Math.max(...lines) - path.floor);
}

/**
 * A(B) from above: the excess φ-risk of the best function of the ball that we can find. The candidates come from
 * solving the population's own problem at falling penalties.
 */
export function* approximationErrorOf(population: Population, problem: Space, radius: number): Task<number> {
  const { path, inside, outer } = yield* followPathTo(population, problem, radius);
  const inner = inside.at(-1);

  let best = Infinity;
  const consider = (values: Float64Array) => {
    // A function of norm 0 cannot be rescaled, and the hinge would score the resulting NaN as no loss at all.
    if (!values.every(Number.isFinite)) return;
    const risk = surrogateRisk(path.masses, values, losses[problem.loss]);
    if (risk < best) best = risk;
  };
  consider(new Float64Array(path.masses.x.length));
  function* considerAt(norm: number, lower: PathPoint | undefined, upper: PathPoint): Task<void> {
    consider(yield* scaled(upper, norm / upper.norm));
    if (lower && lower.norm < upper.norm) consider(yield* blend(lower, upper, norm));
  }
  if (outer) yield* considerAt(radius, inner, outer);
  if (inner) {
    // Past the end of the path, scaling its last function up may still help.
    const most = outer ? 1 : Math.min(64, radius / inner.norm);
    for (let factor = 1; factor <= most; factor *= 2) consider(yield* scaled(inner, factor));
  }
  // A small λ can overfit the cells. A smaller ball's function may then do better, unless it is worse even on them.
  for (let index = inside.length - 1; index > 0; index--) {
    const [lower, upper] = [inside[index - 1], inside[index]];
    if ((upper.solution.empiricalRisk ?? 0) >= best) break;
    for (let part = 0; part < radiiBetweenPoints; part++)
      yield* considerAt(lower.norm + ((upper.norm - lower.norm) * part) / radiiBetweenPoints, lower, upper);
  }
  return Math.max(0, best - path.floor);
}
