import type { Task } from "./task.ts";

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
