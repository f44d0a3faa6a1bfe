import { Accumulator } from "../../gram/accumulator.ts";
import { multiply } from "../../gram/product.ts";
import { addScaled, affine, dot, nonZeros } from "../../gram/vectors.ts";
import type { Task } from "../../task.ts";
import type { Instance } from "../instance.ts";
import { Cholesky } from "./cholesky.ts";

const mostIterations = 60;

function times(a: Float64Array, b: Float64Array): Float64Array {
  const product = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) product[i] = a[i] * b[i];
  return product;
}

/**
 * Newton's equation (λ + DK)Δ = −v. With R = √D and Δ = Ru it is symmetric: (λ + RKR)u = −v/R. Conjugate gradients
 * solve that, preconditioned by a few columns L of RKR's pivoted Cholesky factor, which hold its large eigenvalues,
 * and by the diagonal E of what they leave out.
 */
export class NewtonSystem {
  private readonly instance: Instance;
  private readonly lambda: number;
  /** The most columns to use. It doubles whenever convergence is slow, up to 32 MB of them. */
  private rank = 32;
  /** Those columns, end to end. */
  store = new Float64Array();

  constructor(instance: Instance, lambda: number) {
    this.instance = instance;
    this.lambda = lambda;
  }

  /** v ← v − Σ weights[k]·(column k). */
  private subtract(v: Float64Array, weights: Float64Array): Float64Array {
    const total = new Accumulator(v, this);
    weights.forEach((weight, k) => total.add(-weight, k * v.length));
    total.flush();
    return v;
  }

  /** Returns r ↦ λ(λ + E + LLᵀ)⁻¹r. With S = λ/(λ + E), Woodbury's identity makes it S(r − L(λ + LᵀSL)⁻¹LᵀSr). */
  private *preconditioner(roots: Float64Array): Task<(r: Float64Array) => Float64Array> {
    const { n, gram, work } = this.instance;
    const left = times(times(roots, roots), gram.diagonal);
    const columns: Float64Array[] = [];
    const inner = new Cholesky();
    if (this.store.length < n * this.rank) this.store = new Float64Array(n * this.rank);
    for (let first = 0; columns.length < this.rank;) {
      let pivot = 0;
      let trace = 0;
      for (let i = 0; i < n; i++) {
        trace += left[i];
        if (left[i] > left[pivot]) pivot = i;
      }
      first ||= left[pivot];
      if (trace < 0.1 * this.lambda || left[pivot] <= 1e-13 * first) break;
      const column = this.store.subarray(columns.length * n, (columns.length + 1) * n);
      gram.columnAt(gram.places.x1[pivot], gram.places.x2[pivot], column);
      for (let i = 0; i < n; i++) column[i] *= roots[i] * roots[pivot];
      this.subtract(
        column,
        Float64Array.from(columns, (other) => other[pivot]),
      );
      const scale = 1 / Math.sqrt(left[pivot]);
      for (let i = 0; i < n; i++) left[i] -= (column[i] *= scale) ** 2;
      columns.push(column);
      if (work.spend(n * (12 + 0.6 * columns.length))) yield;
    }
    const shrink = left.map((rest) => this.lambda / (this.lambda + Math.max(0, rest)));
    for (const [k, column] of columns.entries()) {
      const shrunk = times(shrink, column);
      const row = new Float64Array(k + 1).map((_, j) => dot(columns[j], shrunk));
      row[k] += this.lambda;
      inner.append(row, 1e-15 * this.lambda);
      if (work.spend(n * (3 + 0.9 * k))) yield;
    }
    return (r) => {
      const shrunk = times(shrink, r);
      const weights = new Float64Array(columns.length).map((_, k) => dot(columns[k], shrunk));
      inner.forward(weights);
      inner.backward(weights);
      work.spent += 1.5 * n * columns.length;
      return times(shrink, this.subtract(r.slice(), weights));
    };
  }

  /** A step Δ after which, to first order, the gradient's norm is at most `goal`. */
  *solve(alpha: Float64Array, v: Float64Array, curvatures: Float64Array, goal: number): Task<Float64Array> {
    const { instance, lambda } = this;
    const { n, gram, work } = instance;
    // Where the loss has no curvature to speak of, the equation is just λΔᵢ = −vᵢ.
    const roots = new Float64Array(n);
    const step = new Float64Array(n);
    for (let i = 0; i < n; i++) {
      if (curvatures[i] * gram.diagonal[i] > 1e-12 * lambda) roots[i] = Math.sqrt(curvatures[i]);
      else step[i] = v[i] === lambda * alpha[i] ? -alpha[i] : -v[i] / lambda;
    }
    const residual = affine(times(roots, (yield* multiply(gram, step, work)).values), -1);
    for (const i of nonZeros(roots)) residual[i] -= v[i] / roots[i];

    // The gradient left over is R·residual, whose norm is at most ‖residual‖·√trace(RKR).
    const enough = goal ** 2 / dot(times(roots, roots), gram.diagonal);
    const precondition = yield* this.preconditioner(roots);
    const started = work.spent;
    let search: Float64Array = new Float64Array(n);
    let iterations = 0;
    for (let energy = Infinity; iterations < mostIterations && !work.exhausted; iterations++) {
      if (iterations > 0 && dot(residual, residual) <= enough) break;
      const smoothed = precondition(residual);
      const next = dot(residual, smoothed);
      addScaled(smoothed, next / energy, search);
      search = smoothed;
      energy = next;
      const move = times(roots, search);
      const image = times(roots, (yield* multiply(gram, move, work)).values);
      addScaled(image, lambda, search);
      const length = energy / dot(search, image);
      if (!(length > 0 && length < Infinity)) break;
      addScaled(step, length, move);
      addScaled(residual, -length, image);
      if (work.spend(20 * n)) yield;
    }
    // More columns cost n·rank² to build, so they must stand to save more than that.
    const spent = work.spent - started;
    if (iterations > 8 && (iterations === mostIterations || spent > 6 * n * this.rank ** 2))
      this.rank = Math.min(2 * this.rank, 512, Math.floor(4e6 / n));
    return step;
  }
}
