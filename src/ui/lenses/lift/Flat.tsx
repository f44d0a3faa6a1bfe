import { least, scaleLinear } from "d3";
import type { Place } from "../../../core/geometry.ts";
import { spotOf, type Cut, type Lifted, type Spot } from "../../../core/inspect/lift.ts";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { classNameOf, PointMark } from "../../charts/marks.tsx";
import { linesPath } from "../../charts/paths.ts";
import { Plot, usePlot } from "../../charts/Plot.tsx";
import { Region } from "../../charts/shapes.tsx";
import { RowTarget, useLitRows } from "../common/RowTarget.tsx";
import type { LensProps } from "../lens.ts";
import { floorPart } from "./outlines.ts";

interface FlatProps extends LensProps {
  readonly lifted: Lifted;
  /** The indices to draw. */
  readonly shown: readonly number[];
}

const wireEvery = 4;

function Marks({ frame, lifted, shown }: FlatProps) {
  const { left, right, top, bottom, em } = usePlot();
  const [across, up] = [scaleLinear([-1, 1], [left, right]), scaleLinear([-1, 1], [bottom, top])];
  const pixelOf = ([u, v]: Spot): Place => [across(u), up(v)];
  const pathOf = (lines: readonly (readonly Spot[])[]) => linesPath(lines.map((line) => line.map(pixelOf)));
  const { surface } = lifted;
  const columns = surface[0].map((_, column) => surface.map((row) => row[column]));
  const wires = [surface, columns].flatMap((lines) => lines.filter((_, k) => k % wireEvery === 0));
  const [a, b, , d] = lifted.cut;
  const level = (value: number): Cut => [a, b, 0, d - value];
  const halves = { 1: floorPart(level(0)), [-1]: floorPart([-a, -b, 0, -d]) };

  const isDrawn = (index: number) => index >= 0 && index < Math.min(lifted.n, frame.points.length);
  const drawn = shown.filter(isDrawn);
  const at = (index: number) => pixelOf(spotOf(lifted, index));
  const radius = em * (drawn.length <= 16 ? 0.42 : drawn.length <= 150 ? 0.33 : 0.26);
  const mark = (index: number) => (
    <PointMark key={index} x={at(index)[0]} y={at(index)[1]} label={frame.points[index][2]} radius={radius} />
  );
  const lit = useLitRows()
    .map((row) => frame.indexOfRow[row])
    .filter(isDrawn);

  function rowsAt([x, y]: Place): number[] {
    const distance = (index: number) => Math.hypot(at(index)[0] - x, at(index)[1] - y);
    const nearest = least(drawn, distance);
    return nearest !== undefined && distance(nearest) < 1.6 * em ? [frame.rowOfIndex[nearest]] : [];
  }

  return (
    <>
      {([1, -1] as const).map((sign) => (
        <path key={sign} className={`lift-face ${classNameOf(sign)}`} d={pathOf([halves[sign].corners])} />
      ))}
      <path className="lift-grid" d={pathOf(wires)} />
      {([1, -1] as const).map((sign) => (
        <path
          key={sign}
          className={`curve thin dashed ${classNameOf(sign)}`}
          d={pathOf([floorPart(level(sign)).edge])}
        />
      ))}
      <path className="curve thin" d={pathOf([halves[1].edge])} data-testid="lift-cut" />
      <path className="curve heavy" d={pathOf(lifted.seam)} data-testid="lift-seam" />
      <Region className="lift-frame" />
      {drawn.map(mark)}
      {lit.map((index) => (
        <g key={index} data-testid="lift-lit">
          <circle className="lens-ring" cx={at(index)[0]} cy={at(index)[1]} r={2.4 * radius} />
          {mark(index)}
        </g>
      ))}
      <RowTarget rowsAt={rowsAt} />
    </>
  );
}

/** A space of two features: the window's grid as the map bends it, the points, and the straight cut with its margins. */
export function Flat({ names, ...props }: FlatProps & { readonly names: readonly string[] }) {
  const { sides } = props.lifted;
  return (
    sides && (
      <Plot x={sides[0]} y={sides[1]} margin={{ left: 2.8, right: 0.4, top: 1.6, bottom: 2.9 }}>
        <AxisBottom title={names[0]} />
        <AxisLeft title={names[1]} />
        <Marks {...props} />
      </Plot>
    )
  );
}
