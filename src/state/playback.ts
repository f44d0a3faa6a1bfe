import { defaultSgd } from "../scene/settings.ts";
import { change } from "./edits.ts";
import { getState, setState, type State } from "./store.ts";
import { setView } from "./view.ts";

/** The step asked for and the length of the run; null under the exact solver. */
export function runOf({
  scene,
  view,
}: Pick<State, "scene" | "view">): { step: number; steps: number } | null {
  if (scene.solver.method !== "sgd") return null;
  const { steps } = scene.solver;
  return { step: Math.min(view.step ?? steps, steps), steps };
}

function show(step: number): void {
  const run = runOf(getState());
  if (run) setView({ step: step >= run.steps ? null : Math.max(1, Math.round(step)) });
}

export function pause(): void {
  setState({ playing: false });
}

export function seek(step: number): void {
  pause();
  show(step);
}

/** Forward from the end of the run starts again at step 1. */
export function stepBy(count: number): void {
  const run = runOf(getState());
  if (run) seek(count > 0 && run.step === run.steps ? 1 : run.step + count);
}

/** Steps a second: slow enough to follow at first, then in proportion to t, since that is how fast the picture changes. */
const pace = (step: number) => Math.max(2.5, 0.55 * step);

let animation = 0;

/** Replays from step 1, or goes on from a pause. Under the exact solver it moves to SGD first. */
export function play(): void {
  if (!runOf(getState())) change({ solver: defaultSgd });
  const run = runOf(getState());
  if (!run) return;
  let position = run.step === run.steps ? 1 : run.step;
  let before = performance.now();
  show(position);
  setState({ playing: true });

  const tick = (now: number) => {
    const { playing, view, frame } = getState();
    if (!playing) return;
    if (view.step === null) return pause();
    // A slow solver sets the pace, so that the replay never runs ahead of its picture.
    const shown = frame?.step === view.step;
    position +=
      pace(position) * Math.min(0.1, Math.max(0, now - before) / 1000) * (shown || frame?.step ? 1 : 0);
    before = now;
    if (shown && Math.floor(position) > view.step) show(Math.floor(position));
    animation = requestAnimationFrame(tick);
  };
  cancelAnimationFrame(animation);
  animation = requestAnimationFrame(tick);
}
