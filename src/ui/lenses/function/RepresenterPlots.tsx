import { scaleLinear } from "d3";
import { formatNumber } from "../../../core/format.ts";
import type { Bending } from "../../../engine/analyses/function.ts";
import { PointMark } from "../../charts/marks.tsx";
import { evenPixels, pathThrough } from "../../charts/path-through.ts";
import type { Size } from "../../charts/use-size.ts";
import { useActions, useWorkbench } from "../../context.ts";
import { Knob } from "../common/Handle.tsx";
import type { LensProps } from "../lens.ts";
import { ValueAxis, valueScale } from "./SectionFrame.tsx";

interface WalkProps extends LensProps, Size {
  readonly bending: Bending;
  /** The multiple of the unit f⊥ that is added. */
  readonly size: number;
}

/** f and f + f⊥ on a walk from point to point, by way of z. They part between the points and meet at each. */
export function Walk({ frame, bending, size, width, height, em }: WalkProps) {
  const { select, hover } = useActions();
  const hovered = useWorkbench((state) => state.hovered);
  const { stops, fitOnWalk, unitOnWalk } = bending;
  const added = (times: number) => fitOnWalk.map((value, k) => value + times * unitOnWalk[k]);
  const norm = frame.solution.norm ?? 0;
  const x = scaleLinear([0, 1], [2.9 * em, width - 0.9 * em]);
  // The scale leaves room for f⊥ beforehand, so that the pins stand still while it is added.
  const reach = Math.max(norm, Math.abs(size));
  const y = valueScale([added(reach), added(-reach)], 2 * em, height - 2.1 * em);
  const [fit, bent] = [evenPixels(fitOnWalk, x, y), evenPixels(added(size), x, y)];
  const foot = height - 0.9 * em;
  return (
    <>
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
      <ValueAxis x={x} y={y} em={em} />
      {size !== 0 && (
        <g className="ink-trial">
          <path className="function-gap" d={pathThrough([...bent, ...[...fit].reverse()])} />
          <path className="curve heavy" d={pathThrough(bent)} />
        </g>
      )}
      <path className="curve heavy" d={pathThrough(fit)} />
      {stops.map((index, k) => {
        const [left, top] = bent[(k * (bent.length - 1)) / (stops.length - 1)];
        const stem = <path className="curve thin dotted" d={`M${left},${top}V${foot - 0.8 * em}`} />;
        if (index < 0)
          return (
            <g key="z" className="ink-trial">
              {stem}
              <Knob em={em} x={left} y={foot}>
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
            <text x={left} y={foot} dy="0.35em" textAnchor="middle">
              {row + 1}
            </text>
          </g>
        );
      })}
    </>
  );
}

interface TriangleProps extends Size {
  readonly fit: number;
  readonly added: number;
  readonly whole: number;
}

/** The three norms to scale: f lies in the span of the points' bumps, and f⊥ stands square on it. */
export function Triangle({ fit, added, whole, width, height, em }: TriangleProps) {
  const base = height - 1.8 * em;
  const scale = Math.min((width - 10 * em) / fit, (base - 0.6 * em) / Math.max(fit, added));
  const left = (width - scale * fit) / 2 + em;
  const [right, top] = [left + scale * fit, base - scale * added];
  const square = Math.min(0.7 * em, base - top);
  return (
    <>
      <path className="function-zero" d={`M0,${base}H${width}`} />
      <text className="axis" y={base} dy="1.35em">
        the span
      </text>
      {added === 0 && (
        <path
          className="curve thin dotted ink-muted"
          d={`M${right},${base}v${-scale * fit}L${left},${base}`}
        />
      )}
      <path className="function-gap ink-complexity" d={`M${left},${base}H${right}V${top}Z`} />
      <path className="curve thin ink-muted" d={`M${right - square},${base}v${-square}h${square}`} />
      <g className="ink-complexity" fontWeight={650}>
        <path className="curve heavy" d={`M${left},${base}L${right},${top}`} />
        <text
          className="halo"
          x={(left + right) / 2 - 0.5 * em}
          y={(base + top) / 2 - 0.6 * em}
          textAnchor="end"
          data-testid="whole-norm"
        >
          ‖f + f⊥‖ = {formatNumber(whole)}
        </text>
      </g>
      <g className="ink-trial" fontWeight={650}>
        <path className="curve heavy" d={`M${right},${base}V${top}`} />
        <text x={right + 0.5 * em} y={Math.min(base - 1.7 * em, (base + top) / 2 - 0.3 * em)}>
          ‖f⊥‖ =
          <tspan x={right + 0.5 * em} dy="1.2em">
            {formatNumber(added)}
          </tspan>
        </text>
      </g>
      <path className="curve heavy" d={`M${left},${base}H${right}`} />
      <text x={(left + right) / 2} y={base} dy="1.35em" textAnchor="middle" fontWeight={650}>
        ‖f‖ = {formatNumber(fit)}
      </text>
    </>
  );
}
