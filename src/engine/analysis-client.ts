import type { Scene } from "../scene/types.ts";
import type * as analyses from "./analyses/index.ts";
import type { AnalysisSession } from "./analysis-session.ts";
import { GuardedWorker, WorkerLost } from "./guarded-worker.ts";
import { toWire } from "./wire.ts";

export type AnalysisName = keyof typeof analyses;
export type InputOf<Name extends AnalysisName> = Parameters<(typeof analyses)[Name]>[0];
export type OutputOf<Name extends AnalysisName> =
  ReturnType<(typeof analyses)[Name]> extends Generator<unknown, infer Result> | Promise<infer Result>
    ? Result
    : never;

export interface AnalysisListener {
  result(value: unknown, done: boolean): void;
  fail(cause: string): void;
}

interface Job {
  readonly id: number;
  readonly name: AnalysisName;
  readonly input: { readonly scene?: Scene };
  readonly listener: AnalysisListener;
  started: boolean;
  restarted: boolean;
}

/** Runs analyses in the second worker, which starts with the first of them. Jobs take turns, a slice each. */
export class AnalysisClient {
  private readonly worker: GuardedWorker<AnalysisSession>;
  /** In the order of their turns. */
  private readonly jobs = new Set<Job>();
  private nextId = 0;
  private running = false;

  constructor(spawn: () => Worker) {
    this.worker = new GuardedWorker(spawn);
  }

  /** Returns a function that cancels the job. */
  start(name: AnalysisName, input: object, listener: AnalysisListener): () => void {
    const job: Job = { id: this.nextId++, name, input, listener, started: false, restarted: false };
    this.jobs.add(job);
    if (!this.running) void this.run();
    return () => this.jobs.delete(job);
  }

  private async run(): Promise<void> {
    this.running = true;
    // A set visits what is added while it is iterated, so putting a job back gives it another turn.
    for (const job of this.jobs) {
      await this.takeTurn(job);
      if (this.jobs.delete(job)) this.jobs.add(job);
    }
    this.running = false;
  }

  private async takeTurn(job: Job): Promise<void> {
    const { scene, ...input } = job.input;
    const start = job.started ? null : { name: job.name, input, scene: scene && toWire(scene) };
    job.started = true;
    try {
      const { done, value } = await this.worker.call((worker) =>
        worker.pull(
          job.id,
          start,
          [...this.jobs].map(({ id }) => id),
        ),
      );
      if (!this.jobs.has(job)) return;
      if (done) this.jobs.delete(job);
      if (done || value !== undefined) job.listener.result(value, done);
    } catch (error) {
      const lost = error instanceof WorkerLost;
      if (lost) for (const other of this.jobs) other.started = false;
      if (lost && !job.restarted) job.restarted = true;
      else if (this.jobs.delete(job))
        job.listener.fail(error instanceof Error ? error.message : String(error));
    }
  }
}
