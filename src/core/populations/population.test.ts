import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Random } from "../random.ts";
import { drawPoints, populationNames, populations } from "./index.ts";

const draw = (name, n, seed = 1, flip = 0) => drawPoints({ ...populations[name], flip }, n, seed);

test("a larger sample keeps the earlier points, and another seed shares none", () => {
  expect(draw("moons", 200).slice(0, 50)).toEqual(draw("moons", 50));
  const first = new Set(draw("moons", 200).map(String));
  expect(draw("moons", 200, 2).filter((point) => first.has(String(point)))).toEqual([]);
});

test("label noise flips about that share of the labels and moves no point", () => {
  const [clean, noisy] = [draw("blobs", 5000), draw("blobs", 5000, 1, 0.2)];
  expect(noisy.map(([x, y]) => [x, y])).toEqual(clean.map(([x, y]) => [x, y]));
  expect(noisy.filter((point, i) => point[2] !== clean[i][2]).length / 5000).toBeCloseTo(0.2, 1.5);
});

test("the generator is uniform, and its neighbouring draws are independent", () => {
  const random = new Random(1, "sgd");
  const counts = new Float64Array(100);
  for (let i = 0; i < 100_000; i++) counts[10 * random.index(10) + random.index(10)]++;
  // χ² with 99 degrees of freedom is under 148.2 with probability 0.999.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(148.2);
});

// Old links depend on these. If one changes, the scene format needs a new version.
test("the samples of format version 1 are frozen", () => {
  expect(draw("moons", 2)).toMatchInlineSnapshot(`
    [
      [
        -0.6412,
        0.3717,
        1,
      ],
      [
        -0.1545,
        0.448,
        1,
      ],
    ]
  `);
  const digests = populationNames.map(
    (name) =>
      `${name} ${createHash("sha256")
        .update(JSON.stringify(draw(name, 500, 7, 0.1)))
        .digest("hex")
        .slice(0, 16)}`,
  );
  expect(digests).toMatchInlineSnapshot(`
    [
      "moons 6c2220047c7b8bbd",
      "circles 5dd9bae5f15b3f36",
      "xor 2f4147c141f68d2f",
      "blobs ff61f0e6a3e5f51a",
      "spirals fd1e75239245f1a4",
    ]
  `);
});
