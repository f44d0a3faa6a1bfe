import { wrap, type Remote } from "comlink";

/** The worker did not load, died or fell silent. An error thrown by the work itself is not one of these. */
export class WorkerLost extends Error {}

/** Milliseconds. Loading may need the network; after that, every call is a short slice. */
const patience = { loading: 20_000, call: 4000 };

/**
 * A comlink call never settles when its worker is gone, so each is raced against the worker's error event and a
 * watchdog. After a loss the next call starts a new worker.
 */
export class GuardedWorker<Api extends { ready(): boolean }> {
  private live: { worker: Worker; remote: Remote<Api> } | null = null;
  private losses = 0;
  private readonly spawn: () => Worker;

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  /** One call at a time. */
  async call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { worker, remote } = this.live ?? (await this.start());
    // A machine that is merely slow gets more time after each false alarm.
    return this.race(worker, ask(remote), patience.call * Math.min(4, 1 + this.losses));
  }

  private async start(): Promise<{ worker: Worker; remote: Remote<Api> }> {
    let worker: Worker;
    try {
      worker = this.spawn();
    } catch {
      throw new WorkerLost("this browser would not start a Web Worker");
    }
    const remote = wrap<Api>(worker);
    await this.race(worker, (remote as unknown as Remote<{ ready(): boolean }>).ready(), patience.loading);
    return (this.live = { worker, remote });
  }

  private race<Result>(worker: Worker, call: Promise<Result>, milliseconds: number): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      const lose = (cause: string) => {
        release();
        worker.terminate();
        this.live = null;
        this.losses++;
        reject(new WorkerLost(cause));
      };
      const onError = (event: Event) => {
        event.preventDefault();
        lose("its worker could not be loaded, or crashed");
      };
      const watchdog = setTimeout(() => lose("its worker stopped answering"), milliseconds);
      const release = () => {
        clearTimeout(watchdog);
        worker.removeEventListener("error", onError);
      };
      worker.addEventListener("error", onError);
      call.finally(release).then(resolve, reject);
    });
  }
}
