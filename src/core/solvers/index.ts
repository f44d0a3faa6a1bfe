import { addScaled, Gram } from "../gram.ts";
import { losses } from "../losses/index.ts";
import type { Problem } from "../problem.ts";
import { Random } from "../random.ts";
import { classify } from "../sample.ts";
import type { Method, SgdMethod, Solution, SolveOptions, Solver } from "./types.ts";

function describe(problem: Problem, alpha: Float64Array, product: Float64Array, b = 0): Solution {
  const { n, labels } = problem.sample;
  const lambda = lambdaOf(problem);
  const values = product.map((value) => value + b);
  const mean = (term: (i: number) => number) =>
    alpha.reduce((sum, _, i) => sum + term(i) * (problem.weights?.[i] ?? 1 / n), 0);
  const square = Math.max(
    0,
    alpha.reduce((sum, a, i) => sum + a * product[i], 0),
  );
  const risk = mean((i) => losses[problem.loss].value(labels[i] * values[i]));
  const objective = risk + (lambda / 2) * square;
  const dual = lambda * (alpha.reduce((sum, a) => sum + Math.abs(a), 0) - square / 2);
  const { flaw } = problem.kernel;
  const known = n > 0 && !flaw;
  const oneClass = labels.every((label) => label === labels[0]);
  return {
    status: n === 0 ? "empty" : flaw ? "invalid-kernel" : oneClass ? "one-class" : "ok",
    message:
      n === 0 ? "There are no points yet." : flaw ? `${flaw}.` : oneClass ? "Add the other class." : null,
    alpha,
    offset: problem.offset === "penalised" ? alpha.reduce((sum, a) => sum + a, 0) : b,
    values,
    norm: known ? Math.sqrt(square) : null,
    objective: known ? objective : null,
    gap: known ? (problem.loss === "hinge" ? Math.max(0, objective - dual) : objective) : null,
    empiricalRisk: n > 0 ? risk : null,
    trainingError: n > 0 ? mean((i) => Number(classify(values[i]) !== labels[i])) : null,
    supportVectors: [...alpha.keys()].filter((i) => alpha[i] !== 0),
    lambda,
    ballInactive: false,
    witnesses: [],
    noBetterThanZero: false,
    sgd: null,
  };
}

const lambdaOf = ({ form }: Problem) => (form.form === "soft" ? form.lambda : NaN);

function sgd(problem: Problem, gram: Gram, { seed }: SgdMethod, steps: number): Solution {
  const { n, labels } = problem.sample;
  const lambda = lambdaOf(problem);
  const [beta, product, lag, last] = [0, 1, 2, 3].map(() => new Float64Array(n));
  const random = new Random(seed, "sgd");
  let [harmonic, drawn, margin, change] = [0, 0, 0, 0];
  for (let t = 1; t <= steps; t++) {
    harmonic += 1 / t;
    drawn = random.index(n);
    margin = (labels[drawn] * product[drawn]) / (lambda * t);
    change = -labels[drawn] * losses[problem.loss].slope(margin);
    if (change === 0) continue;
    beta[drawn] += change;
    lag[drawn] += change * harmonic;
    last[drawn] = t;
    addScaled(product, change, gram.column(drawn));
  }
  const alpha = beta.map((b, i) => (b * harmonic - lag[i]) / (lambda * steps));
  const iterate = beta.map((b, i) => (i === drawn ? b - change : b) / (lambda * steps));
  const dual = beta.map((b, i) => labels[i] * Math.min(Math.abs(b) / (lambda * steps), 1 / (lambda * n)));
  const floor = describe(problem, dual, gram.times(dual));
  const solution = describe(problem, alpha, gram.times(alpha));
  return {
    ...solution,
    gap: solution.objective && solution.objective - (floor.objective ?? 0) + (floor.gap ?? 0),
    supportVectors: [...last.keys()].filter((i) => last[i] > steps / 2),
    sgd: { step: steps, drawn, margin, change, iterate, beta },
  };
}

function exact(problem: Problem, gram: Gram, tolerance: number): Solution {
  const { n, labels } = problem.sample;
  const free = problem.offset === "free";
  const bound = Float64Array.from(
    labels,
    (y, i) => (y * (problem.weights?.[i] ?? 1 / n)) / lambdaOf(problem),
  );
  const alpha = new Float64Array(n);
  const residual = Float64Array.from(labels);
  const move = (i: number, step: number) => {
    alpha[i] += step;
    addScaled(residual, -step, gram.column(i));
  };
  let b = 0;
  for (let work = 0; work < 5e8; work += n) {
    let [up, down] = [-1, -1];
    for (let i = 0; i < n; i++) {
      if (alpha[i] < Math.max(0, bound[i]) && (up < 0 || residual[i] > residual[up])) up = i;
      if (alpha[i] > Math.min(0, bound[i]) && (down < 0 || residual[i] < residual[down])) down = i;
    }
    const [rise, fall] = [residual[up] ?? -Infinity, -(residual[down] ?? Infinity)];
    if (free) b = up < 0 || down < 0 ? labels[0] : (rise - fall) / 2;
    if ((free ? rise + fall : Math.max(rise, fall)) < tolerance / 10) break;
    const [above, below] = [Math.max(0, bound[up]) - alpha[up], alpha[down] - Math.min(0, bound[down])];
    if (free) {
      const curvature = gram.column(up)[up] + gram.column(down)[down] - 2 * gram.column(up)[down];
      const step = Math.min(above, below, (rise + fall) / Math.max(curvature, 1e-12));
      move(up, step);
      move(down, -step);
    } else if (rise > fall) move(up, Math.min(above, rise / gram.column(up)[up]));
    else move(down, -Math.min(below, fall / gram.column(down)[down]));
  }
  const solution = describe(problem, alpha, gram.times(alpha), b);
  if ((solution.gap ?? 0) <= tolerance * (solution.objective ?? 0) + 1e-12) return solution;
  return {
    ...solution,
    status: "not-converged",
    message: "The solver stopped before it reached the optimum.",
  };
}

export function solve(problem: Problem, method: Method, options: SolveOptions = {}): Solution {
  const none = new Float64Array();
  if (problem.sample.n === 0) return describe(problem, none, none);
  if (method.method === "sgd") return sgd(problem, new Gram(problem), method, options.step ?? method.steps);
  if (problem.form.form !== "soft" || problem.loss !== "hinge")
    throw new Error("The exact solver takes the soft form with the hinge loss.");
  return exact(problem, new Gram(problem), method.tolerance);
}

export function startSolver(problem: Problem, method: Method, options: SolveOptions = {}): Solver {
  const solution = solve(problem, method, options);
  return { done: true, progress: 1, advance() {}, solution: () => solution };
}
