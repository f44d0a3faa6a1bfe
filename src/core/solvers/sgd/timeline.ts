import type { Task } from "../../task.ts";
import { copyOf, takeSteps, type Setting, type State } from "./run.ts";

/** The numbers that all the checkpoints together may hold: 16 MB. */
export const checkpointRoom = 2e6;
/** The steps between checkpoints, until they are first thinned. */
export const firstSpacing = 16_384;

/** One run of SGD that can be wound to any step, either way, from the nearest state that it has kept. */
export class Timeline {
  /** The state at the step asked for, and at half of it. */
  now: State;
  halfway: State;
  /** Evenly spaced; when they fill their room, every other one goes. */
  private checkpoints: State[];
  private spacing = firstSpacing;
  private readonly mostCheckpoints: number;

  constructor(start: State) {
    this.checkpoints = [start];
    this.now = copyOf(start);
    this.halfway = copyOf(start);
    const size = 3 * start.beta.length + start.memory.length;
    this.mostCheckpoints = Math.max(2, Math.min(128, Math.floor(checkpointRoom / size)));
  }

  *windTo(setting: Setting, step: number): Task {
    const half = Math.floor(step / 2);
    if (this.latestUpTo(step).step <= half) {
      // The run passes the halfway step anyway.
      yield* this.wind(setting, "now", half);
    }
    yield* this.wind(setting, "halfway", half);
    yield* this.wind(setting, "now", step);
  }

  private latestUpTo(step: number): State {
    return [this.now, this.halfway, ...this.checkpoints]
      .filter((state) => state.step <= step)
      .reduce((latest, state) => (state.step > latest.step ? state : latest));
  }

  private *wind(setting: Setting, cursor: "now" | "halfway", step: number): Task {
    const start = this.latestUpTo(step);
    if (start.step !== this[cursor].step) this[cursor] = copyOf(start);
    const state = this[cursor];
    while (state.step < step) {
      const next = this.checkpoints.length * this.spacing;
      const pause = takeSteps(setting, state, Math.min(step, next));
      if (state.step === next) this.keep(state);
      if (pause) yield;
    }
  }

  private keep(state: State): void {
    if (this.checkpoints.push(copyOf(state)) <= this.mostCheckpoints) return;
    this.checkpoints = this.checkpoints.filter((_, k) => k % 2 === 0);
    this.spacing *= 2;
  }
}
