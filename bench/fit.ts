import { fit } from "../src/index.ts";
import { confirm, figure, speedUp, time, type Row } from "./measure.ts";
import { objectiveOf, toleranceNote, trainNative, trainWasm } from "./peers.ts";
import { costs, sceneOf, workload, type Workload } from "./workload.ts";

function race(job: Workload, targets: [number, number]): Row {
  const scene = sceneOf(job);
  const { ms, result: model } = time(() => fit(scene));
  confirm(model.status === "ok", `the solve converged at ${job.title}`);
  const wasm = trainWasm(job);
  const native = trainNative(job);
  const differences = [wasm.svm.serializeModel(), ...(native ? [native.model] : [])].map((theirs) =>
    Math.abs(objectiveOf(theirs, job) / model.objective! - 1),
  );
  wasm.svm.free();
  const difference = Math.max(...differences);
  confirm(difference < 0.01, `the objectives agree at ${job.title}`);
  const nativeNote = native ? `${figure(native.ms)} ms (${figure(native.ms / ms)}×)` : "not installed";
  const note = `${toleranceNote}; svm-train ${nativeNote}; objectives within ${difference.toExponential(0)}`;
  return speedUp(`Exact \`fit\` against libsvm-js, ${job.title}`, ms, wasm.ms, targets, note);
}

export function* fitRows(): Iterable<Row> {
  // Both sides are timed once the engine has compiled them; the growth section times a first call.
  for (const cost of costs) race(workload(2000, cost), [0, 0]);
  for (const cost of costs) yield race(workload(1000, cost), [1.5, 3]);
  for (const n of [5000, 20_000]) for (const cost of costs) yield race(workload(n, cost), [3, 10]);
  for (const gamma of [100, 1000]) for (const cost of costs) yield race(workload(5000, cost, gamma), [1, 2]);
}
