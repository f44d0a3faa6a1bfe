import type { Frame } from "../../../workbench/state.ts";
import { usePlane } from "../../plane/geometry.ts";
import type { LensProps } from "../lens.ts";

/** The number by which users know a fitted point. */
export const numberOf = ({ rowOfIndex }: Pick<Frame, "rowOfIndex">, index: number) => rowOfIndex[index] + 1;

/** A point's number beside it on the plane, on a side where there is room. */
export function PointNumber({ frame, index }: LensProps & { readonly index: number }) {
  const { x, y, em, radius, width } = usePlane();
  const [left, top] = [x(frame.points[index][0]), y(frame.points[index][1])];
  const [side, away] = [left > width - 3.5 * em ? -1 : 1, Math.max(9, 2.2 * radius)];
  return (
    <text
      className="halo"
      data-testid="point-number"
      fontWeight={650}
      x={left + side * away}
      y={top < 2.2 * em ? top + away + 0.7 * em : top - away}
      textAnchor={side > 0 ? "start" : "end"}
    >
      {numberOf(frame, index)}
    </text>
  );
}
