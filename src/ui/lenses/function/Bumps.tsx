import { least } from "d3";
import { memo, useState } from "react";
import { countOf, formatCount, formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import {
  bumpOf,
  heightOf,
  mostBumps,
  type Bump,
  type Section,
  type Segment,
} from "../../../core/inspect/section.ts";
import { readPoint } from "../../../core/readouts.ts";
import { alphaIn } from "../../../scene/notation.ts";
import type { Scene } from "../../../scene/types.ts";
import { CurveKey } from "../../charts/CurveKey.tsx";
import { Figure } from "../../charts/Figure.tsx";
import { classNameOf, PointMark } from "../../charts/marks.tsx";
import { evenly, linesPath } from "../../charts/paths.ts";
import { Plot, usePlot, type Scale } from "../../charts/Plot.tsx";
import { Clip, Line, Polygon, Rule } from "../../charts/shapes.tsx";
import { Annotation } from "../../charts/text.tsx";
import { useOption, useConvention } from "../../context.ts";
import { Formula } from "../../kit/Formula.tsx";
import { Switch } from "../../kit/Switch.tsx";
import { symbols } from "../../kit/symbols.ts";
import { RowTarget, useLitRows } from "../common/RowTarget.tsx";
import { useCoefficient } from "../common/use-coefficient.ts";
import { useHeldExtent } from "../common/use-held.ts";
import { Lead } from "../common/Views.tsx";
import { sameBut, Worked } from "../common/Worked.tsx";
import type { LensProps } from "../lens.ts";
import { functionOptions } from "./options.ts";
import { Ends, sectionMargin, SignStrip, ValueAxis, valueScale } from "./SectionFrame.tsx";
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
function LitBumps({ frame, line }: Pick<PlotProps, "frame" | "line">) {
  const convention = useConvention();
  const { x, y, em } = usePlot();
  return useLitRows().map((row) => {
    const index = frame.indexOfRow[row];
    if (!(index >= 0)) return null;
    const bump = bumpOf(frame.problem, frame.solution.alpha, index, line);
    const label = frame.points[index][2];
    const peak = peakOf(bump, x, y);
    const sides = peak.y <= y(0) ? (["NE", "NW"] as const) : (["SE", "SW"] as const);
    return (
      <g key={row} data-testid="lit-bump">
        <Line className={`curve heavy ${classNameOf(label)}`} points={evenly(bump.values)} />
        <PointMark {...peak} label={label} radius={0.45 * em} />
        <Annotation at={[peak.x, peak.y]} sides={sides} inPlot>
          point {row + 1}, α ={" "}
          {formatNumber(alphaIn(convention, readPoint(frame.problem, frame.solution, index).alpha))}
        </Annotation>
      </g>
    );
  });
}

function BumpsPlot(props: PlotProps) {
  const { section, envelope, scene } = props;
  // Terms can be far larger than their sum, and must not flatten it.
  const limit = 4 * Math.max(...section.values.map(Math.abs));
  const peaks = section.bumps.map(({ values, peak }) => Math.max(-limit, Math.min(limit, values[peak])));
  const [low, high] = [Math.min(0, ...(envelope?.low ?? [])), Math.max(0, ...(envelope?.high ?? []))];
  const reach = useHeldExtent(high - low, [scene.data, scene.kernel, scene.offset]);
  const stretch = high > low ? reach / (high - low) : 1;
  return (
    <Plot
      x={[0, 1]}
      y={valueScale(section.values, peaks, [stretch * low, stretch * high])}
      margin={sectionMargin}
    >
      <Terms {...props} />
    </Plot>
  );
}

function Terms({ frame, section, line, envelope }: PlotProps) {
  const { x, y, left, em } = usePlot();

  const { values, rest, terms, offset } = section;
  const bumps = section.bumps.filter(({ index }) => index < frame.points.length);
  const pixelsOf = (curve: Float64Array) =>
    evenly(curve).map(([share, value]): Place => [x(share), y(value)]);
  /** A bump's outline, closed along 0 beyond the ends of the plot, where it is cut off. */
  const outline = (curve: Float64Array) => {
    const beyond = (share: number, value = 0) => [0, value].map((level) => [share, level]);
    return [...beyond(-0.1, curve[0]), ...evenly(curve), ...beyond(1.1, curve.at(-1)).reverse()];
  };
  const visible = bumps.filter((bump) => Math.abs(y(heightOf(bump)) - y(0)) > 1);
  const hidden = terms - section.bumps.length;

  function rowsAt([across, down]: Place): number[] {
    const node = Math.max(0, Math.min(values.length - 1, Math.round(x.invert(across) * (values.length - 1))));
    const distance = (bump: Bump) =>
      Math.min(
        Math.abs(y(bump.values[node]) - down),
        Math.hypot(peakOf(bump, x, y).x - across, peakOf(bump, x, y).y - down) - 8,
      );
    const nearest = least(visible, distance);
    return nearest && distance(nearest) < em ? [frame.rowOfIndex[nearest.index]] : [];
  }

  const key = [
    { name: "f", className: "heavy" },
    ...(envelope ? [{ name: "envelope", className: "dashed ink-complexity" }] : []),
    ...(offset === 0 ? [] : [{ name: "b", className: "thin" }]),
    ...(hidden > 0 ? [{ name: `other ${formatCount(hidden)}`, className: "dotted ink-muted" }] : []),
  ];
  return (
    <>
      {envelope && (
        <g className="ink-complexity" data-testid="envelope">
          <Polygon
            className="function-band"
            points={[...evenly(envelope.high), ...evenly(envelope.low).reverse()]}
          />
          <path className="curve dashed" d={linesPath([envelope.high, envelope.low].map(pixelsOf))} />
        </g>
      )}
      <ValueAxis />
      <Clip>
        {visible.map((bump, k) => (
          <Polygon
            key={k}
            className={`function-bump ${visible.length > 12 ? "" : "few"} ${classNameOf(frame.points[bump.index][2])}`}
            points={outline(
              visible.length > mostMarked ? bump.values.filter((_, node) => node % 2 === 0) : bump.values,
            )}
            data-testid="bump"
          />
        ))}
        {offset !== 0 && <Rule className="curve thin" y={offset} />}
        {hidden > 0 && <Line className="curve dotted ink-muted" points={evenly(rest)} />}
        {visible.slice(0, mostMarked).map((bump, k) => (
          <PointMark key={k} {...peakOf(bump, x, y)} label={frame.points[bump.index][2]} radius={0.28 * em} />
        ))}
        <Line className="function-line-casing" points={evenly(values)} />
        <Line className="curve heavy" points={evenly(values)} data-testid="section" />
        <LitBumps frame={frame} line={line} />
      </Clip>
      <CurveKey inRow keys={key} x={left} y={0.7 * em} />
      <SignStrip values={values} />
      <Ends />
      <RowTarget rowsAt={rowsAt} />
    </>
  );
}

const SteadyPlot = memo(BumpsPlot, sameBut("frame", "line", "scene"));

const bounds = {
  none: String.raw`|f(x)| \le \ink{complexity}{\|f\| \sqrt{K(x, x)}}`,
  penalised: String.raw`|f(x)| \le \ink{complexity}{\|f\| \sqrt{K(x, x) + 1}}`,
  free: String.raw`|f(x) - b| \le \ink{complexity}{\|f\| \sqrt{K(x, x)}}`,
};

/** f along the line, as the sum of its terms, inside the envelope that its norm allows. */
export function Bumps({ frame }: LensProps) {
  const coefficient = useCoefficient();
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
            <SteadyPlot
              {...{ frame, section, line, scene }}
              envelope={showEnvelope ? section.envelope : null}
            />
          </Figure>
        )}
      </Worked>
      <div className="function-formulas">
        <Formula
          explains={[
            symbols.f,
            coefficient.gloss,
            ["K(x_j, x)", "The kernel’s bump around point j, read at x."],
            ...withOffset,
          ]}
        >
          {String.raw`f(x) = \textstyle\sum_j ${coefficient.tex} K(x_j, x) ${offset === "none" ? "" : "+ b"}`}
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
