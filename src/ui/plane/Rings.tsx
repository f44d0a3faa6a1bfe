import { memo } from "react";
import { everyPointSupports, foundNoSeparator, liesInsideMargin } from "../../core/readouts.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Frame } from "../../workbench/state.ts";
import { useWorkbench } from "../context.ts";
import { usePlane } from "./geometry.ts";

/** Up to this many points, each ring is an element of its own. */
export const mostWithSvgRings = 1000;
/** Past this many, rings would be one dark smear, and only their count is given. */
const mostRings = 4000;
/** In radii of a point's mark. */
export const ringSize = 1.9;

export function ringedIn({ problem, solution }: Frame): readonly number[] {
  const hidden =
    everyPointSupports(problem) || foundNoSeparator(solution) || solution.supportVectors.length > mostRings;
  return hidden ? [] : solution.supportVectors;
}

interface RingProps {
  readonly x: number;
  readonly y: number;
  readonly inside: boolean;
}

const Ring = memo(function Ring({ x, y, inside }: RingProps) {
  const plane = usePlane();
  return (
    <circle
      data-testid="support-vector"
      className={inside ? "ring inside" : "ring"}
      cx={plane.x(x)}
      cy={plane.y(y)}
      r={ringSize * plane.radius}
    />
  );
});

/** A dragged point is a moment ahead of the frame, and takes its ring along. */
function CarriedRing({ row, inside }: { readonly row: number; readonly inside: boolean }) {
  const point = useWorkbench(({ scene }) => rowsOf(scene).at(row));
  return point && <Ring x={point[0]} y={point[1]} inside={inside} />;
}

export function Rings({ frame }: { readonly frame: Frame }) {
  const dragged = useWorkbench((state) => state.dragged);
  return (
    <g className="solved">
      {ringedIn(frame).map((index) => {
        const inside = liesInsideMargin(frame.problem, frame.solution, index);
        const [x, y] = frame.points[index];
        return frame.rowOfIndex[index] === dragged ? (
          <CarriedRing key={index} row={dragged} inside={inside} />
        ) : (
          <Ring key={index} x={x} y={y} inside={inside} />
        );
      })}
    </g>
  );
}
