// oxlint-disable import/default -- Vite makes a constructor of each `?worker` import.
import AnalysisWorker from "./analysis.worker.ts?worker";
import SolverWorker from "./solver.worker.ts?worker";
import type { Spawn } from "./workers.ts";

export const spawn: Spawn = {
  solver: () => new SolverWorker({ name: "solver" }),
  analysis: () => new AnalysisWorker({ name: "analysis" }),
};
