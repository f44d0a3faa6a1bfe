import { expect, test } from "vitest";
import { createKernel } from "../kernels/index.ts";
import { cacheSize } from "./column-cache.ts";
import { Gram } from "./gram.ts";
import { Work } from "./work.ts";

test("a full cache that is handed on still evicts, and gives the right columns", () => {
  const n = Math.ceil(1.1 * Math.sqrt(cacheSize));
  const line = (slope: number) => Float64Array.from({ length: n }, (_, i) => (slope * i) / n);
  const places = { x1: line(1), x2: line(-0.5) };
  const kernel = createKernel({ type: "linear" });
  const work = new Work();
  const [first, second] = [new Gram(kernel, places, 0), new Gram(kernel, places, 0)];
  for (let j = 0; !first.cache.full; j++) first.locate(j, work);
  second.inherit(first, work);
  expect(second.cache.full).toBe(true);
  for (let j = n - 1; j >= 0; j--) expect(second.column(j, work)[7]).toBeCloseTo((1.25 * 7 * j) / n ** 2, 14);
});
