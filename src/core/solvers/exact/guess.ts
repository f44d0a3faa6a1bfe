import { sameKernel } from "../../gram/gram.ts";
import { afterMove, type Product } from "../../gram/product.ts";
import type { Kernel } from "../../kernels/index.ts";
import type { Problem } from "../../problem.ts";
import type { Sample } from "../../sample.ts";
import { zeroProduct, type Instance } from "../instance.ts";

/** Where a solve starts. A poor guess costs time, and never changes what is certified. */
export interface Guess {
  readonly alpha: Float64Array;
  /** What Kα is expected to be at the optimum. */
  readonly values: Float64Array;
  /** The penalty that it was made for; null for the hard form. */
  readonly lambda: number | null;
  /** The hinge's boxes Cᵢ = wᵢ/λ at that penalty. */
  readonly costs: Float64Array;
  /** A true product for this α or one near it, where one is at hand. */
  readonly product?: Product;
}

export function zeroGuess(n: number): Guess {
  const product = zeroProduct(n);
  return {
    alpha: product.alpha,
    values: product.values,
    lambda: null,
    costs: new Float64Array(n).fill(Infinity),
    product,
  };
}

/** For each point, its index in the earlier sample or −1, after points were moved, added or removed in place. */
function earlierIndices(before: Sample, after: Sample): Int32Array {
  const earlier = new Int32Array(after.n).fill(-1);
  for (let i = 0, j = 0; i < after.n && j < before.n;) {
    const surplus = after.n - i - (before.n - j);
    if (surplus === 0 || (after.x1[i] === before.x1[j] && after.x2[i] === before.x2[j])) earlier[i++] = j++;
    else if (surplus > 0) i++;
    else j++;
  }
  return earlier;
}

function similar(a: Kernel, b: Kernel): boolean {
  const near = (name: string) => Math.abs(a.values[name] - b.values[name]) <= 0.2 * Math.abs(a.values[name]);
  return a.definition === b.definition && Object.keys(a.values).every(near);
}

/** The solution of an earlier problem as a guess for this one; nothing when they have too little in common. */
export function warmStart(instance: Instance, before: Problem, guess: Guess): Guess | undefined {
  const { n, problem, gram, work } = instance;
  const { sample } = problem;
  if (
    before.offset !== problem.offset ||
    before.loss !== problem.loss ||
    !similar(before.kernel, problem.kernel)
  )
    return undefined;
  const sameGram = guess.product && sameKernel(before.kernel, problem.kernel);
  const product = sameGram ? afterMove(gram, before.sample, guess.product, work) : undefined;
  if (product) return { ...guess, product };

  const earlier = earlierIndices(before.sample, sample);
  const alpha = new Float64Array(n);
  const values = new Float64Array(n);
  const costs = new Float64Array(n);
  let unchanged = 0;
  for (let i = 0; i < n; i++) {
    const j = earlier[i];
    if (j < 0) continue;
    alpha[i] = guess.alpha[j];
    values[i] = guess.values[j];
    costs[i] = guess.costs[j];
    if (sample.x1[i] === before.sample.x1[j] && sample.x2[i] === before.sample.x2[j]) unchanged++;
  }
  return unchanged >= 0.8 * Math.max(n, before.sample.n)
    ? { alpha, values, costs, lambda: guess.lambda }
    : undefined;
}
