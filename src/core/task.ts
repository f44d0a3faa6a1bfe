import type { Problem } from "./problem.ts";
import { startSolver } from "./solvers/index.ts";
import type { Method, Solution, Solver } from "./solvers/types.ts";

/** Long work that pauses every few milliseconds, at times with a partial result. Dropping it cancels it. */
export type Task<Result, Partial = never> = Generator<Partial | undefined, Result, undefined>;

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

/** A solver's answer, or null if it needs more than so many slices. Counting slices keeps timing out of results. */
function* answerOf(solver: Solver, slices = Infinity): Task<Solution | null> {
  for (let used = 0; !solver.done; used++) {
    if (used >= slices) return null;
    solver.advance();
    yield;
  }
  return solver.solution();
}

/** Solves one problem after another, each starting from where the last one ended. */
export class SolverChain {
  private previous: Solver | undefined;

  constructor(private readonly slices = Infinity) {}

  solve(problem: Problem, method: Method, step?: number): Task<Solution | null> {
    this.previous = startSolver(problem, method, { previous: this.previous, step });
    return answerOf(this.previous, this.slices);
  }
}

/** A task that several readers share. Whoever waits for it drives it, so a dropped reader loses no work. */
export function shared<Result>(task: Task<Result>): () => Task<Result> {
  let last: IteratorResult<undefined, Result> = { done: false, value: undefined };
  return function* () {
    while (!last.done) {
      last = task.next();
      if (!last.done) yield;
    }
    return last.value;
  };
}

/** Remembers what was made for the few most recently used keys. */
export function recent<Value>(capacity: number): (key: unknown, make: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, make) => {
    const name = JSON.stringify(key);
    const value = values.get(name) ?? make();
    values.delete(name);
    values.set(name, value);
    if (values.size > capacity) values.delete([...values.keys()][0]);
    return value;
  };
}
