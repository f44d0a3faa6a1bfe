// oxlint-disable import/default -- Vite makes a constructor of each `?worker` import.
import AnalysisWorker from "./analysis.worker.ts?worker";
import SolverWorker from "./solver.worker.ts?worker";

export const spawnSolver = (): Worker => new SolverWorker({ name: "solver" });
export const spawnAnalyst = (): Worker => new AnalysisWorker({ name: "analysis" });
