import { cellCentres } from "../src/core/field.ts";
import { fit } from "../src/index.ts";
import { confirm, speedUp, time, type Row } from "./measure.ts";
import { trainWasm } from "./peers.ts";
import { costs, sceneOf, workload } from "./workload.ts";

export function* fieldRows(): Iterable<Row> {
  const centres = [...cellCentres(-1, 1, 256)];
  const grid = centres.flatMap((y) => centres.map((x) => [x, y]));
  for (const job of [1000, 5000].flatMap((n) => costs.map((cost) => workload(n, cost)))) {
    const model = fit(sceneOf(job));
    const { svm } = trainWasm(job);
    const ours = time(() => model.field(256));
    const theirs = time(() => svm.predict(grid));
    svm.free();
    const alike = theirs.result.filter((label, cell) => label === Math.sign(ours.result[cell])).length;
    confirm(alike > 0.995 * grid.length, `the predictions agree at ${job.title}`);
    yield speedUp(`\`field(256)\` against libsvm-js, ${job.title}`, ours.ms, theirs.ms, [25, 150]);
  }
}
