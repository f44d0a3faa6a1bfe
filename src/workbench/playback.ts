import type { Snapshot } from "../scene/view.ts";
import type { Store } from "./state.ts";

/** The step asked for and the length of the run; null under the exact solver. */
export function runOf({ scene, view }: Snapshot): { step: number; steps: number } | null {
  if (scene.solver.method !== "sgd") return null;
  const { steps } = scene.solver;
  return { step: Math.min(view.step ?? steps, steps), steps };
}

/** Steps a second: slow enough to follow at first, then in proportion to t, since that is how fast the picture changes. */
const pace = (step: number) => Math.max(2.5, 0.55 * step);

export function createPlayback({ getState, setState }: Store, switchToSgd: () => void) {
  let animation = 0;

  function show(step: number): void {
    const state = getState();
    const run = runOf(state);
    if (run)
      setState({ view: { ...state.view, step: step >= run.steps ? null : Math.max(1, Math.round(step)) } });
  }

  const pause = () => setState({ playing: false });

  function seek(step: number): void {
    pause();
    show(step);
  }

  return {
    pause,
    seek,

    /** Forward from the end of the run starts again at step 1. */
    stepBy: (count: number): void => {
      const run = runOf(getState());
      if (run) seek(count > 0 && run.step === run.steps ? 1 : run.step + count);
    },

    /** Replays from step 1, or goes on from a pause. Under the exact solver it moves to SGD first. */
    play: (): void => {
      if (!runOf(getState())) switchToSgd();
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
    },
  };
}
