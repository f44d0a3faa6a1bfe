import type { Product } from "../../gram/product.ts";
import { sum } from "../../gram/vectors.ts";
import { candidateOf, softObjective, type Instance } from "../instance.ts";
import type { Certified } from "./certified.ts";

/**
 * The duality gap P(f) − D(a), for aᵢ = yᵢαᵢ in [0, Cᵢ]. With uᵢ = aᵢ/Cᵢ and the slack sᵢ = 1 − mᵢ it is
 *
 *     Σ wᵢ·((sᵢ)₊ − uᵢsᵢ) − λbΣα,
 *
 * a sum of terms that are never negative, so nothing cancels. Each takes the worst slack that rounding allows.
 */
export function certifyHinge(
  instance: Instance,
  lambda: number,
  costs: Float64Array,
  product: Product,
  b: number,
): Certified {
  const { n, labels, weights, gram } = instance;
  const { alpha, values, rounding } = product;
  let gap = lambda * (1 + Math.abs(b)) * (instance.freeOffset ? Math.abs(sum(alpha)) : 0);
  for (let i = 0; i < n; i++) {
    const slack = 1 - labels[i] * (values[i] + b);
    const error = rounding * gram.lengths[i];
    if (alpha[i] === 0) gap += weights[i] * Math.max(0, slack + error);
    else {
      const u = Math.abs(alpha[i]) / costs[i];
      gap += weights[i] * Math.max((1 - u) * (slack + error), u * (error - slack));
    }
  }
  const candidate = candidateOf(instance, product, b);
  const objective = softObjective(candidate, lambda);
  // The objective itself is known to half the error in R̂: the other half cancels against the norm's.
  return { ...candidate, lambda, costs, objective, gap: Math.min(objective, gap + candidate.riskError / 2) };
}
