import { wrap, type Remote } from "comlink";

/** The worker did not load, died or fell silent. An error thrown by the work itself is not one of these. */
export class WorkerLost extends Error {}

/** Milliseconds. Loading may need the network; after that, a sliced worker answers every call soon. */
const patience = { loading: 20_000, call: 4000 };

interface Running<Api> {
  readonly worker: Worker;
  readonly remote: Remote<Api>;
  /** Rejects the calls that are out. */
  readonly calls: Set<(error: WorkerLost) => void>;
  answered: boolean;
}

/**
 * A comlink call never settles when its worker is gone, so each is raced against the worker's error event and, if the
 * worker does its work in slices, a watchdog. After a loss the next call starts a new worker.
 */
export class GuardedWorker<Api> {
  private running: Running<Api> | null = null;
  private losses = 0;

  constructor(
    private readonly spawn: () => Worker,
    private readonly sliced = true,
  ) {}

  async call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    const running = this.running ?? this.start();
    if (!running) throw new WorkerLost("this browser would not start a Web Worker");
    // A machine that is merely slow gets more time after each false alarm.
    const milliseconds = running.answered ? patience.call * Math.min(4, 1 + this.losses) : patience.loading;
    const watchdog = this.sliced
      ? setTimeout(() => this.lose(running, "its worker stopped answering"), milliseconds)
      : undefined;
    return new Promise<Result>((resolve, reject) => {
      running.calls.add(reject);
      ask(running.remote)
        .then(resolve, reject)
        .finally(() => {
          running.calls.delete(reject);
          running.answered = true;
        });
    }).finally(() => clearTimeout(watchdog));
  }

  /** Starts loading the worker, ahead of the first call if need be. Null if the browser refuses. */
  start(): Running<Api> | null {
    try {
      const worker = this.spawn();
      const running: Running<Api> = { worker, remote: wrap<Api>(worker), calls: new Set(), answered: false };
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        this.lose(running, "its worker could not be loaded, or crashed");
      });
      return (this.running = running);
    } catch {
      return null;
    }
  }

  /** Frees the worker and what it holds. A call that is still out never settles. */
  stop(): void {
    this.running?.worker.terminate();
    this.running = null;
  }

  private lose(running: Running<Api>, cause: string): void {
    if (running !== this.running) return;
    this.stop();
    this.losses++;
    for (const reject of running.calls) reject(new WorkerLost(cause));
  }
}
