import { expect, test } from "vitest";
import { gridNodes, levelCurves } from "./contours.ts";
import { shadesOf } from "./picture.ts";

function gridOf(f, size = 21) {
  const nodes = gridNodes(0, 1, size);
  return {
    size,
    values: Float64Array.from({ length: size * size }, (_, i) =>
      f(nodes[i % size], nodes[Math.floor(i / size)]),
    ),
  };
}

const vertices = (lines) =>
  lines.flatMap((line) => Array.from({ length: line.length / 2 }, (_, i) => [line[2 * i], line[2 * i + 1]]));

test("an open boundary runs from edge to edge and never along the frame", () => {
  const found = vertices(
    levelCurves(
      gridOf((u) => u - 0.33),
      0,
    ),
  );
  for (const [u] of found) expect(u).toBeCloseTo(0.33, 6);
  expect([Math.min(...found.map(([, v]) => v)), Math.max(...found.map(([, v]) => v))]).toEqual([0, 1]);
});

test("a zero set that lies exactly on the nodes is kept", () => {
  expect(
    vertices(
      levelCurves(
        gridOf((_, v) => v - 0.5),
        0,
      ),
    ).length,
  ).toBeGreaterThanOrEqual(21);
});

test("a circle is found however small the values are", () => {
  const found = vertices(
    levelCurves(
      gridOf((u, v) => 1e-200 * (0.3 - Math.hypot(u - 0.5, v - 0.5))),
      0,
    ),
  );
  expect(found.length).toBeGreaterThan(30);
  for (const [u, v] of found) expect(Math.hypot(u - 0.5, v - 0.5)).toBeCloseTo(0.3, 2);
});

test("the edge of a flat zero is no boundary", () => {
  expect(
    levelCurves(
      gridOf((u) => (u < 0.2 ? 1 : u > 0.8 ? -1 : 0)),
      0,
    ),
  ).toEqual([]);
  expect(
    levelCurves(
      gridOf(() => 0),
      0,
    ),
  ).toEqual([]);
});

test("only an exact zero is unshaded, and a small f uses the whole range of shades", () => {
  expect([...shadesOf(Float64Array.of(0, 1e-300, -1e-5, 1e-5))]).toEqual([0, 1, -127, 127]);
});

test("a function that is 1 but for rounding has no margin line", () => {
  const values = Float64Array.from({ length: 25 }, (_, i) => 1 + (i % 3 === 0 ? 1e-14 : -1e-14));
  expect(levelCurves({ size: 5, values }, 1)).toEqual([]);
});
