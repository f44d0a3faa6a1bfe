import { multiplyBy } from "../../gram/product.ts";
import { affine } from "../../gram/vectors.ts";
import type { Task } from "../../task.ts";
import { gapAllowed, type Instance } from "../instance.ts";
import { activeSet, Basis } from "./active-set.ts";
import type { Certified } from "./certified.ts";
import { certifyHinge } from "./hinge.ts";
import { Subproblem } from "./subproblem.ts";
import { optimalityOf } from "./working-set.ts";

/**
 * Follows the hinge's solution from one λ to the next by the active-set method alone. Scaling α with its box leaves
 * the same points inside their boxes, so the factorisation of their Gram matrix is kept all the way.
 */
export class PenaltyPath {
  private readonly instance: Instance;
  private readonly sub: Subproblem;
  private readonly basis: Basis;
  private last: Certified;

  constructor(instance: Instance, start: Certified) {
    const { alpha, values } = start.product;
    this.instance = instance;
    this.sub = new Subproblem(instance, [...alpha.keys()], start.costs, alpha, values);
    this.basis = new Basis(this.sub);
    this.last = start;
  }

  private moveBoxes(lambda: number, costs: Float64Array): void {
    const {
      sub,
      last,
      instance: { n, labels },
    } = this;
    const { alpha, values } = last.product;
    // If no box holds an α back, wider boxes change nothing.
    let scale = last.lambda / lambda;
    if (scale > 1 && alpha.every((value, i) => value === 0 || Math.abs(value) < last.costs[i])) scale = 1;
    for (let i = 0; i < n; i++) {
      const bound = labels[i] * costs[i];
      (labels[i] > 0 ? sub.upper : sub.lower)[i] = bound;
      const size = Math.abs(alpha[i]);
      sub.alpha[i] = size >= last.costs[i] || scale * size > costs[i] ? bound : scale * alpha[i];
      sub.residual[i] = labels[i] - scale * values[i];
      sub.move(i, 0);
    }
  }

  /** The certified solution at another λ; null if this method alone does not reach it, which ends the path. */
  *to(lambda: number, tolerance: number): Task<Certified | null> {
    const { instance, sub, basis } = this;
    const { n, gram, work, weights } = instance;
    const costs = affine(weights, 1 / lambda);
    this.moveBoxes(lambda, costs);
    if (!(yield* activeSet(sub, Math.min(tolerance, 1e-10), 10 * n ** 3, basis))) return null;
    const product = yield* multiplyBy(
      gram.features?.error === 0 ? gram.features : null,
      gram,
      sub.alpha.slice(),
      work,
    );
    const { b, violation } = optimalityOf(instance, costs, product.alpha, product.values);
    this.last = certifyHinge(instance, lambda, costs, product, b);
    const reached =
      this.last.gap <= gapAllowed(this.last.objective, tolerance) && violation <= Math.sqrt(tolerance);
    return reached ? this.last : null;
  }
}
