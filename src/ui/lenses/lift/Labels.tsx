import { greatest, least, scaleLinear } from "d3";
import { pathThrough } from "../../charts/path-through.ts";
import { formatCount, formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import type { Spot } from "../../../core/inspect/lift.ts";
import type { Camera } from "./camera.ts";
import { floorCorners } from "./outlines.ts";
import type { SolidProps } from "./Solid.tsx";

interface LabelsProps extends Omit<SolidProps, "shown"> {
  readonly camera: Camera;
  readonly outline: readonly Place[];
}

export const mostLifted = 400;

/** A scale up the leftmost edge of the box. */
function HeightAxis({ lifted, size, camera: { project }, heightName }: LabelsProps) {
  const [u, v] = least(floorCorners, (corner) => project(corner)[0]) ?? floorCorners[0];
  const [foot, top] = [project([u, v, 0]), project([u, v, 1])];
  const length = (foot[1] - top[1]) / size.em;
  if (length < 3) return null;
  const y = scaleLinear(lifted.heights, [foot[1], top[1]]);
  return (
    <g className="axis">
      <path className="lift-edge" d={pathThrough([foot, top])} />
      {y.ticks(Math.min(4, length / 4)).map((tick) => (
        <g key={tick} transform={`translate(${foot[0]},${y(tick)})`}>
          <path className="lift-edge" d="M-4,0H0" />
          <text className="halo" dx="0.35em" dy="-0.25em">
            {formatNumber(tick)}
          </text>
        </g>
      ))}
      <text className="halo" x={top[0] - 4} y={Math.max(size.em, top[1] - 1.5 * size.em)}>
        {heightName}
      </text>
    </g>
  );
}

/** The axes, and a name on the cut and on its shadow. */
export function Labels(props: LabelsProps) {
  const { frame, lifted, pose, size, camera, outline, tilted } = props;
  const { project, depth } = camera;
  const { width, height, em } = size;
  const { x, y } = frame.scene.axes;
  const nearer = (a: Spot, b: Spot) => (depth(a) < depth(b) ? a : b);
  const edges = [
    { name: x.label, middle: nearer([0, -1, 0], [0, 1, 0]) },
    { name: y.label, middle: nearer([-1, 0, 0], [1, 0, 0]) },
  ];
  const corner = greatest(outline, ([left]) => left);
  const { n } = lifted;
  return (
    <>
      <HeightAxis {...props} />
      {edges.map(({ name, middle }, k) => {
        const [left, top] = project(middle);
        const half = 0.28 * em * name.length;
        const outward = left + (left < width / 2 ? -0.5 : 0.5) * half;
        return (
          <text
            key={k}
            className="axis halo"
            x={Math.min(width - half, Math.max(half, outward))}
            y={top}
            dy="1.4em"
            textAnchor="middle"
          >
            {name}
          </text>
        );
      })}
      {corner && pose.amount > 0.3 && pose.pitch < 70 && (
        <text className="halo" x={corner[0]} y={corner[1]} dy="-0.6em" textAnchor="end" fontWeight={600}>
          {tilted ? "tilted cut" : "flat cut"}
        </text>
      )}
      <g transform={`translate(0,${height - 0.45 * em})`}>
        <path className={`curve thin dashed ${tilted ? "ink-trial" : ""}`} d={`M0,0h${1.8 * em}`} />
        <text className="axis" x={2.2 * em} dy="0.35em">
          the cut’s shadow
        </text>
        <text className="axis" x={width} dy="0.35em" textAnchor="end">
          {n > mostLifted ? `${mostLifted} of ${formatCount(n)} points` : "drag to turn"}
        </text>
      </g>
    </>
  );
}
