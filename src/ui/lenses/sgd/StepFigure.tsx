import { useMemo, type MouseEvent } from "react";
import { mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import { layOutStep } from "../../../core/inspect/sgd-step.ts";
import { Figure } from "../../charts/Figure.tsx";
import { PointMark } from "../../charts/marks.tsx";
import { squeezed } from "../../charts/number-text.ts";
import { pointerIn } from "../../charts/pointer.ts";
import type { Size } from "../../charts/use-size.ts";
import { useActions, useWorkbench } from "../../context.ts";
import { depths, largestOf } from "../common/heat.ts";
import { Heat } from "../common/Heat.tsx";
import { numberOf } from "../common/PointNumber.tsx";
import { Bars, centreOf, Numbers, scaleFor, type Columns } from "./bands.tsx";
import { formatChange, formatMargin, hasRun, useLine, type Line, type RunProps } from "./lines.ts";
import { MarginBand } from "./MarginBand.tsx";
import { TallyBand } from "./TallyBand.tsx";

/** Of a column that pools many points, so many light up on the plane. */
const mostLit = 40;

function Drawing({ frame, step, size: { width, height, em } }: RunProps & { readonly size: Size }) {
  const { select, hover } = useActions();
  const current = useLine();
  const lit = useWorkbench(({ hovered, view }) => hovered[0] ?? view.selected);
  const { problem, points, rowOfIndex, indexOfRow } = frame;
  const layout = useMemo(() => layOutStep(problem, step), [problem, step]);
  const { falls } = layout.waterfall;
  const row = useMemo(() => falls.map(({ kernel }) => kernel), [falls]);
  const alpha = falls.map((fall) => fall.alpha);
  const number = numberOf(frame, step.drawn);
  const drawn = hasRun("draw", current);

  const few = falls.length <= mostPrinted;
  const [left, right] = [2.8 * em, width - 4.4 * em];
  const cell = (right - left) / falls.length;
  const columns: Columns = {
    left,
    right,
    cell,
    em,
    few,
    labels: falls.map(({ indices }) => points[indices[0]][2]),
  };
  const [top, strip, space] = [1.5 * em, 1.5 * em, Math.min(1.2 * em, height / 32)];
  const free = height - top - strip - 3 * space;
  const alphaBottom = top + (few ? strip : 0.2 * free);
  const rowTop = alphaBottom + (few ? 0 : space);
  const sumTop = rowTop + strip + space;
  const betaTop = height - 0.25 * free - (few ? 0.8 * em : 0);
  const sumBottom = betaTop - space;
  const yAlpha = scaleFor(alpha, alphaBottom, top);

  const title = (text: string, y: number, line: Line) => (
    <text
      y={y}
      dy="0.35em"
      className={line === current ? "" : "ink-muted"}
      fontWeight={line === current ? 650 : undefined}
    >
      {text}
    </text>
  );
  const band = (column: number, className: string) =>
    column >= 0 && (
      <rect
        className={className}
        data-testid={className}
        x={centreOf(columns, column) - Math.max(2.5, cell / 2)}
        y={few ? 0 : top}
        width={Math.max(5, cell)}
        height={few ? height : height - top}
        rx={2}
      />
    );
  function rowsAt(event: MouseEvent<SVGElement>): number[] {
    const column = Math.max(0, Math.min(falls.length - 1, Math.floor((pointerIn(event)[0] - left) / cell)));
    return falls[column].indices.slice(0, mostLit).map((index) => rowOfIndex[index]);
  }

  return (
    <>
      {lit !== null &&
        band(
          falls.findIndex(({ indices }) => indices.includes(indexOfRow[lit])),
          "sgd-lit",
        )}
      {drawn && band(layout.drawnColumn, "sgd-drawn-column")}
      {few &&
        falls.map(({ indices: [index] }, column) => (
          <g key={index} transform={`translate(${centreOf(columns, column)},${0.75 * em})`}>
            <PointMark x={-0.45 * em} y={0} label={points[index][2]} radius={0.33 * em} />
            <text x={0.1 * em} dy="0.35em">
              {numberOf(frame, index)}
            </text>
          </g>
        ))}
      {!few && drawn && (
        <text
          className="ink-trial"
          x={centreOf(columns, layout.drawnColumn)}
          y={em}
          textAnchor="middle"
          fontWeight={650}
        >
          point {number}
        </text>
      )}

      {title("α", (top + alphaBottom) / 2, "scale")}
      {few ? (
        <Numbers columns={columns} values={alpha} y={top + strip / 2} testId="sgd-alpha" />
      ) : (
        <Bars columns={columns} zero={yAlpha(0)} ends={(column) => [yAlpha(0), yAlpha(alpha[column])]} />
      )}

      {title("× K", rowTop + strip / 2, "draw")}
      <rect className="lens-outline" x={left} y={rowTop} width={right - left} height={strip} />
      {drawn && (
        <>
          <Heat
            values={row}
            columns={row.length}
            largest={largestOf(row)}
            depth={few ? depths.pale : depths.full}
            x={left}
            y={rowTop}
            width={right - left}
            height={strip}
          />
          {few && <Numbers columns={columns} values={row} y={rowTop + strip / 2} testId="sgd-kernel" />}
          <text
            className="ink-muted"
            x={right + 0.4 * em}
            y={rowTop + strip / 2}
            dy="0.35em"
            {...squeezed(`row ${number}`, 4.3 * em, em)}
          >
            row {number}
          </text>
        </>
      )}

      {title("sum", (sumTop + sumBottom) / 2 - 0.6 * em, "margin")}
      {title("× yᵢ", (sumTop + sumBottom) / 2 + 0.6 * em, "margin")}
      {hasRun("margin", current) && (
        <MarginBand
          frame={frame}
          step={step}
          waterfall={layout.waterfall}
          columns={columns}
          top={sumTop}
          bottom={sumBottom}
        />
      )}

      {title("β", (betaTop + height) / 2, "update")}
      <TallyBand
        layout={layout}
        change={step.change}
        updated={current === "update"}
        columns={columns}
        top={betaTop}
        bottom={height}
      />
      <rect
        className="lens-target"
        data-testid="sgd-columns"
        x={left}
        width={right - left}
        height={height}
        onPointerMove={(event) => event.pointerType !== "touch" && hover(rowsAt(event))}
        onPointerLeave={() => hover([])}
        onClick={(event) => select(rowsAt(event)[0])}
      />
    </>
  );
}

/** One step in four bands, with a column for each point: α, the drawn point's Gram row, their running sum, and β. */
export function StepFigure(props: RunProps) {
  const { frame, step } = props;
  return (
    <Figure
      className="sgd-figure"
      testId="sgd-step"
      summary={`Step ${step.step}: row ${numberOf(frame, step.drawn)} of the Gram matrix times α sums to the margin ${formatMargin(step.margin)}, and β changes by ${formatChange(step.change)}.`}
    >
      {(size) => <Drawing {...props} size={size} />}
    </Figure>
  );
}
