import { extent, scaleLinear } from "d3";
import type { Place } from "../../core/geometry.ts";
import { fromKernel } from "../../scene/axes.ts";
import type { Frame } from "../../workbench/state.ts";
import { classNameOf } from "../charts/marks.tsx";
import { linesPath, pathThrough } from "../charts/paths.ts";
import { Text } from "../charts/text.tsx";
import { useAnalysis, useOption, useWorkbench } from "../context.ts";
import { usePlane } from "./geometry.ts";
import { planeOptions } from "./options.ts";

/** Past so many points, their stems would hide the graph. */
const mostStems = 40;

/** From f to pixels. It holds the margins and the whole curve, between the top of the plane and the line of points. */
function heightsFor(values: Float64Array, top: number, bottom: number) {
  const [least = 0, most = 0] = extent(values);
  return scaleLinear([Math.min(least, -1.5), Math.max(most, 1.5)], [bottom, top]).nice(6);
}

function Graph({ frame }: { readonly frame: Frame }) {
  const { x, y, width, em, kernelBox } = usePlane();
  const [margins] = useOption(planeOptions.margins);
  const { scene, solution, points } = frame;
  const { value, overdue } = useAnalysis("graphOnLine", { scene, solution, box: kernelBox }, { live: true });
  if (!value) return null;
  const { box, values } = value;
  const height = heightsFor(values, 3 * em, y(0) - 2.4 * em);
  const [from, to] = [box.xMin, box.xMax].map((edge) => x(fromKernel(scene.axes)(edge, 0)[0]));
  const curve = Array.from(values, (f, i): Place => [
    from + ((to - from) * i) / (values.length - 1),
    height(f),
  ]);
  const level = (f: number) => pathThrough([0, width].map((left): Place => [left, height(f)]));
  const count = Math.max(2, Math.min(6, y(0) / (4 * em)));
  const tops = (points.length > mostStems ? [] : points).map((point, i): Place => [
    x(point[0]),
    height(solution.values[i]),
  ]);
  return (
    <g className={`solved ${overdue ? "outdated" : ""}`}>
      <path className="curve thin ink-muted" d={level(0)} />
      {margins && <path className="curve thin dashed positive" d={level(1)} />}
      {margins && <path className="curve thin dashed negative" d={level(-1)} />}
      <path className="curve thin dotted ink-muted" d={linesPath(tops.map((top) => [[top[0], y(0)], top]))} />
      <path className="curve heavy ink-complexity" d={pathThrough(curve)} data-testid="graph-of-f" />
      {tops.map(([left, top], i) => (
        <circle key={i} className={`mark ${classNameOf(points[i][2])}`} cx={left} cy={top} r={0.3 * em} />
      ))}
      <g className="axis">
        {height.ticks(count).map((tick) => (
          <Text key={tick} className="halo" x={0.6 * em} y={height(tick)}>
            {height.tickFormat(count, Math.abs(tick) < 1e6 ? ",~f" : "~e")(tick)}
          </Text>
        ))}
      </g>
    </g>
  );
}

/** The line that one-dimensional points lie on, under the graph of f. */
export default function LineGraph({ frame }: { readonly frame: Frame | null }) {
  const { y, width } = usePlane();
  // A result whose sign means nothing has a blank picture, and no graph either.
  const drawn = useWorkbench(({ picture }) => picture !== null && picture.size > 2);
  return (
    <>
      <line className="curve ink-muted" x2={width} y1={y(0)} y2={y(0)} data-testid="number-line" />
      {frame && drawn && frame.points.length > 0 && <Graph frame={frame} />}
    </>
  );
}
