import { least, range, scaleLinear } from "d3";
import { useId, useMemo, type MouseEvent } from "react";
import { formatCount, formatLoss, formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import { binMargins } from "../../../core/inspect/margin-bins.ts";
import { losses, lossNames } from "../../../core/losses/index.ts";
import { chooseIndices, Random } from "../../../core/random.ts";
import { readPoint } from "../../../core/readouts.ts";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { classNameOf, markPath, PointMark } from "../../charts/marks.tsx";
import { pathThrough } from "../../charts/path-through.ts";
import type { Size } from "../../charts/use-size.ts";
import { useActions, useWorkbench } from "../../context.ts";
import type { LensProps } from "../lens.ts";
import { curveClass, LossKey } from "./LossKey.tsx";

const mostBeads = 300;
/** Lighting more rows than this at once would hide the plane under rings. */
const mostLit = 200;
const [leastMargin, mostLoss] = [-2, 4];

interface LitProps extends LensProps, Pick<Size, "em" | "width"> {
  readonly beadOf: (index: number) => Place;
}

/** The bead of a hovered or else the selected point, with its numbers. */
function LitBead({ frame, beadOf, em, width }: LitProps) {
  const row = useWorkbench(({ hovered, view }) => (hovered.length === 1 ? hovered[0] : view.selected));
  const index = frame.indexOfRow[row ?? -1];
  if (row === null || !(index >= 0)) return null;
  const [x, y] = beadOf(index);
  const { margin, loss } = readPoint(frame.problem, frame.solution, index);
  return (
    <g className="loss-lit" data-testid="lit-bead">
      <circle className="lens-ring" cx={x} cy={y} r={0.85 * em} />
      <PointMark x={x} y={y} label={frame.points[index][2]} radius={0.42 * em} />
      <text
        className="halo"
        x={Math.min(width - 7.5 * em, Math.max(10 * em, x))}
        y={Math.max(em, y - 1.3 * em)}
        textAnchor="middle"
        fontWeight={600}
      >
        point {row + 1}: m = {formatNumber(margin)}, loss {formatLoss(loss, 2)}
      </text>
    </g>
  );
}

interface LossPlotProps extends LensProps, Size {
  readonly M: number | null;
  readonly compare: boolean;
}

/** The losses against the margin; the points as beads on the chosen one, and counted underneath. */
export function LossPlot({ frame, M, compare, width, height, em }: LossPlotProps) {
  const { select, hover } = useActions();
  const clip = useId();
  const { problem, solution, points, rowOfIndex } = frame;
  const { n, labels } = problem.sample;
  const shown = useMemo(() => chooseIndices(n, mostBeads, new Random(1, "subsample")), [n]);
  const marginOf = (index: number) => labels[index] * solution.values[index];
  const mostMargin = shown.filter((index) => marginOf(index) > 3).length > 0.1 * shown.length ? 6 : 3;
  const x = scaleLinear([leastMargin, mostMargin], [1.6 * em, width - 0.6 * em]);
  const foot = height - 2.9 * em;
  const barRoom = Math.max(1.6 * em, 0.14 * height);
  const y = scaleLinear([0, mostLoss], [foot - barRoom - 0.9 * em, 0.6 * em]);
  const { value, title } = losses[problem.loss];
  const offChart = (m: number) => m < leastMargin || m > mostMargin || value(m) > mostLoss;
  const margins = range(leastMargin, mostMargin + 0.01, 0.025);
  const firstOnChart = margins.find((m) => !offChart(m)) ?? leastMargin;
  const beadOf = (index: number): Place => {
    const m = Math.min(mostMargin, Math.max(firstOnChart, marginOf(index)));
    return [x(m), y(value(m))];
  };
  const binWidth = mostMargin > 3 ? 0.25 : 0.125;
  const bins = binMargins(problem.sample, solution.values, [leastMargin, mostMargin], binWidth);
  const tallest = Math.max(4, ...bins.map(({ positives, negatives }) => positives.length + negatives.length));
  const barWidth = x(binWidth) - x(0) - 1;
  const bars = (side: "positives" | "negatives") =>
    bins
      .filter((bin) => bin[side].length > 0)
      .map((bin) => {
        const under = side === "negatives" ? bin.positives.length : 0;
        return `M${x(bin.centre) - barWidth / 2},${foot - (barRoom * under) / tallest}h${barWidth}v${(-barRoom * bin[side].length) / tallest}h${-barWidth}Z`;
      })
      .join("");

  /** The bead under the pointer, or all the points of the bar under it. */
  function rowsAt({ currentTarget, clientX, clientY }: MouseEvent): number[] {
    const box = currentTarget.getBoundingClientRect();
    const [left, top] = [clientX - box.left, clientY - box.top];
    if (top > y(0) + 0.8 * em) {
      const bin = bins[Math.round((x.invert(left) - leastMargin) / binWidth)];
      return bin
        ? [...bin.positives, ...bin.negatives]
            .map((index) => rowOfIndex[index])
            .sort((a, b) => a - b)
            .slice(0, mostLit)
        : [];
    }
    const distance = (index: number) => Math.hypot(beadOf(index)[0] - left, beadOf(index)[1] - top);
    const nearest = least(shown, distance);
    return nearest !== undefined && distance(nearest) < 1.5 * em ? [rowOfIndex[nearest]] : [];
  }

  const radius = em * (n <= 16 ? 0.42 : 0.32);
  const remarks = [
    n > mostBeads && `${mostBeads} of ${formatCount(n)} as beads`,
    shown.some((index) => offChart(marginOf(index))) && "hollow: off the chart",
  ].filter((remark) => remark !== false);
  return (
    <>
      <clipPath id={clip}>
        <rect y={y(mostLoss)} width={width} height={height} />
      </clipPath>
      <rect
        className="loss-wrong"
        x={x(leastMargin)}
        y={y(mostLoss)}
        width={x(0) - x(leastMargin)}
        height={foot - y(mostLoss)}
      />
      <AxisLeft scale={y} ticks={[0, 1, 2, 3, 4]} at={x(leastMargin)} gridTo={x(mostMargin)} />
      <AxisBottom
        scale={x}
        ticks={range(leastMargin, mostMargin + 1)}
        at={foot}
        title="← mistakes · margin m · correct →"
      />
      <path className="curve thin dashed ink-muted" d={`M${x(1)},${y(1.25)}V${foot}`} />
      <path className="curve" d={`M${x(leastMargin)},${y(1)}H${x(0)}V${y(0)}H${x(mostMargin)}`} />
      <text x={x(leastMargin) + 0.4 * em} y={y(1)} dy="1.25em" fontWeight={600}>
        0–1 loss
      </text>
      {compare ? (
        <LossKey chosen={problem.loss} M={M} right={width - 0.2 * em} em={em} />
      ) : (
        <text className="halo ink-loss" x={x(-0.5) + 0.8 * em} y={y(value(-0.5))} fontWeight={600}>
          {title} loss
        </text>
      )}
      <g clipPath={`url(#${clip})`}>
        {[...lossNames.filter((name) => compare && name !== problem.loss), problem.loss].map((name) => (
          <path
            key={name}
            className={curveClass(name, problem.loss)}
            d={pathThrough(margins.map((m) => [x(m), y(losses[name].value(m))]))}
          />
        ))}
      </g>

      {remarks.map((remark, k) => (
        <text
          key={remark}
          className="axis halo loss-remark"
          x={width - 0.2 * em}
          y={((compare ? 8.2 : 1.6) + 1.3 * k) * em}
          textAnchor="end"
        >
          {remark}
        </text>
      ))}
      <path className="loss-bars positive" d={bars("positives")} />
      <path className="loss-bars negative" d={bars("negatives")} />
      <path className="grid" d={`M${x(leastMargin)},${foot}H${x(mostMargin)}`} />
      <text className="axis" x={x(leastMargin) + 0.4 * em} y={foot - barRoom} dy="0.8em">
        how many
      </text>
      <g data-testid="beads">
        {shown.map((index) => (
          <path
            key={index}
            className={`mark ${classNameOf(points[index][2])} ${offChart(marginOf(index)) ? "hollow" : ""}`}
            d={markPath(points[index][2], ...beadOf(index), radius)}
          />
        ))}
      </g>
      <LitBead {...{ frame, beadOf, em, width }} />
      <rect
        width={width}
        height={foot}
        fill="transparent"
        onPointerMove={(event) => hover(rowsAt(event))}
        onPointerLeave={() => hover([])}
        onClick={(event) =>
          rowsAt(event).length > 1 ? hover(rowsAt(event)) : select(rowsAt(event).at(0) ?? null)
        }
      />
    </>
  );
}
