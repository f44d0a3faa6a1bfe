import type { Problem } from "../src/core/problem.ts";
import { Random } from "../src/core/random.ts";
import { fit } from "../src/index.ts";
import { confirm, speedUp, time, type Row } from "./measure.ts";
import { costs, problemOf, sceneOf, workload } from "./workload.ts";

/** The algorithm as printed, on typed arrays and a Gram matrix computed once. */
function textbook(
  { sample: { n, x1, x2, labels }, kernel }: Problem,
  lambda: number,
  steps: number,
): Float64Array {
  const gram = Array.from(x1, (_, i) => x1.map((_x, j) => kernel.at(x1[i], x2[i], x1[j], x2[j])));
  const random = new Random(1, "sgd");
  const beta = new Float64Array(n);
  const total = new Float64Array(n);
  for (let t = 1; t <= steps; t++) {
    const i = random.index(n);
    const row = gram[i];
    const scale = 1 / (lambda * t);
    let value = 0;
    for (let j = 0; j < n; j++) {
      const alpha = beta[j] * scale;
      total[j] += alpha;
      value += alpha * row[j];
    }
    if (labels[i] * value < 1) beta[i] += labels[i];
  }
  return total.map((sum) => sum / steps);
}

export function* sgdRows(): Iterable<Row> {
  for (const job of [1000, 5000].flatMap((n) => costs.map((cost) => workload(n, cost)))) {
    const scene = sceneOf(job, "sgd");
    const problem = problemOf(scene);
    const ours = time(() => fit(scene));
    const theirs = time(() => textbook(problem, 1 / (job.cost * job.points.length), 100_000));
    const same = theirs.result.every((alpha, i) => Math.abs(alpha - ours.result.alpha[i]) < 1e-8 * job.cost);
    confirm(same, `SGD gives the textbook's α at ${job.title}`);
    yield speedUp(`SGD against the textbook loop, ${job.title}`, ours.ms, theirs.ms, [8, 20]);
  }
}
