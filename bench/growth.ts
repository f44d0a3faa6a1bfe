import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { valuesAt } from "../src/core/expansion.ts";
import { classify, subsample } from "../src/core/sample.ts";
import { startSolver } from "../src/core/solvers/index.ts";
import { parseScene } from "../src/scene/parse.ts";
import type { SceneInput } from "../src/scene/types.ts";
import { atMost, confirm, count, figure, now, type Row } from "./measure.ts";
import { costs, problemOf, sceneOf, workload } from "./workload.ts";

const methods = ["exact", "sgd"] as const;

/** One `fit` by the built library in a new process: its time, compilation included, and that process's peak memory. */
function firstFit(scene: SceneInput): { ms: number; megabytes: number } {
  const script = fileURLToPath(new URL("first-fit.js", import.meta.url));
  const result = JSON.parse(
    execFileSync(process.execPath, [script], { input: JSON.stringify(scene), encoding: "utf8" }),
  );
  confirm(result.status === "ok", "the fit converged");
  return result;
}

export function* growthRows(): Iterable<Row> {
  for (const n of [500, 2000, 5000, 20_000, 50_000]) {
    for (const method of methods) {
      const runs = costs.map((cost) => firstFit(sceneOf(workload(n, cost), method)));
      yield {
        measure: `First \`fit\` of a new process, ${method}, n = ${count(n)}, C = ${costs.join(" and ")}`,
        measured: runs.map(({ ms }) => `${figure(ms)} ms`).join(" and "),
        detail: `peak memory ${runs.map(({ megabytes }) => `${figure(megabytes)} MB`).join(" and ")}`,
      };
    }
  }
}

/** The solver's time until its preview classifies four points in five correctly, and the longest slice on the way. */
function firstBoundary(scene: SceneInput): { ms: number; slice: number } {
  const problem = problemOf(scene);
  const probes = subsample(problem.sample, [...Array(200).keys()]);
  const solver = startSolver(problem, parseScene(scene).solver);
  let [ms, slice] = [0, 0];
  for (let slices = 1; !solver.done; slices++) {
    const start = now();
    solver.advance();
    const taken = now() - start;
    slice = Math.max(slice, taken);
    ms += taken;
    if (slices % 10 > 0) continue;
    const values = valuesAt({ ...problem, ...solver.solution() }, probes);
    if (values.filter((value, i) => classify(value) === probes.labels[i]).length >= 0.8 * probes.n) break;
  }
  return { ms, slice };
}

export function* largeRows(): Iterable<Row> {
  const job = workload(50_000, 1);
  for (const method of methods) {
    const scene = sceneOf(job, method);
    const peaks = costs.map((cost) => firstFit(sceneOf({ ...job, cost }, method)).megabytes);
    yield atMost(
      `Memory, 50,000 points, ${method}`,
      Math.max(...peaks),
      "MB",
      [300, 150],
      `the whole process at its peak, for the worse of C = ${costs.join(" and ")}`,
    );
    // The Laplacian stands for the kernels that have no feature map.
    for (const kernel of [scene.kernel!, { type: "laplacian" } as const]) {
      const { ms, slice } = firstBoundary({ ...scene, kernel });
      yield atMost(
        `First boundary, 50,000 points, ${kernel.type}, ${method}`,
        ms,
        "ms",
        [1000, 1000],
        `longest slice ${figure(slice)} ms`,
      );
    }
  }
}
