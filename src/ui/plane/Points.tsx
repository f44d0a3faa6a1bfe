import type { Point } from "../../core/geometry.ts";
import { coincidentRows } from "../../scene/point-edits.ts";
import { resolveScene, type Resolved } from "../../scene/resolve.ts";
import { PointMark } from "../charts/marks.tsx";
import { useWorkbench } from "../context.ts";
import { usePlane } from "./geometry.ts";

/** Past this many, points go on a canvas, which a drag does not have to redraw. */
const mostInSvg = 400;

export const isCrowded = ({ rows, scene }: Resolved) =>
  rows.length + (scene.data.test?.length ?? 0) > mostInSvg;

/** The points as SVG: all of them, or in a crowd only the one being dragged. */
export function Points() {
  const { x, y, radius } = usePlane();
  const resolved = resolveScene(useWorkbench((state) => state.scene));
  const dragged = useWorkbench((state) => state.dragged);
  const { rows, indexOfRow, scene } = resolved;
  const mark = ([px, py, label]: Point, key: number, hollow: boolean) => (
    <PointMark
      key={key}
      x={x(px)}
      y={y(py)}
      label={label}
      radius={hollow ? 0.85 * radius : radius}
      hollow={hollow}
    />
  );
  const few = rows.length <= 40;
  if (isCrowded(resolved))
    return dragged !== null && rows[dragged] && mark(rows[dragged], dragged, indexOfRow[dragged] < 0);
  return (
    <>
      <g>{scene.data.test?.map((point, i) => mark(point, i, true))}</g>
      <g>{rows.map((point, row) => mark(point, row, indexOfRow[row] < 0))}</g>
      {coincidentRows(rows).map(([row, ...others]) => (
        <text
          key={row}
          className="halo pile"
          x={x(rows[row][0])}
          y={y(rows[row][1]) - (few ? 2.3 : 1.4) * radius}
          textAnchor="middle"
          fontSize={few ? "1em" : "0.66em"}
          data-testid="coincident"
        >
          ×{others.length + 1}
        </text>
      ))}
    </>
  );
}
