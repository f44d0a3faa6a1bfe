import type { Problem } from "../src/core/problem.ts";
import { solve, startSolver } from "../src/core/solvers/index.ts";
import type { Method, Solver } from "../src/core/solvers/types.ts";
import { confirm, now, speedUp, type Row } from "./measure.ts";
import { toleranceNote, trainWasm } from "./peers.ts";
import { costs, exact, problemOf, sceneOf, workload } from "./workload.ts";

/**
 * Drags the first point in a circle that crosses the boundary several times, re-solving at each frame. Returns the mean
 * time of a frame: a median would leave out the frames in which anything changes.
 */
export function drag(start: Problem, method: Method, frames: number) {
  let problem = start;
  let solver: Solver | undefined;
  let ms = 0;
  for (let frame = 0; frame <= frames; frame++) {
    const sample = { ...start.sample, x1: start.sample.x1.slice(), x2: start.sample.x2.slice() };
    sample.x1[0] = 0.4 * Math.cos(frame / 20);
    sample.x2[0] = 0.4 * Math.sin(frame / 20);
    problem = { ...start, sample };
    const before = now();
    solver = startSolver(problem, method, { previous: solver });
    while (!solver.done) solver.advance();
    if (frame > 0) ms += (now() - before) / frames;
    confirm(solver.solution().status !== "not-converged", "every frame of the drag converged");
  }
  return { ms, problem, solution: solver!.solution() };
}

export function* dragRows(): Iterable<Row> {
  for (const job of costs.map((cost) => workload(5000, cost))) {
    const { ms, problem, solution } = drag(problemOf(sceneOf(job)), exact, 500);
    const fresh = solve(problem, exact);
    confirm(
      Math.abs(solution.objective! / fresh.objective! - 1) < 1e-4,
      "a drag ends at the same optimum as a refit",
    );
    const peer = trainWasm(job);
    peer.svm.free();
    yield speedUp(
      `Re-solve in a drag against libsvm-js's refit, ${job.title}`,
      ms,
      peer.ms,
      [50, 150],
      toleranceNote,
    );
  }
}
