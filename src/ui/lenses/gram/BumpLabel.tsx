import { subscript } from "../../../charts/number-text.ts";
import { leastBy } from "../../../core/risk/numerics.ts";
import { usePlane } from "../../plane/geometry.ts";
import { numberOf } from "../common/PointNumber.tsx";
import type { LensProps } from "../lens.ts";

/** Steps from the point in ems, the best first. The point's own number stands above it. */
const spots = [1, 1.7, 2.5].flatMap((far) =>
  [
    [0, 2],
    [-3, 1.6],
    [3, 1.6],
    [-4, 0],
    [4, 0.4],
    [0, -3],
  ].map(([across, down]) => [far * across, far * down]),
);

/** The name of the painted K(xᵢ, ·), near its point, where it covers the fewest others. */
export function BumpLabel({ frame, index }: LensProps & { readonly index: number }) {
  const { x, y, em, radius, width, height } = usePlane();
  const text = `K(x${subscript(numberOf(frame, index))}, ·)`;
  const [halfWidth, halfHeight] = [0.25 * text.length * em + radius, 0.6 * em + radius];
  const pixels = frame.points.map((point) => [x(point[0]), y(point[1])]);
  const [left, top] = leastBy(
    spots.map(([across, down]) => [pixels[index][0] + across * em, pixels[index][1] + down * em]),
    ([u, v]) =>
      Math.min(u, width - u) < halfWidth || Math.min(v, height - v) < halfHeight
        ? Infinity
        : pixels.filter(([px, py]) => Math.abs(px - u) < halfWidth && Math.abs(py - v) < halfHeight).length,
  );
  return (
    <text className="halo ink-similar" fontWeight={650} textAnchor="middle" x={left} y={top} dy="0.35em">
      {text}
    </text>
  );
}
