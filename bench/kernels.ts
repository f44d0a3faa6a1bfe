import { fieldOf } from "../src/core/field.ts";
import { kernelTypes } from "../src/core/kernels/index.ts";
import { fit } from "../src/index.ts";
import { drag } from "./drag.ts";
import { figure, time, type Row } from "./measure.ts";
import { exact, problemOf, workload } from "./workload.ts";

/** Every kernel at its defaults: what one frame of a drag costs, and the fine picture after it. */
export function* kernelRows(): Iterable<Row> {
  const { points } = workload(2000, 1);
  for (const type of kernelTypes) {
    const scene = { data: { points }, kernel: { type }, offset: "penalised" } as const;
    const problem = problemOf(scene);
    const sgd = drag(problem, fit(scene).scene.solver, 10);
    const f = { ...problem, ...sgd.solution };
    const [coarse, fine] = [64, 256].map((size) => figure(time(() => fieldOf(f, problem.box, size)).ms));
    yield {
      measure: `Re-solve in a drag, ${type} kernel, n = 2,000`,
      measured: `SGD ${figure(sgd.ms)} ms${problem.kernel.flaw ? "" : `, exact ${figure(drag(problem, exact, 100).ms)} ms`}`,
      detail: `drawing takes ${coarse} ms at 64² cells and ${fine} ms at 256²`,
    };
  }
}
