import type { Place } from "../geometry.ts";
import type { KernelFunction } from "../kernels/definition.ts";
import type { Problem } from "../problem.ts";
import type { Sample } from "../sample.ts";

export type Space = Pick<Problem, "kernel" | "offset">;

/** The kernel of the space in which ‖f‖ is measured: K + 1 with a penalised offset, and otherwise K. */
export function spaceKernel({ kernel, offset }: Space): KernelFunction {
  return offset === "penalised" ? (a1, a2, b1, b2) => kernel.at(a1, a2, b1, b2) + 1 : kernel.at;
}

/** The part of b that lies outside that space: all of a free offset, and nothing otherwise. */
export function outsideOffset({ offset }: Space, b: number): number {
  return offset === "free" ? b : 0;
}

export const placeOf = ({ x1, x2 }: Sample, index: number): Place => [x1[index], x2[index]];

/** The place a share of the way from one to another. */
export function between(from: Place, to: Place, share: number): Place {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/** ⟨f, K(x, ·)⟩ from the coefficients: the sum over j of αⱼ⟨K(xⱼ, ·), K(x, ·)⟩ = αⱼK(xⱼ, x). Largest terms first. */
export function reproduce(problem: Space & Pick<Problem, "sample">, alpha: Float64Array, x: Place) {
  const at = spaceKernel(problem);
  const { n, x1, x2 } = problem.sample;
  const terms: { index: number; similarity: number; product: number }[] = [];
  let total = 0;
  for (let index = 0; index < n; index++) {
    if (alpha[index] === 0) continue;
    const similarity = at(x1[index], x2[index], x[0], x[1]);
    terms.push({ index, similarity, product: alpha[index] * similarity });
    total += alpha[index] * similarity;
  }
  return { terms: terms.sort((a, b) => Math.abs(b.product) - Math.abs(a.product)), total };
}
