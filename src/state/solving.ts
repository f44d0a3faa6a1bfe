import type { Optimum, Update } from "../engine/session.ts";
import { SolverClient, type Job } from "../engine/solver-client.ts";
import { spawnSolver } from "../engine/spawn.ts";
import { withSolution } from "../scene/fitted.ts";
import type { Scene } from "../scene/types.ts";
import { getState, setState, subscribe, type Frame } from "./store.ts";

/** Milliseconds that an out-of-date frame may stand before it is greyed. A drag replaces its frames sooner. */
const grace = 200;
let staleTimer: ReturnType<typeof setTimeout> | undefined;

const isCurrent = (job: Job) => job.scene === getState().scene && job.step === getState().view.step;

function expectFrame(): void {
  staleTimer ??= setTimeout(() => setState({ stale: true }), grace);
}

function nextFrame(job: Job, { solution, optimum }: Update, frame: Frame | null): Frame | null {
  const optimumFor = (scene: Scene): Optimum | null =>
    optimum ?? (frame?.scene === scene ? frame.optimum : null);
  if (solution)
    return { ...withSolution(job.scene, solution), step: job.step, optimum: optimumFor(job.scene) };
  return optimum && frame ? { ...frame, optimum } : frame;
}

function receive(job: Job, update: Update): void {
  const state = getState();
  if (update.solution) {
    clearTimeout(staleTimer);
    staleTimer = undefined;
    if (!isCurrent(job)) expectFrame();
  }
  const frame = nextFrame(job, update, state.frame);
  const solving = frame?.scene !== job.scene || frame.step !== job.step;
  const news = {
    frame,
    picture: update.picture ?? state.picture,
    pictureCount: state.pictureCount + (update.picture ? 1 : 0),
    progress: solving ? Math.floor(100 * update.progress) / 100 : null,
    stale: state.stale && !update.solution,
    settled: update.settled && isCurrent(job),
    solverFault: null,
  };
  if (Object.entries(news).some(([key, value]) => state[key as keyof typeof news] !== value)) setState(news);
}

const client = new SolverClient(spawnSolver, {
  update: receive,
  fail: (solverFault) =>
    setState({ solverFault, frame: null, picture: null, progress: null, settled: false }),
});

/** From here on, every change of scene or step goes to the worker. */
export function startSolving(): void {
  const request = () => {
    const { scene, view, settled } = getState();
    expectFrame();
    client.request({ scene, step: view.step });
    if (settled) setState({ settled: false });
  };
  subscribe((state, before) => {
    if (state.scene !== before.scene || state.view.step !== before.view.step) request();
  });
  request();
}

export function retrySolver(): void {
  setState({ solverFault: null });
  client.retry();
}
