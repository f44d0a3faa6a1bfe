import { least, scaleLinear } from "d3";
import { memo, useId, useState, type MouseEvent } from "react";
import { countOf, formatCount, formatNumber } from "../../../core/format.ts";
import {
  bumpOf,
  heightOf,
  mostBumps,
  type Bump,
  type Section,
  type Segment,
} from "../../../core/inspect/section.ts";
import type { Scene } from "../../../scene/types.ts";
import { CurveKey } from "../../charts/CurveKey.tsx";
import { Figure } from "../../charts/Figure.tsx";
import { classNameOf, PointMark } from "../../charts/marks.tsx";
import { evenPixels, pathThrough } from "../../charts/path-through.ts";
import type { Size } from "../../charts/use-size.ts";
import { useActions, useOption, useWorkbench } from "../../context.ts";
import { Formula } from "../../kit/Formula.tsx";
import { Switch } from "../../kit/Switch.tsx";
import { symbols } from "../../kit/symbols.ts";
import { useHeldExtent } from "../common/use-held.ts";
import { Lead } from "../common/Views.tsx";
import { sameBut, Worked } from "../common/Worked.tsx";
import type { LensProps } from "../lens.ts";
import { functionOptions } from "./options.ts";
import { Ends, SignStrip, ValueAxis, valueScale, type Scale } from "./SectionFrame.tsx";
import { useLine, useSection } from "./use-line.ts";

interface PlotProps extends LensProps {
  readonly section: Section;
  readonly line: Segment;
  readonly envelope: Section["envelope"];
  /** The scene that the section is of, which lags behind the frame's. */
  readonly scene: Scene;
}

const mostMarked = 24;

const peakOf = ({ values, peak }: Bump, x: Scale, y: Scale) => ({
  x: x(peak / (values.length - 1)),
  y: y(values[peak]),
});

/** The bumps of the hovered and selected points, whether or not they are among the tallest. */
function LitBumps({
  frame,
  line,
  x,
  y,
  em,
}: Pick<PlotProps, "frame" | "line"> & { x: Scale; y: Scale; em: number }) {
  const hovered = useWorkbench((state) => state.hovered);
  const selected = useWorkbench((state) => state.view.selected);
  const [bottom, top] = y.range();
  return [...new Set(selected === null ? hovered : [selected, ...hovered])].map((row) => {
    const index = frame.indexOfRow[row];
    if (!(index >= 0)) return null;
    const bump = bumpOf(frame.problem, frame.solution.alpha, index, line);
    const label = frame.points[index][2];
    const peak = peakOf(bump, x, y);
    const leftward = peak.x > x(0.55);
    return (
      <g key={row} data-testid="lit-bump">
        <path
          className={`curve heavy ${classNameOf(label)}`}
          d={pathThrough(evenPixels(bump.values, x, y))}
        />
        <PointMark {...peak} label={label} radius={0.45 * em} />
        <text
          className="halo"
          x={peak.x + (leftward ? -0.7 : 0.7) * em}
          y={Math.min(bottom - 0.4 * em, Math.max(top + em, peak.y + (peak.y <= y(0) ? -0.6 : 1.3) * em))}
          textAnchor={leftward ? "end" : "start"}
          fontWeight={600}
        >
          point {row + 1}, α = {formatNumber(frame.solution.alpha[index])}
        </text>
      </g>
    );
  });
}

function Plot({ frame, section, line, envelope, scene, width, height, em }: PlotProps & Size) {
  const { select, hover } = useActions();
  const clip = useId();
  const { values, rest, terms, offset } = section;
  const bumps = section.bumps.filter(({ index }) => index < frame.points.length);
  const x = scaleLinear([0, 1], [2.9 * em, width - 0.9 * em]);
  const [top, bottom] = [2.1 * em, height - 2.1 * em];
  // Terms can be far larger than their sum, and must not flatten it.
  const limit = 4 * Math.max(...values.map(Math.abs));
  const peaks = bumps.map(({ values: bump, peak }) => Math.max(-limit, Math.min(limit, bump[peak])));
  const [low, high] = [Math.min(0, ...(envelope?.low ?? [])), Math.max(0, ...(envelope?.high ?? []))];
  const { data, kernel, offset: offsetKind } = scene;
  const reach = useHeldExtent(high - low, [data, kernel, offsetKind]);
  const stretch = high > low ? reach / (high - low) : 1;
  const y = valueScale([values, peaks, [stretch * low, stretch * high]], top, bottom);
  const path = (curve: Float64Array) => pathThrough(evenPixels(curve, x, y));
  const visible = bumps.filter((bump) => Math.abs(y(heightOf(bump)) - y(0)) > 1);
  const hidden = terms - section.bumps.length;

  function rowAt({ currentTarget, clientX, clientY }: MouseEvent): number | null {
    const box = currentTarget.getBoundingClientRect();
    const [left, down] = [x(0) + clientX - box.left, top + clientY - box.top];
    const node = Math.max(0, Math.min(values.length - 1, Math.round(x.invert(left) * (values.length - 1))));
    const distance = (bump: Bump) =>
      Math.min(
        Math.abs(y(bump.values[node]) - down),
        Math.hypot(peakOf(bump, x, y).x - left, peakOf(bump, x, y).y - down) - 8,
      );
    const nearest = least(visible, distance);
    return nearest && distance(nearest) < em ? frame.rowOfIndex[nearest.index] : null;
  }

  const area = { x: x(0), y: top, width: x(1) - x(0), height: bottom - top };
  const key = [
    { name: "f", className: "heavy" },
    ...(envelope ? [{ name: "envelope", className: "dashed ink-complexity" }] : []),
    ...(offset === 0 ? [] : [{ name: "b", className: "thin" }]),
    ...(hidden > 0 ? [{ name: `other ${formatCount(hidden)}`, className: "dotted ink-muted" }] : []),
  ];
  return (
    <>
      <clipPath id={clip}>
        <rect {...area} />
      </clipPath>
      {envelope && (
        <g className="ink-complexity" data-testid="envelope">
          <path
            className="function-band"
            d={pathThrough([...evenPixels(envelope.high, x, y), ...evenPixels(envelope.low, x, y).reverse()])}
          />
          <path className="curve dashed" d={path(envelope.high) + path(envelope.low)} />
        </g>
      )}
      <ValueAxis x={x} y={y} em={em} />
      <g clipPath={`url(#${clip})`}>
        {visible.map((bump, k) => (
          <path
            key={k}
            className={`function-bump ${visible.length > 12 ? "" : "few"} ${classNameOf(frame.points[bump.index][2])}`}
            d={`${path(visible.length > mostMarked ? bump.values.filter((_, node) => node % 2 === 0) : bump.values)}h${em}V${y(0)}H${x(0) - em}V${y(bump.values[0])}Z`}
            data-testid="bump"
          />
        ))}
        {offset !== 0 && <path className="curve thin" d={`M${x(0)},${y(offset)}H${x(1)}`} />}
        {hidden > 0 && <path className="curve dotted ink-muted" d={path(rest)} />}
        {visible.slice(0, mostMarked).map((bump, k) => (
          <PointMark key={k} {...peakOf(bump, x, y)} label={frame.points[bump.index][2]} radius={0.28 * em} />
        ))}
        <path className="function-line-casing" d={path(values)} />
        <path className="curve heavy" d={path(values)} data-testid="section" />
        <LitBumps {...{ frame, line, x, y, em }} />
      </g>
      <CurveKey inRow keys={key} x={x(0)} y={0.7 * em} em={em} />
      <SignStrip values={values} x={x} at={height - 0.9 * em} />
      <Ends x={x} at={height - 0.9 * em} em={em} />
      <rect
        {...area}
        fill="transparent"
        onPointerMove={(event) => hover([rowAt(event)].filter((row) => row !== null))}
        onPointerLeave={() => hover([])}
        onClick={(event) => select(rowAt(event))}
      />
    </>
  );
}

const SteadyPlot = memo(Plot, sameBut("frame", "line", "scene"));

const bounds = {
  none: String.raw`|f(x)| \le \ink{complexity}{\|f\| \sqrt{K(x, x)}}`,
  penalised: String.raw`|f(x)| \le \ink{complexity}{\|f\| \sqrt{K(x, x) + 1}}`,
  free: String.raw`|f(x) - b| \le \ink{complexity}{\|f\| \sqrt{K(x, x)}}`,
};

/** f along the line, as the sum of its terms, inside the envelope that its norm allows. */
export function Bumps({ frame }: LensProps) {
  const line = useLine(frame);
  const analysis = useSection(frame, line);
  const [scene, setScene] = useState(frame.scene);
  if (analysis.done && scene !== frame.scene) setScene(frame.scene);
  const [showEnvelope, setShowEnvelope] = useOption(functionOptions.envelope);
  const { norm, alpha, supportVectors } = frame.solution;
  const { offset } = frame.scene;
  const terms = alpha.reduce((count, value) => count + Number(value !== 0), 0);
  // SGD's support vectors are the points that it still updated in the second half of its run.
  const leftOver = frame.solution.sgd
    ? terms - supportVectors.filter((index) => alpha[index] !== 0).length
    : 0;
  const withOffset = offset === "none" ? [] : [symbols.offset];
  return (
    <>
      <Lead>
        Along the line from U to V, f is the sum of <b>{countOf(terms, "bump")}</b>
        {leftOver > 0 && <> ({formatCount(leftOver)} from SGD’s early steps)</>}
        {offset !== "none" && " and b"}
        {norm === null ? (
          ", but this kernel gives it no norm, and so no envelope."
        ) : !showEnvelope ? (
          "."
        ) : (
          <>
            , and its norm of <b className="ink-complexity">{formatNumber(norm)}</b> keeps it inside the
            envelope.
          </>
        )}
      </Lead>
      <Worked analysis={analysis}>
        {(section) => (
          <Figure
            testId="bumps"
            summary={`Along the line, f runs between ${formatNumber(Math.min(...section.values))} and ${formatNumber(Math.max(...section.values))}, as the sum of ${countOf(section.terms, "bump")}.`}
          >
            {(size) => (
              <SteadyPlot
                {...{ frame, section, line, scene }}
                envelope={showEnvelope ? section.envelope : null}
                {...size}
              />
            )}
          </Figure>
        )}
      </Worked>
      <div className="function-formulas">
        <Formula
          explains={[
            symbols.f,
            symbols.alpha,
            ["K(x_j, x)", "The kernel’s bump around point j, read at x."],
            ...withOffset,
          ]}
        >
          {String.raw`f(x) = \textstyle\sum_j \alpha_j K(x_j, x) ${offset === "none" ? "" : "+ b"}`}
        </Formula>
        {norm !== null && (
          <Formula
            explains={[
              symbols.norm,
              ["K(x, x)", "The squared norm of the bump at x. The bound is the Cauchy–Schwarz inequality."],
              ...(offset === "penalised"
                ? [["+ 1", "A penalised offset adds 1 to the kernel."] as const]
                : withOffset),
            ]}
          >
            {bounds[offset]}
          </Formula>
        )}
      </div>
      <div className="row spread">
        <p className="small muted detail">
          Drag the line on the plane.{terms > mostBumps && ` The ${mostBumps} tallest are drawn.`}
        </p>
        {norm !== null && (
          <Switch checked={showEnvelope} onChange={setShowEnvelope}>
            Envelope
          </Switch>
        )}
      </div>
    </>
  );
}
