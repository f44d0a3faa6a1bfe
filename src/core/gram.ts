import type { Problem } from "./problem.ts";

export class Gram {
  private readonly columns: (Float64Array | undefined)[] = [];
  private held = 0;
  readonly problem: Problem;

  constructor(problem: Problem) {
    this.problem = problem;
  }

  column(j: number): Float64Array {
    const known = this.columns[j];
    if (known) return known;
    const { sample, kernel, offset } = this.problem;
    const shift = offset === "penalised" ? 1 : 0;
    const column = sample.x1.map((x1, i) => kernel.at(sample.x1[j], sample.x2[j], x1, sample.x2[i]) + shift);
    if ((this.held += sample.n) < 8e6) this.columns[j] = column;
    return column;
  }

  times(alpha: Float64Array): Float64Array {
    const product = new Float64Array(alpha.length);
    alpha.forEach((weight, j) => weight !== 0 && addScaled(product, weight, this.column(j)));
    return product;
  }
}

export function addScaled(target: Float64Array, weight: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += weight * source[i];
}
