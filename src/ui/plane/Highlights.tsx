import { formatNumber } from "../../core/format.ts";
import { foundNoSeparator, readValue } from "../../core/readouts.ts";
import { toKernel } from "../../scene/axes.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Frame } from "../../workbench/state.ts";
import { crossPath } from "../charts/paths.ts";
import { Dot } from "../charts/shapes.tsx";
import { useWorkbench } from "../context.ts";
import { usePlane } from "./geometry.ts";
import { PlaneLabel } from "./PlaneLabel.tsx";

/** The hovered and selected points. */
export function Highlights() {
  const { em, radius } = usePlane();
  const rows = useWorkbench((state) => rowsOf(state.scene));
  const hovered = useWorkbench((state) => state.hovered);
  const selected = useWorkbench((state) => state.view.selected);
  const ring = (row: number, name: string) =>
    rows[row] && (
      <Dot key={row} className={name} data-testid={name} at={rows[row]} r={Math.max(10, 2.9 * radius) / em} />
    );
  return (
    <>
      <g>{[...new Set(hovered)].map((row) => ring(row, "hovered"))}</g>
      {selected !== null && ring(selected, "selected")}
    </>
  );
}

/** The points that rule out a hard margin. */
export function Witnesses({ frame: { points, solution } }: { readonly frame: Frame }) {
  const { x, y, radius } = usePlane();
  const half = Math.max(8, 2.3 * radius);
  return (
    <g className="solved">
      {solution.witnesses.map((index) => (
        <rect
          key={index}
          className="witness"
          data-testid="witness"
          x={x(points[index][0]) - half}
          y={y(points[index][1]) - half}
          width={2 * half}
          height={2 * half}
          rx={3}
        />
      ))}
    </g>
  );
}

export function ProbeMark({ frame }: { readonly frame: Frame }) {
  const { x, y, em } = usePlane();
  const probe = useWorkbench((state) => state.view.probe);
  if (!probe) return null;

  const [left, top] = [x(probe[0]), y(probe[1])];
  const value = readValue(frame.f, frame.solution, ...toKernel(frame.scene.axes)(...probe));
  const text = foundNoSeparator(frame.solution) ? "no f" : `f = ${formatNumber(value)}`;
  return (
    <g data-testid="probe">
      <circle className="probe" cx={left} cy={top} r={0.62 * em} />
      <path className="curve" transform={`translate(${left},${top})`} d={crossPath(em)} />
      <PlaneLabel className="solved" at={[left, top]} sides={["NE", "SE", "NW", "SW"]} points={frame.points}>
        {text}
      </PlaneLabel>
    </g>
  );
}
