import { useMemo } from "react";
import { formatCount, formatNumber } from "../../../core/format.ts";
import { distancesOf, excessOver, guaranteeOf, type Milestone } from "../../../core/inspect/sgd-run.ts";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { CurveKey } from "../../charts/CurveKey.tsx";
import { Figure } from "../../charts/Figure.tsx";
import { logScale, Plot } from "../../charts/Plot.tsx";
import { Dot, Line, Rule } from "../../charts/shapes.tsx";
import { Annotation } from "../../charts/text.tsx";
import { useActions, useAnalysis } from "../../context.ts";
import { Failure } from "../common/Failure.tsx";
import { Scrub } from "../common/Scrub.tsx";
import { outputNames, type RunProps } from "./lines.ts";

/** A smaller distance is rounding: it rests on the axis and does not stretch it. */
const rounding = 1e-12;

function Drawing({
  frame,
  step,
  method,
  distances,
}: RunProps & { readonly distances: readonly Milestone[] }) {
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
  const curve = (read: (milestone: Milestone) => number) => distances.map((m) => [m.step, read(m)]);
  const keys = [
    ...(guarantee ? [{ name: "guarantee", className: "dashed ink-muted" }] : []),
    { name: "current", className: "thin ink-trial" },
    { name: outputNames[method.output === "last" ? "average" : method.output], className: "heavy" },
  ];
  return (
    <Plot
      x={logScale([1, Math.max(10, method.steps)])}
      y={logScale([10 ** low, 10 ** high])}
      margin={{ left: 3.3, right: 1.2, top: 1.7, bottom: 2.9 }}
    >
      {({ x, y, left, bottom, em }) => (
        <>
          <AxisLeft grid title="distance from the optimum, P − P*" />
          <AxisBottom grid title="step" />
          {guarantee && (
            <Line
              className="curve dashed ink-muted"
              data-testid="sgd-guarantee"
              points={curve((m) => guarantee(m.step))}
            />
          )}
          <Line className="curve thin ink-trial" points={curve((m) => m.iterate)} />
          <Line className="curve heavy" data-testid="sgd-distance" points={curve((m) => m.averaged)} />
          <CurveKey keys={keys} x={left + 0.6 * em} y={bottom - (keys.length - 0.2) * 1.25 * em} />
          <Rule className="curve thin dotted" x={step.step} />
          {now !== null && (
            <>
              <Dot data-testid="sgd-now" at={[step.step, now]} />
              <Annotation at={[x(step.step), y(now)]} sides={["SW", "SE", "NW", "NE"]} inPlot>
                {formatNumber(now, 2)}
              </Annotation>
            </>
          )}
          <Scrub className="lens-target scrub" data-testid="sgd-scrub" onScrub={seek} />
        </>
      )}
    </Plot>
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
      {distances ? (
        <Drawing {...props} distances={distances} />
      ) : (
        <text className="ink-muted" x="50%" y="50%" textAnchor="middle">
          {optimum ? "Tracing the run…" : "Finding the optimum…"}
        </text>
      )}
    </Figure>
  );
}
