import { wrap, type Remote } from "comlink";
import type { ReaderApi } from "./reader.worker.ts";
// oxlint-disable-next-line import/default -- Vite makes a constructor of a `?worker` import.
import ReaderWorker from "./reader.worker.ts?worker";

let live: { worker: Worker; remote: Remote<ReaderApi>; lost: Promise<never> } | null = null;

/** Frees the worker and what it has read. A call that is still out never settles. */
export function stopReader(): void {
  live?.worker.terminate();
  live = null;
}

/** Reading a large file takes seconds, so it has a worker of its own, which can be stopped at any time. */
export async function askReader<Result>(
  ask: (reader: Remote<ReaderApi>) => Promise<Result>,
): Promise<Result> {
  if (!live) {
    const worker = new ReaderWorker({ name: "files" });
    const lost = new Promise<never>((_, reject) =>
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        stopReader();
        reject(new Error("The worker that handles files could not be loaded, or crashed. Try again."));
      }),
    );
    live = { worker, remote: wrap<ReaderApi>(worker), lost };
  }
  return Promise.race([ask(live.remote), live.lost]);
}
