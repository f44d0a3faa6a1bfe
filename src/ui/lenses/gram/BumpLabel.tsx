import { subscript } from "../../charts/number-text.ts";
import { clearSpot, type Sides } from "../../plane/clear-spot.ts";
import { usePlane } from "../../plane/geometry.ts";
import { numberOf } from "../common/PointNumber.tsx";
import type { LensProps } from "../lens.ts";

/** The point's own number stands above it, on the right. */
const sides: Sides = [
  [0, 1],
  [-1, 0],
  [-0.8, 0.8],
  [0.8, 0.8],
  [1, 0.3],
  [-0.8, -0.8],
];

/** The name of the painted K(xᵢ, ·), beside its point. */
export function BumpLabel({ frame, index }: LensProps & { readonly index: number }) {
  const plane = usePlane();
  const text = `K(x${subscript(numberOf(frame, index))}, ·)`;
  const [x1, x2] = frame.points[index];
  const { left, top } = clearSpot(plane, frame.points, { left: plane.x(x1), top: plane.y(x2) }, text, sides);
  return (
    <text className="halo ink-similar" fontWeight={650} textAnchor="middle" x={left} y={top} dy="0.35em">
      {text}
    </text>
  );
}
