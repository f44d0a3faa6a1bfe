import { expect, test } from "vitest";
import { sheetsOf } from "./sheets.ts";

const nodes = Array.from({ length: 21 }, (_, k) => k / 10 - 1);
const surfaceOf = (height) => nodes.map((v) => nodes.map((u) => [u, v, height(u, v)]));
const level = [0, 0, 1, -0.5];
const loopsIn = (path) =>
  (path.match(/M[^Z]+/g) ?? []).map((loop) => loop.match(/[-\d.]+,[-\d.]+/g).map((at) => at.split(",")));

function areaOf(path) {
  const twice = loopsIn(path).flatMap((loop) =>
    loop.map(([x, y], k) => x * loop.at(k - 1)[1] - y * loop.at(k - 1)[0]),
  );
  return Math.abs(twice.reduce((sum, term) => sum + term, 0)) / 2;
}

test("From above, a bowl is a disc under the cut and the rest of the square over it", () => {
  const surface = surfaceOf((u, v) => u * u + v * v);
  const [under, over] = sheetsOf({ surface, cut: level }, { project: ([u, v]) => [100 * u, 100 * v] }).map(
    ({ faces }) => areaOf(faces.join("")),
  );
  expect(under / (Math.PI * 0.5 * 100 ** 2)).toBeCloseTo(1, 1);
  expect(under + over).toBeCloseTo(200 ** 2, 0);
});

test("A folded sheet has a front and a back, each drawn as one rim", () => {
  const surface = surfaceOf((u) => Math.abs(u) / 4);
  const [{ faces }] = sheetsOf({ surface, cut: level }, { project: ([, v, h]) => [400 * h, 100 * v] });
  expect(faces.map(areaOf)).toEqual([100 * 200, 100 * 200]);
  expect(faces.map((path) => loopsIn(path).length)).toEqual([1, 1]);
});
