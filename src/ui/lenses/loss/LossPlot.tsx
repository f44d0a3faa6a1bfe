import { curveStepAfter, least, range, sort } from "d3";
import { useMemo } from "react";
import { formatCount, formatLoss, formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import { binMargins } from "../../../core/inspect/margin-bins.ts";
import { losses, lossNames } from "../../../core/losses/index.ts";
import { chooseIndices, Random } from "../../../core/random.ts";
import { readPoint } from "../../../core/readouts.ts";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { classNameOf, markPath, PointMark } from "../../charts/marks.tsx";
import { barsPath } from "../../charts/paths.ts";
import { Plot, usePlot } from "../../charts/Plot.tsx";
import { Clip, Line, Region, Rule } from "../../charts/shapes.tsx";
import { Annotation } from "../../charts/text.tsx";
import { useActions, useWorkbench } from "../../context.ts";
import { RowTarget } from "../common/RowTarget.tsx";
import type { LensProps } from "../lens.ts";
import { curveClass, LossKey } from "./LossKey.tsx";

const mostBeads = 300;
/** Lighting more rows than this at once would hide the plane under rings. */
const mostLit = 200;
const [leastMargin, mostLoss] = [-2, 4];

/** The bead of a hovered or else the selected point, with its numbers. */
function LitBead({ frame, beadOf }: LensProps & { readonly beadOf: (index: number) => Place }) {
  const { em } = usePlot();
  const row = useWorkbench(({ hovered, view }) => (hovered.length === 1 ? hovered[0] : view.selected));
  const index = frame.indexOfRow[row ?? -1];
  if (row === null || !(index >= 0)) return null;
  const [x, y] = beadOf(index);
  const { margin, loss } = readPoint(frame.problem, frame.solution, index);
  return (
    <g className="loss-lit" data-testid="lit-bead">
      <circle className="lens-ring" cx={x} cy={y} r={0.85 * em} />
      <PointMark x={x} y={y} label={frame.points[index][2]} radius={0.42 * em} />
      <Annotation at={[x, y]} sides={["N"]} gaps={[1.1]}>
        point {row + 1}: m = {formatNumber(margin)}, loss {formatLoss(loss, 2)}
      </Annotation>
    </g>
  );
}

interface LossPlotProps extends LensProps {
  readonly M: number | null;
  readonly compare: boolean;
}

/** The losses against the margin; the points as beads on the chosen one, and counted underneath. */
export function LossPlot(props: LossPlotProps) {
  const { height, em } = usePlot();
  const { n, labels } = props.frame.problem.sample;
  const shown = useMemo(() => chooseIndices(n, mostBeads, new Random(1, "subsample")), [n]);
  const far = shown.filter((index) => labels[index] * props.frame.solution.values[index] > 3);
  const barRoom = Math.max(1.6 * em, 0.14 * height);
  return (
    <Plot
      x={[leastMargin, far.length > 0.1 * shown.length ? 6 : 3]}
      y={[0, mostLoss]}
      margin={{ left: 1.6, right: 0.6, top: 0.6, bottom: 3.8 + barRoom / em }}
    >
      <Losses {...props} shown={shown} barRoom={barRoom} />
    </Plot>
  );
}

function Losses(props: LossPlotProps & { readonly shown: readonly number[]; readonly barRoom: number }) {
  const { frame, M, compare, shown, barRoom } = props;
  const { x, y, left, top, width, height, em } = usePlot();
  const { select, hover } = useActions();
  const { problem, solution, points, rowOfIndex } = frame;
  const { n, labels } = problem.sample;
  const marginOf = (index: number) => labels[index] * solution.values[index];
  const mostMargin = x.domain()[1];
  const foot = height - 2.9 * em;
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
  const level = (count: number) => foot - (barRoom * count) / tallest;
  const bars = (side: "positives" | "negatives") =>
    barsPath(
      bins
        .filter((bin) => bin[side].length > 0)
        .map((bin) => {
          const under = side === "negatives" ? bin.positives.length : 0;
          return [x(bin.centre), level(under), level(under + bin[side].length)];
        }),
      x(binWidth) - x(0) - 1,
    );

  /** The bead under the pointer, or all the points of the bar under it. */
  function rowsAt([across, down]: Place): number[] {
    if (down > y(0) + 0.8 * em) {
      const bin = bins[Math.round((x.invert(across) - leastMargin) / binWidth)];
      const rows = [bin?.positives ?? [], bin?.negatives ?? []].flat().map((index) => rowOfIndex[index]);
      return sort(rows).slice(0, mostLit);
    }
    const distance = (index: number) => Math.hypot(beadOf(index)[0] - across, beadOf(index)[1] - down);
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
      <Plot y={[0, 1]} edges={{ bottom: foot }}>
        <Region className="loss-wrong" xs={[leastMargin, 0]} />
        <AxisBottom ticks={range(leastMargin, mostMargin + 1)} title="← mistakes · margin m · correct →" />
        <Rule className="grid" y={0} />
      </Plot>
      <AxisLeft grid ticks={[0, 1, 2, 3, 4]} />
      <Rule className="curve thin dashed ink-muted" x={1} from={y(1.25)} to={foot} />
      <Line
        className="curve"
        points={[leastMargin, 0, mostMargin].map((m) => [m, Number(m < 0)])}
        curve={curveStepAfter}
      />
      <text x={left + 0.4 * em} y={y(1)} dy="1.25em" fontWeight={600}>
        0–1 loss
      </text>
      {compare ? (
        <LossKey chosen={problem.loss} M={M} />
      ) : (
        <text className="halo ink-loss" x={x(-0.5) + 0.8 * em} y={y(value(-0.5))} fontWeight={600}>
          {title} loss
        </text>
      )}
      <Clip x={0} width={width} height={foot - top}>
        {[...lossNames.filter((name) => compare && name !== problem.loss), problem.loss].map((name) => (
          <Line
            key={name}
            className={curveClass(name, problem.loss)}
            points={margins.map((m) => [m, losses[name].value(m)])}
          />
        ))}
      </Clip>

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

      <text className="axis" x={left + 0.4 * em} y={foot - barRoom} dy="0.8em">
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
      <LitBead frame={frame} beadOf={beadOf} />
      <RowTarget
        {...{ x: 0, y: 0, width, height: foot, rowsAt }}
        onChoose={(rows) => (rows.length > 1 ? hover(rows) : select(rows.at(0) ?? null))}
      />
    </>
  );
}
