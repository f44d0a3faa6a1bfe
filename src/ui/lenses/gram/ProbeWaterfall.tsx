import { curveBumpX, scaleLinear } from "d3";
import { useMemo } from "react";
import { formatCount, formatNumber } from "../../../core/format.ts";
import { classOrder, matrixWith } from "../../../core/inspect/gram-matrix.ts";
import { largestAlone, waterfallOf } from "../../../core/inspect/waterfall.ts";
import { readOffset } from "../../../core/readouts.ts";
import { classify } from "../../../core/sample.ts";
import { classNameOf, PointMark } from "../../charts/marks.tsx";
import { formatFactor } from "../../charts/number-text.ts";
import { usePlot } from "../../charts/Plot.tsx";
import { Line, Rule } from "../../charts/shapes.tsx";
import { Text } from "../../charts/text.tsx";
import { useWorkbench } from "../../context.ts";
import { heatClass, heatOpacity, largestOf } from "../common/heat.ts";
import { Heat } from "../common/Heat.tsx";
import { numberOf } from "../common/PointNumber.tsx";
import { RowTarget } from "../common/RowTarget.tsx";
import { useCoefficient } from "../common/use-coefficient.ts";
import type { LensProps } from "../lens.ts";

interface ProbeWaterfallProps extends LensProps {
  readonly column: Float64Array;
  /** f at the test point. */
  readonly total: number;
  /** A point that gets a line of its own, however small its term. */
  readonly wanted: number | null;
}

/** The matrix with its new column; the column's largest terms spelled out; and their running sum. */
export function ProbeWaterfall({ frame, column, total, wanted }: ProbeWaterfallProps) {
  const coefficient = useCoefficient();
  const { width, height, em, textWidth } = usePlot();
  const { problem, rowOfIndex } = frame;
  const f = { ...frame.f, offset: readOffset(frame.solution) };
  const { sample } = problem;
  const hovered = useWorkbench((state) => state.hovered);
  const matrix = useMemo(() => matrixWith(problem, []), [problem]);
  const order = classOrder(sample);
  const strip = useMemo(() => matrix.indices.map((j) => column[j]), [matrix, column]);
  const largest = Math.max(-matrix.least, matrix.greatest, largestOf(strip));

  const top = 1.8 * em;
  const extraLines = problem.offset === "none" ? 1.6 : 2.6;
  const most = Math.max(2, Math.min(16, Math.floor((height - top) / (1.75 * em) - extraLines)));
  const { falls, sum, extent } = waterfallOf(f, column, largestAlone(f.alpha, column, order, most, wanted));
  const line = Math.min(3.4 * em, (height - top) / (Math.min(most, sample.n) + extraLines));
  const tall = line * Math.min(most, sample.n);

  const matrixWidth = Math.max(1.6 * em, Math.min(tall, 0.6 * (width - 27 * em)));
  const stripX = matrixWidth + 0.25 * em;
  const nameX = stripX + 2.6 * em;
  const kernelX = nameX + em + textWidth(String(sample.n));
  const alphaEnd = kernelX + 7.3 * em;
  const termEnd = alphaEnd + 4.3 * em;
  const x = scaleLinear(extent[0] < extent[1] ? extent : [-1, 1], [termEnd + 0.8 * em, width - 2]);
  const lineY = (place: number) => top + (place + 0.5) * line;
  const totalY = lineY(falls.length + extraLines - 1.2);
  const thick = Math.min(0.62 * line, 1.3 * em);
  const heat = { largest, y: top, height: tall };
  const rowBox = { x: nameX - 0.6 * em, y: -line / 2, width: width - nameX + 0.6 * em, height: line };

  const bar = (from: number, to: number, reach: number, className?: string) => (
    <>
      {from !== to && (
        <rect
          className={className ?? classNameOf(classify(to - from))}
          fill="currentColor"
          x={x(Math.min(from, to))}
          y={-thick / 2}
          width={Math.max(1, Math.abs(x(to) - x(from)))}
          height={thick}
        />
      )}
      <Rule className="lens-outline" x={x(to)} from={-thick / 2} to={reach} />
    </>
  );
  const term = (value: number) => (
    <Text x={termEnd} textAnchor="end" data-testid="gram-term">
      {formatFactor(value)}
    </Text>
  );

  return (
    <>
      <g className="ink-muted" transform={`translate(0,${em})`} textAnchor="end">
        <text x={Math.max(textWidth("new column"), stripX + 0.9 * em)}>new column</text>
        <text x={kernelX + 1.6 * em + textWidth("K") / 2}>K</text>
        <text x={alphaEnd}>× {coefficient.text}</text>
        <text x={termEnd}>= term</text>
        <text x={x(0) + textWidth("0") / 2}>0</text>
      </g>
      <g opacity={0.4}>
        <Heat values={matrix.entries} columns={matrix.indices.length} width={matrixWidth} {...heat} />
      </g>
      <Heat values={strip} x={stripX} width={0.9 * em} {...heat} />
      <rect className="gram-lit" x={stripX} y={top} width={0.9 * em} height={tall} />
      {strip.length < sample.n && (
        <text className="ink-muted" y={top + tall} dy="1.1em">
          {strip.length} of
          <tspan x={0} dy="1.15em">
            {formatCount(sample.n)}
          </tspan>
        </text>
      )}
      <Rule className="curve thin" x={x(0)} from={top - 0.4 * em} to={totalY + 0.7 * thick} />

      {falls.map((fall, place) => {
        const [j] = fall.indices;
        const alone = fall.indices.length === 1;
        const inStrip = top + (tall * (order.indexOf(j) + 0.5)) / sample.n - lineY(place);
        const reach = place === falls.length - 1 && problem.offset === "none" ? totalY - lineY(place) : line;
        return (
          <g key={alone ? j : "others"} transform={`translate(0,${lineY(place)})`}>
            {alone && (j === wanted || hovered.includes(rowOfIndex[j])) && (
              <rect className="gram-band" {...rowBox} rx={4} />
            )}
            {alone ? (
              <>
                <Line
                  className="lens-outline"
                  points={[
                    [stripX + 0.9 * em, inStrip],
                    [nameX - 0.4 * em, 0],
                  ]}
                  curve={curveBumpX}
                />
                <PointMark x={nameX} y={0} label={classify(sample.labels[j])} radius={0.33 * em} />
                <Text x={nameX + 0.6 * em}>{numberOf(frame, j)}</Text>
                <rect
                  className={heatClass(fall.kernel)}
                  fill="currentColor"
                  opacity={heatOpacity(Math.min(1, Math.abs(fall.kernel) / (largest || 1)), true)}
                  x={kernelX}
                  y={-0.72 * em}
                  width={3.2 * em}
                  height={1.44 * em}
                  rx={3}
                />
                <Text x={kernelX + 1.6 * em} textAnchor="middle">
                  {formatFactor(fall.kernel)}
                </Text>
                <Text x={alphaEnd} textAnchor="end">
                  {formatFactor(fall.alpha)}
                </Text>
              </>
            ) : (
              <Text x={nameX - 0.4 * em} className="ink-muted">
                the other {formatCount(fall.indices.length)}
              </Text>
            )}
            {term(fall.term)}
            {bar(fall.from, fall.to, reach, alone ? undefined : "ink-muted")}
            {alone && <RowTarget className="lens-target" {...rowBox} rowsAt={() => [rowOfIndex[j]]} />}
          </g>
        );
      })}
      {problem.offset !== "none" && (
        <g transform={`translate(0,${lineY(falls.length)})`}>
          <Text x={nameX - 0.4 * em} className="ink-muted">
            offset b
          </Text>
          {term(f.offset)}
          {bar(sum, total, totalY - lineY(falls.length), "ink-muted")}
        </g>
      )}
      <g transform={`translate(0,${totalY})`} fontWeight={650}>
        <Rule className="lens-outline" y={-0.65 * line} from={nameX - 0.4 * em} to={termEnd} />
        <Text x={nameX - 0.4 * em} className={`ink-${classNameOf(classify(total))}`}>
          sign {total > 0 ? "+1" : "−1"}
        </Text>
        <Text x={termEnd} textAnchor="end" data-testid="gram-total">
          f(x) = {formatNumber(total)}
        </Text>
        {bar(0, total, 0)}
      </g>
    </>
  );
}
