import { formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import type { Bending } from "../../../engine/analyses/function.ts";
import { PointMark } from "../../charts/marks.tsx";
import { evenly } from "../../charts/paths.ts";
import { Plot, usePlot } from "../../charts/Plot.tsx";
import { Line, Polygon, Region, Rule } from "../../charts/shapes.tsx";
import { Annotation, Text } from "../../charts/text.tsx";
import { useActions, useWorkbench } from "../../context.ts";
import { Knob } from "../common/Handle.tsx";
import type { LensProps } from "../lens.ts";
import { sectionMargin, ValueAxis, valueScale } from "./SectionFrame.tsx";

interface WalkProps extends LensProps {
  readonly bending: Bending;
  /** The multiple of the unit f⊥ that is added. */
  readonly size: number;
}

/** The places that the walk visits, each on a stem. */
function Stops({ frame, stops, curve }: LensProps & { stops: Bending["stops"]; curve: readonly Place[] }) {
  const { x, y, height, em } = usePlot();
  const { hover, select } = useActions();
  const hovered = useWorkbench((state) => state.hovered);
  const foot = height - 0.9 * em;
  return stops.map((index, k) => {
    const at = curve[(k * (curve.length - 1)) / (stops.length - 1)];
    const [left, top] = [x(at[0]), y(at[1])];
    const stem = <Rule className="curve thin dotted" x={at[0]} from={top} to={foot - 0.8 * em} />;
    if (index < 0)
      return (
        <g key="z" className="ink-trial">
          {stem}
          <Knob x={left} y={foot}>
            z
          </Knob>
        </g>
      );
    if (index >= frame.points.length) return null;
    const row = frame.rowOfIndex[index];
    return (
      <g
        key={index}
        className="axis"
        data-testid="pin"
        onPointerEnter={() => hover([row])}
        onPointerLeave={() => hover([])}
        onClick={() => select(row)}
      >
        {stem}
        <circle cx={left} cy={top} r={em} fill="var(--ink)" opacity={hovered.includes(row) ? 0.15 : 0} />
        <PointMark x={left} y={top} label={frame.points[index][2]} radius={0.42 * em} />
        <Text x={left} y={foot} textAnchor="middle">
          {row + 1}
        </Text>
      </g>
    );
  });
}

/** f and f + f⊥ on a walk from point to point, by way of z. They part between the points and meet at each. */
export function Walk({ frame, bending: { stops, fitOnWalk, unitOnWalk }, size }: WalkProps) {
  const added = (times: number) => fitOnWalk.map((value, k) => value + times * unitOnWalk[k]);
  // The scale leaves room for f⊥ beforehand, so that the pins stand still while it is added.
  const reach = Math.max(frame.solution.norm ?? 0, Math.abs(size));
  const [fit, bent] = [evenly(fitOnWalk), evenly(added(size))];
  return (
    <Plot x={[0, 1]} y={valueScale(added(reach), added(-reach))} margin={sectionMargin}>
      <text y="1em" className="axis">
        On the grey walk:
        <tspan dx="0.5em" fill="var(--ink)" fontWeight={650}>
          f
        </tspan>
        {size !== 0 && (
          <>
            {" and "}
            <tspan className="ink-trial" fill="currentColor" fontWeight={650}>
              f + f⊥
            </tspan>
          </>
        )}
      </text>
      <ValueAxis />
      {size !== 0 && (
        <g className="ink-trial">
          <Polygon className="function-gap" points={[...bent, ...fit.toReversed()]} />
          <Line className="curve heavy" points={bent} />
        </g>
      )}
      <Line className="curve heavy" points={fit} />
      <Stops frame={frame} stops={stops} curve={bent} />
    </Plot>
  );
}

/** The three norms to scale: f lies in the span of the points' bumps, and f⊥ stands square on it. */
export function Triangle({ fit, added, whole }: Readonly<Record<"fit" | "added" | "whole", number>>) {
  const { width, height, em } = usePlot();
  const base = height - 1.8 * em;
  const scale = Math.min((width - 10 * em) / fit, (base - 0.6 * em) / Math.max(fit, added));
  const left = (width - scale * fit) / 2 + em;
  const [right, top] = [left + scale * fit, base - scale * added];
  const origin = [left, base];
  const corner = [right, base];
  const apex = [right, top];
  const square = Math.min(0.7 * em, base - top);
  return (
    <>
      <Rule className="function-zero" y={base} />
      <text className="axis" y={base} dy="1.35em">
        the span
      </text>
      {added === 0 && (
        <Line
          className="curve thin dotted ink-muted"
          points={[corner, [right, base - scale * fit], origin]}
        />
      )}
      <Polygon className="function-gap ink-complexity" points={[origin, corner, apex]} />
      <Region className="curve thin ink-muted" xs={[right - square, right]} ys={[base - square, base]} />
      <g className="ink-complexity">
        <Line className="curve heavy" points={[origin, apex]} />
        <Annotation at={[(left + right) / 2, (base + top) / 2]} sides={["NW"]} data-testid="whole-norm">
          ‖f + f⊥‖ = {formatNumber(whole)}
        </Annotation>
      </g>
      <g className="ink-trial" fontWeight={650}>
        <Line className="curve heavy" points={[corner, apex]} />
        <text x={right + 0.5 * em} y={Math.min(base - 1.7 * em, (base + top) / 2 - 0.3 * em)}>
          ‖f⊥‖ =
          <tspan x={right + 0.5 * em} dy="1.2em">
            {formatNumber(added)}
          </tspan>
        </text>
      </g>
      <Line className="curve heavy" points={[origin, corner]} />
      <text x={(left + right) / 2} y={base} dy="1.35em" textAnchor="middle" fontWeight={650}>
        ‖f‖ = {formatNumber(fit)}
      </text>
    </>
  );
}
