import "../core/kernels/typed/install.ts";
import type { Task } from "../core/task.ts";
import * as analyses from "./analyses/index.ts";
import { runSlice } from "./slices.ts";
import { fromWire, type WireScene } from "./wire.ts";

export interface Start {
  readonly name: keyof typeof analyses;
  readonly input: object;
  readonly scene?: WireScene;
}

const sliceMilliseconds = 20;
const byName = analyses as Record<Start["name"], (input: never) => Task<unknown, unknown> | Promise<unknown>>;

/** The worker's side. */
export class AnalysisSession {
  private readonly tasks = new Map<number, Task<unknown, unknown>>();

  /** Gives one job a slice, and forgets the jobs that are no longer wanted. */
  async pull(id: number, start: Start | null, wanted: number[]) {
    const { tasks } = this;
    for (const other of tasks.keys()) if (!wanted.includes(other)) tasks.delete(other);
    if (start) {
      const work = byName[start.name]({
        ...start.input,
        ...(start.scene && { scene: fromWire(start.scene) }),
      } as never);
      if (work instanceof Promise) return { done: true, value: await work };
      tasks.set(id, work);
    }
    const slice = runSlice(tasks.get(id)!, sliceMilliseconds);
    if (slice.done) tasks.delete(id);
    return slice;
  }
}
