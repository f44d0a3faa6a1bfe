import { wrap, type Remote } from "comlink";

/** The worker did not load, died or fell silent. An error thrown by the work itself is not one of these. */
export class WorkerLost extends Error {}

/** Milliseconds. Loading may need the network; after that, every call is a short slice. */
const patience = { loading: 20_000, call: 4000 };

/**
 * A comlink call never settles when its worker is gone, so each is raced against the worker's error event and a
 * watchdog. After a loss the next call starts a new worker.
 */
export class GuardedWorker<Api> {
  private live: { worker: Worker; remote: Remote<Api> } | null = null;
  private losses = 0;
  private readonly spawn: () => Worker;

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  /** One call at a time. */
  async call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    // A machine that is merely slow gets more time after each false alarm.
    const milliseconds = this.live ? patience.call * Math.min(4, 1 + this.losses) : patience.loading;
    // The first call waits at the worker while that loads, and so starts even if this thread is busy then.
    const { worker, remote } = (this.live ??= this.start());
    return this.race(worker, ask(remote), milliseconds);
  }

  private start(): { worker: Worker; remote: Remote<Api> } {
    let worker: Worker;
    try {
      worker = this.spawn();
    } catch {
      throw new WorkerLost("this browser would not start a Web Worker");
    }
    return { worker, remote: wrap<Api>(worker) };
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
