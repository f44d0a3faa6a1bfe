import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, time } from "./measure.ts";
import { exact, type Workload } from "./workload.ts";

interface Libsvm {
  train(samples: number[][], labels: number[]): void;
  predict(samples: number[][]): number[];
  serializeModel(): string;
  free(): void;
}

// Its loader would fetch() the WebAssembly file, which Node does not do for a path.
Object.assign(WebAssembly, { instantiateStreaming: undefined });
const Svm: new (options: object) => Libsvm = await createRequire(import.meta.url)("libsvm-js/wasm");

/** LIBSVM's tolerance limits the violation of the optimality conditions, and ours the relative duality gap. */
export const toleranceNote = `tolerance ${exact.tolerance.toExponential()} on both sides`;

/** P(f) for a model in LIBSVM's text format, computed without any of our code. */
export function objectiveOf(model: string, { points, gamma, cost }: Workload): number {
  const [head, body] = model.split("\nSV\n");
  const sign = Number(/^label (\S+)/m.exec(head)?.[1]);
  const rho = Number(/^rho (\S+)/m.exec(head)?.[1]);
  const vectors = body
    .trim()
    .split("\n")
    .map((line) =>
      line
        .trim()
        .split(" ")
        .map((field) => Number(field.split(":").at(-1))),
    );
  const sum = (x: number, y: number) =>
    vectors.reduce((total, v) => total + v[0] * Math.exp(-gamma * ((x - v[1]) ** 2 + (y - v[2]) ** 2)), 0);
  const loss = points.reduce(
    (total, [x, y, label]) => total + Math.max(0, 1 - label * sign * (sum(x, y) - rho)),
    0,
  );
  const square = vectors.reduce((total, v) => total + v[0] * sum(v[1], v[2]), 0);
  return (loss + square / (2 * cost)) / points.length;
}

/** Trains libsvm-js at our tolerance, with its default cache. The caller frees the model. */
export function trainWasm(job: Workload): { ms: number; svm: Libsvm } {
  const { svm, train } = prepareWasm(job);
  return { ms: time(train).ms, svm };
}

export function prepareWasm({ points, gamma, cost }: Workload): { svm: Libsvm; train: () => void } {
  const svm = new Svm({ gamma, cost, tolerance: exact.tolerance, quiet: true });
  const samples = points.map(([x, y]) => [x, y]);
  const labels = points.map((point) => point[2]);
  return { svm, train: () => svm.train(samples, labels) };
}

/** Trains with the native svm-train, reading and writing its files included; null where it is not installed. */
export function trainNative({ points, gamma, cost }: Workload): { ms: number; model: string } | null {
  const folder = mkdtempSync(join(tmpdir(), "kernelscope-bench-"));
  const [data, model] = [join(folder, "data"), join(folder, "model")];
  const options = ["-g", gamma, "-c", cost, "-e", exact.tolerance].map(String);
  try {
    writeFileSync(data, points.map(([x, y, label]) => `${label} 1:${x} 2:${y}\n`).join(""));
    const times = [];
    do {
      const start = performance.now();
      if (spawnSync("svm-train", ["-q", ...options, data, model]).status !== 0) return null;
      times.push(performance.now() - start);
    } while (times.length < 5 && times[0] < 500);
    return { ms: median(times), model: readFileSync(model, "utf8") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
