import { multiplyBy, normAtMost } from "../../gram/product.ts";
import type { Task } from "../../task.ts";
import type { Candidate } from "../instance.ts";
import type { Setting, State } from "./run.ts";

/**
 * A lower bound on P*, from any dual variables uᵢ in the range of −ℓ′, one for each point. With class weights wᵢ and
 * αᵢ = wᵢyᵢuᵢ/(λn) it is D = mean of −wᵢℓ*(−uᵢ), less (λ/2)αᵀKα. The conjugate term is u for the hinge, and an entropy
 * for the logistic loss.
 */
function* dualValue(
  { instance, lambda, classWeights, features }: Setting,
  dual: (i: number) => number,
): Task<number> {
  const { n, labels, loss, gram, work } = instance;
  const hinge = instance.problem.loss === "hinge";
  const steepest = loss.lipschitz(Infinity);
  const alpha = new Float64Array(n);
  let gain = 0;
  for (let i = 0; i < n; i++) {
    const u = Math.min(dual(i), steepest);
    alpha[i] = (classWeights[i] * labels[i] * u) / (lambda * n);
    gain += (classWeights[i] * (hinge ? u : loss.leastRisk(u / steepest))) / n;
  }
  const cost = (lambda / 2) * normAtMost(gram, yield* multiplyBy(features, gram, alpha, work)) ** 2;
  // Both conjugate terms are concave and 0 at 0, so shrinking every uᵢ by s keeps at least s of the gain.
  const s = gain < 2 * cost ? gain / (2 * cost) : 1;
  return s * gain - s * s * cost;
}

export const mostForTwoBounds = 2000;

/** The better of two lower bounds on P* that the run itself suggests. */
export function* lowerBound(setting: Setting, now: State, halfway: State, output: Candidate): Task<number> {
  const { n, labels, loss } = setting.instance;
  const { classWeights } = setting;
  const atOutput = (i: number) => -loss.slope(labels[i] * output.product.values[i]);
  const perVisit = (i: number) => {
    const visits = now.visits[i] - halfway.visits[i];
    return visits > 0 ? Math.abs(now.beta[i] - halfway.beta[i]) / (classWeights[i] * visits) : atOutput(i);
  };
  const perPass = (i: number) => (Math.abs(now.beta[i]) * n) / (classWeights[i] * now.step);
  // For a smooth loss, the slopes at the output give exactly the gap vᵀKv/(2λ).
  const second = setting.instance.problem.loss === "hinge" ? perPass : atOutput;
  const first = yield* dualValue(setting, perVisit);
  // After only a few passes over a large sample, β says too little to be worth another product.
  if (second === perPass && n > mostForTwoBounds && now.step < 10 * n) return first;
  return Math.max(first, yield* dualValue(setting, second));
}
