import { range } from "d3";
import type { Place } from "../../core/geometry.ts";
import { linesPath } from "../charts/paths.ts";
import { usePlane } from "./geometry.ts";

const multiples = (step: number, min: number, max: number) =>
  range(Math.floor(max / step) - Math.ceil(min / step) + 1).map((i) => (Math.ceil(min / step) + i) * step);

/** The lines that points snap to, and the axes through the origin. */
export default function Grid() {
  const { x, y, width, height, box, steps, onLine } = usePlane();
  const lines = (xs: number[], ys: number[]) =>
    linesPath([
      ...xs.map((at) => [0, height].map((top): Place => [x(at), top])),
      ...(onLine ? [] : ys).map((at) => [0, width].map((left): Place => [left, y(at)])),
    ]);
  const [xs, ys] = [multiples(steps[0], box.xMin, box.xMax), multiples(steps[1], box.yMin, box.yMax)];
  const origin = (all: number[]) => all.filter((at) => at === 0);
  return (
    <g className="graph-paper" data-testid="grid">
      <path d={lines(xs, ys)} opacity={0.22} />
      <path d={lines(origin(xs), origin(ys))} opacity={0.7} />
    </g>
  );
}
