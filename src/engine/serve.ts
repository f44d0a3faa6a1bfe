import { expose } from "comlink";

/** Answers the page's calls. WebKit runs a worker's entry again when a later chunk imports from it, and one answer is enough. */
export function serve(api: object): void {
  if ("isServing" in globalThis) return;
  Object.assign(globalThis, { isServing: true });
  expose(api);
}
