import { multiply, normAtMost, type Product } from "../../gram/product.ts";
import { addScaled, affine, dot, sum } from "../../gram/vectors.ts";
import type { Task } from "../../task.ts";
import { candidateOf, gapAllowed, softObjective, zeroProduct, type Instance } from "../instance.ts";
import type { Certified } from "./certified.ts";
import { NewtonSystem } from "./conjugate-gradients.ts";

/** P near f. Its gradient is Σ vᵢK(xᵢ, ·), and its Hessian is λ + Σ Dᵢ K(xᵢ, ·) ⊗ K(xᵢ, ·). */
interface Derivatives {
  /** vᵢ = λαᵢ + wᵢyᵢℓ′(mᵢ). */
  readonly v: Float64Array;
  /** Dᵢ = wᵢℓ″(mᵢ). */
  readonly curvatures: Float64Array;
  /** How far rounding in the margins can move the gradient. */
  readonly error: number;
  /** Some point beyond the margin still has an α, or one inside it has none. */
  readonly misplaced: boolean;
}

function derivativesAt(
  { n, labels, weights, loss, gram, work }: Instance,
  lambda: number,
  product: Product,
): Derivatives {
  const v = affine(product.alpha, lambda);
  const curvatures = new Float64Array(n);
  let error = 0;
  let misplaced = false;
  for (let i = 0; i < n; i++) {
    if (weights[i] === 0) continue;
    const margin = labels[i] * product.values[i];
    const slope = weights[i] * labels[i] * loss.slope(margin);
    v[i] += slope;
    curvatures[i] = weights[i] * loss.curvature(margin);
    error += curvatures[i] * product.rounding * gram.diagonal[i];
    misplaced ||= loss.sparse && (slope === 0) !== (product.alpha[i] === 0);
  }
  work.spent += 60 * n;
  return { v, curvatures, error, misplaced };
}

/** Halves the step until P does not rise by more than its rounding, and returns α there; null if that never happens. */
function* lineSearch(instance: Instance, result: Certified, direction: Product): Task<Float64Array | null> {
  const { product, lambda } = result;
  const noise = 2 * result.riskError + 1e-14 * result.objective;
  const slope = lambda * dot(direction.alpha, product.values);
  const bend = (lambda / 2) * Math.max(0, dot(direction.alpha, direction.values));
  for (let length = 1; length > 1e-12; length /= 2) {
    const values = product.values.slice();
    addScaled(values, length, direction.values);
    const { risk } = candidateOf(instance, { ...product, values });
    if (risk - result.risk + length * slope + length * length * bend <= noise) {
      const alpha = product.alpha.slice();
      addScaled(alpha, length, direction.alpha);
      return alpha;
    }
    if (instance.work.spend(0)) yield;
  }
  return null;
}

/**
 * Newton's method on P, for a smooth loss. P is λ-strongly convex, so P(f) − P* ≤ ‖∇P‖²/(2λ) = vᵀKv/(2λ). `review`
 * sees every iterate with that certificate.
 */
export function* newton(
  instance: Instance,
  lambda: number,
  start: Product,
  tolerance: number,
  review: (result: Certified) => void,
): Task {
  const { n, gram, work, loss } = instance;
  const costs = affine(instance.weights, 1 / lambda);
  const system = new NewtonSystem(instance, lambda);
  const helps = softObjective(candidateOf(instance, start), lambda) < loss.value(0) * sum(instance.weights);
  let product = helps ? start : zeroProduct(n);
  let leastGradient = Infinity;
  let leastObjective = Infinity;
  for (let steps = 0, stalls = 0, extras = 0; ; steps++) {
    const candidate = candidateOf(instance, product);
    const objective = softObjective(candidate, lambda);
    if (work.spend(0)) yield;
    const { v, curvatures, error, misplaced } = derivativesAt(instance, lambda, product);
    if (work.spend(0)) yield;
    const gradient = normAtMost(gram, yield* multiply(gram, v, work));
    const gap = Math.min(objective, (gradient + error) ** 2 / (2 * lambda) + candidate.riskError / 2);
    const result = { ...candidate, lambda, costs, objective, gap };
    review(result);

    // The gap is second order in f, so f itself is as accurate as the tolerance only a step or two later.
    const allowed = gapAllowed(objective, tolerance);
    const accurate = !misplaced && gradient ** 2 / (2 * lambda) <= tolerance * 1e-3 * objective;
    if (steps > 0 && gap <= allowed && (accurate || ++extras > 3)) return;
    const progress =
      gradient < leastGradient / 2 || objective < leastObjective * (1 - 1e-9) - candidate.riskError;
    stalls = progress ? 0 : stalls + 1;
    if (stalls > 3 || work.exhausted) return;
    leastGradient = Math.min(leastGradient, gradient);
    leastObjective = Math.min(leastObjective, objective);

    const direction = yield* system.solve(product.alpha, v, curvatures, 0.03 * gradient);
    const alpha = yield* lineSearch(instance, result, yield* multiply(gram, direction, work));
    if (!alpha) return;
    product = yield* multiply(gram, alpha, work);
  }
}
