/** Long work that pauses every few milliseconds, at times with a partial result. Dropping it cancels it. */
export type Task<Result = void, Partial = never> = Generator<Partial | undefined, Result, undefined>;

/** Runs a task to its end on this thread. */
export function finish<Result>(task: Generator<unknown, Result, undefined>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Runs a task inside another, keeping its pauses and dropping its partial results. */
export function* quietly<Result>(task: Generator<unknown, Result, undefined>): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield;
  }
}

/** A task's result, or null if it needs more than so many slices. Counting slices keeps timing out of results. */
export function* within<Result>(slices: number, task: Task<Result>): Task<Result | null> {
  for (let used = 0; used < slices; used++, yield) {
    const step = task.next();
    if (step.done) return step.value;
  }
  return null;
}
