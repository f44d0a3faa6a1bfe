import { line, range, scaleLog } from "d3";
import { useMemo } from "react";
import { formatCount, formatNumber } from "../../../core/format.ts";
import { distancesOf, excessOver, guaranteeOf, type Milestone } from "../../../core/inspect/sgd-run.ts";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { CurveKey } from "../../charts/CurveKey.tsx";
import { Figure } from "../../charts/Figure.tsx";
import type { Size } from "../../charts/use-size.ts";
import { useActions, useAnalysis } from "../../context.ts";
import { Failure } from "../common/Failure.tsx";
import { Scrub } from "../common/Scrub.tsx";
import { outputNames, type RunProps } from "./lines.ts";

function formatPower(value: number): string {
  const power = Math.round(Math.log10(value));
  if (power >= -2 && power < 3) return formatNumber(value);
  if (power >= 3 && power < 9) return `${10 ** (power % 3)}${power < 6 ? "k" : "M"}`;
  return `10${String(power).replace(/./g, (c) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(c)] ?? "⁻")}`;
}

/** Powers of ten from one to another, thinned to at most so many. */
function powers(from: number, to: number, most: number): number[] {
  const stride = Math.ceil((to - from + 1) / Math.max(2, most));
  return range(Math.ceil(from / stride) * stride, to + 1e-9, stride).map((power) => 10 ** power);
}

/** A smaller distance is rounding: it rests on the axis and does not stretch it. */
const rounding = 1e-12;

interface DrawingProps extends RunProps {
  readonly distances: readonly Milestone[];
  readonly size: Size;
}

function Drawing({ frame, step, method, distances, size: { width, height, em } }: DrawingProps) {
  const { seek } = useActions();
  const guarantee = guaranteeOf(frame.problem, method);
  const now = excessOver(frame.solution.objective, frame.optimum?.solution);
  const levels = distances
    .flatMap(({ step: t, averaged, iterate }) => [averaged, iterate, guarantee?.(t) ?? 0])
    .concat(now ?? 0)
    .filter((level) => level > rounding);
  if (levels.length === 0) return null;
  const [low, high] = [
    Math.floor(Math.log10(Math.min(...levels))),
    Math.floor(Math.log10(Math.max(...levels))) + 1,
  ];
  const [left, right, top, bottom] = [3 * em, width - 1.2 * em, 1.7 * em, height - 2.9 * em];
  const x = scaleLog([1, Math.max(10, method.steps)], [left, right]);
  const y = scaleLog([10 ** low, 10 ** high], [bottom, top]).clamp(true);
  const level = (value: number) => (value > 0 ? y(value) : bottom);
  const curve = (read: (milestone: Milestone) => number) =>
    line<Milestone>(
      (m) => x(m.step),
      (m) => level(read(m)),
    )(distances) ?? "";
  const keys = [
    ...(guarantee ? [{ name: "guarantee", className: "dashed ink-muted" }] : []),
    { name: "current", className: "thin ink-trial" },
    { name: outputNames[method.output === "last" ? "average" : method.output], className: "heavy" },
  ];
  const onRight = x(step.step) > left + 5 * em;

  return (
    <>
      <AxisLeft
        scale={y}
        ticks={powers(low, high, (bottom - top) / (1.9 * em))}
        format={formatPower}
        at={left}
        gridTo={right}
        title="distance from the optimum, P − P*"
      />
      <AxisBottom
        scale={x}
        ticks={powers(0, Math.log10(x.domain()[1]), (right - left) / (3 * em))}
        format={formatPower}
        at={bottom}
        gridTo={top}
        title="step"
      />
      {guarantee && (
        <path
          className="curve dashed ink-muted"
          data-testid="sgd-guarantee"
          d={curve((m) => guarantee(m.step))}
        />
      )}
      <path className="curve thin ink-trial" d={curve((m) => m.iterate)} />
      <path className="curve heavy" data-testid="sgd-distance" d={curve((m) => m.averaged)} />
      <CurveKey keys={keys} x={left + 0.6 * em} y={bottom - (keys.length - 0.2) * 1.25 * em} em={em} />
      <path className="curve thin dotted" d={`M${x(step.step)},${top}V${bottom}`} />
      {now !== null && (
        <g transform={`translate(${x(step.step)},${level(now)})`}>
          <circle className="mark" data-testid="sgd-now" r={0.42 * em} />
          <text
            className="halo"
            x={(onRight ? -0.6 : 0.6) * em}
            y={level(now) > bottom - 1.5 * em ? -0.5 * em : 1.3 * em}
            textAnchor={onRight ? "end" : "start"}
            fontWeight={650}
          >
            {formatNumber(now, 2)}
          </text>
        </g>
      )}
      <Scrub
        className="lens-target scrub"
        data-testid="sgd-scrub"
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        onScrub={(at) => seek(x.invert(at))}
      />
    </>
  );
}

/** P − P* against the step on log axes, under the guarantee. Dragging across it winds the run. */
export function ConvergenceFigure(props: RunProps) {
  const { scene, optimum } = props.frame;
  const analysis = useAnalysis("sgdMilestones", { scene });
  const { value, outdated, error } = analysis;
  const distances = useMemo(
    () => (value && optimum && !outdated ? distancesOf(value, optimum.solution) : null),
    [value, optimum, outdated],
  );
  if (error) return <Failure analysis={analysis} />;
  const last = distances?.at(-1);
  const summary = last
    ? `On log axes, the averaged solution's distance from the optimum goes from ${formatNumber(distances?.[0].averaged ?? null)} at step 1 to ${formatNumber(last.averaged)} at step ${formatCount(last.step)}.`
    : "Tracing the run.";
  return (
    <Figure testId="sgd-convergence" summary={summary}>
      {(size) =>
        distances ? (
          <Drawing {...props} distances={distances} size={size} />
        ) : (
          <text className="ink-muted" x="50%" y="50%" textAnchor="middle">
            {optimum ? "Tracing the run…" : "Finding the optimum…"}
          </text>
        )
      }
    </Figure>
  );
}
