import { scaleLinear } from "d3";
import { useMemo, type MouseEvent } from "react";
import { Figure } from "../../../charts/Figure.tsx";
import { PointMark } from "../../../charts/marks.tsx";
import type { Size } from "../../../charts/use-size.ts";
import { mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import { layOutStep } from "../../../core/inspect/sgd-step.ts";
import { classify } from "../../../core/sample.ts";
import { useStore } from "../../../state/store.ts";
import { hover, select } from "../../../state/view.ts";
import { depths, formatCell, largestOf, squeezed } from "../gram/colours.ts";
import { numberOf, pointerIn } from "../gram/focus.ts";
import { Heat } from "../gram/Heat.tsx";
import { formatChange, formatMargin, hasRun, useLine, type Line, type RunProps } from "./lines.ts";

/** The least and greatest of some values and 0, never equal. */
function spanOf(values: readonly number[]): [number, number] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return low < high ? [low, high] : [-1, 1];
}

function Drawing({ frame, step, size: { width, height, em } }: RunProps & { readonly size: Size }) {
  const current = useLine();
  const lit = useStore(({ hovered, view }) => hovered[0] ?? view.selected);
  const { problem, rowOfIndex } = frame;
  const { labels } = problem.sample;
  const { waterfall, beta, drawnColumn } = useMemo(() => layOutStep(problem, step), [problem, step]);
  const { falls, extent, sum } = waterfall;
  const row = useMemo(() => falls.map(({ kernel }) => kernel), [falls]);
  const few = falls.length <= mostPrinted;
  const sign = labels[step.drawn];
  const number = numberOf(frame, step.drawn);
  const hinge = problem.loss === "hinge";

  const [left, right] = [3.3 * em, width - 4.4 * em];
  const cell = (right - left) / falls.length;
  const gap = cell > 6 ? 0.14 * cell : 0;
  const centre = (column: number) => left + (column + 0.5) * cell;
  const [top, strip, space] = [1.5 * em, 1.5 * em, Math.min(0.9 * em, height / 36)];
  const free = height - top - strip - 3 * space - (few ? 1.2 * em : 0);
  const rowTop = top + (few ? strip : 0.2 * free) + space;
  const sumTop = rowTop + strip + space;
  const betaBottom = height - (few ? 1.2 * em : 0);
  const betaTop = betaBottom - 0.27 * free;
  const sumBottom = betaTop - space;
  const after = beta[drawnColumn] + step.change;
  const yAlpha = scaleLinear(spanOf(falls.map(({ alpha }) => alpha)), [rowTop - space, top]);
  const ySum = scaleLinear(spanOf([1, step.margin, ...extent.map((level) => sign * level)]), [
    sumBottom - 0.3 * em,
    sumTop + 0.3 * em,
  ]);
  const yBeta = scaleLinear(spanOf([...beta, after]), [betaBottom, betaTop]);

  const box = (column: number, from: number, to: number) =>
    `M${left + column * cell + gap},${from}h${cell - 2 * gap}V${to}h${2 * gap - cell}Z`;
  /** A bar for each column, as one path for each class. */
  const bars = (ends: (column: number) => [number, number]) =>
    ([1, -1] as const).map((label) => (
      <path
        key={label}
        className={label > 0 ? "positive" : "negative"}
        fill="currentColor"
        d={falls
          .map(({ indices }, column) => (labels[indices[0]] === label ? box(column, ...ends(column)) : ""))
          .join("")}
      />
    ));
  const numbers = (values: readonly number[], y: number, testId: string) =>
    values.map((value, column) => (
      <text
        key={column}
        x={centre(column)}
        y={y}
        dy="0.35em"
        textAnchor="middle"
        data-testid={testId}
        {...squeezed(formatCell(value), cell, em)}
      >
        {formatCell(value)}
      </text>
    ));
  const title = (text: string, y: number, line?: Line) => (
    <text
      y={y}
      dy="0.35em"
      className={line === current ? "" : "ink-muted"}
      fontWeight={line === current ? 650 : undefined}
    >
      {text}
    </text>
  );
  const zero = (y: number, to = right) => <line className="sgd-rule" x1={left} x2={to} y1={y} y2={y} />;
  const rowsAt = (event: MouseEvent<SVGElement>) =>
    falls[Math.max(0, Math.min(falls.length - 1, Math.floor((pointerIn(event)[0] - left) / cell)))].indices
      .slice(0, 40)
      .map((j) => rowOfIndex[j]);
  const band = (column: number, className: string) =>
    column >= 0 && (
      <rect
        className={className}
        data-testid={className}
        x={centre(column) - Math.max(2.5, cell / 2)}
        y={few ? 0 : top - 0.2 * em}
        width={Math.max(5, cell)}
        height={few ? height : height - top + 0.2 * em}
        rx={2}
      />
    );

  const [yMargin, yOne] = [ySum(step.margin), ySum(1)];
  // The two labels give way to each other, each on its own side.
  const push = Math.max(0, 1.15 * em - Math.abs(yMargin - yOne)) * (step.margin < 1 ? 0.5 : -0.5);
  const end = right + 0.7 * em;

  return (
    <>
      {lit !== null &&
        band(
          falls.findIndex(({ indices }) => indices.includes(frame.indexOfRow[lit])),
          "sgd-lit",
        )}
      {hasRun("draw", current) && band(drawnColumn, "sgd-drawn-column")}
      {few
        ? falls.map(({ indices: [j] }, column) => (
            <g key={j} transform={`translate(${centre(column)},${0.75 * em})`}>
              <PointMark x={-0.45 * em} y={0} label={classify(labels[j])} radius={0.33 * em} />
              <text x={0.1 * em} dy="0.35em">
                {numberOf(frame, j)}
              </text>
            </g>
          ))
        : hasRun("draw", current) && (
            <text
              className="ink-optimisation"
              x={centre(drawnColumn)}
              y={em}
              textAnchor="middle"
              fontWeight={650}
            >
              point {number}
            </text>
          )}

      {title("α", (top + rowTop - space) / 2, "scale")}
      {few ? (
        numbers(
          falls.map(({ alpha }) => alpha),
          top + strip / 2,
          "sgd-alpha",
        )
      ) : (
        <>
          {zero(yAlpha(0))}
          {bars((column) => [yAlpha(0), yAlpha(falls[column].alpha)])}
        </>
      )}

      {title("× K", rowTop + strip / 2, "draw")}
      <rect className="sgd-rule" x={left} y={rowTop} width={right - left} height={strip} />
      {hasRun("draw", current) && (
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
          {few && numbers(row, rowTop + strip / 2, "sgd-kernel")}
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
        <>
          {hinge && (
            <rect className="sgd-short" x={left} y={yOne} width={end - left} height={sumBottom - yOne} />
          )}
          {zero(ySum(0), end)}
          <path
            className="sgd-rule"
            d={`M${left},${ySum(0)}${falls.map(({ to }, column) => `V${ySum(sign * to)}H${left + (column + 1) * cell}`).join("")}H${end}`}
          />
          {bars((column) => [ySum(sign * falls[column].from), ySum(sign * falls[column].to)])}
          {problem.offset === "penalised" && (
            <g className="ink-muted">
              <path className="curve heavy" d={`M${end},${ySum(sign * sum)}V${yMargin}`} />
              {Math.abs(ySum(sign * sum) - yMargin) > 3.4 * em && (
                <text x={end + 0.5 * em} y={ySum(sign * sum)} dy="0.35em">
                  + b
                </text>
              )}
            </g>
          )}
          {hinge && (
            <>
              <path className="curve thin dashed" d={`M${left},${yOne}H${end}`} />
              <text className="ink-muted" x={end + 0.55 * em} y={yOne - push} dy="0.35em">
                1
              </text>
            </>
          )}
          <g className="ink-optimisation">
            <circle className="mark" cx={end} cy={yMargin} r={0.38 * em} />
            <text
              x={end + 0.55 * em}
              y={yMargin + push}
              dy="0.35em"
              fontWeight={650}
              data-testid="sgd-margin"
              {...squeezed(formatMargin(step.margin), 3.7 * em, em)}
            >
              {formatMargin(step.margin)}
            </text>
          </g>
        </>
      )}

      {title("β", (betaTop + betaBottom) / 2, "update")}
      {zero(yBeta(0))}
      {bars((column) => [yBeta(0), yBeta(beta[column])])}
      {few &&
        numbers(
          beta.map((value, column) => (column === drawnColumn && current === "update" ? after : value)),
          height - 0.55 * em,
          "sgd-beta",
        )}
      {current === "update" && (
        <g className={step.change === 0 ? "ink-muted" : "ink-optimisation"}>
          {step.change !== 0 && (
            <path className="sgd-change" d={box(drawnColumn, yBeta(beta[drawnColumn]), yBeta(after))} />
          )}
          <text
            x={right + 0.4 * em}
            y={yBeta(step.change === 0 ? 0 : after)}
            dy="0.35em"
            fontWeight={650}
            data-testid="sgd-change"
            {...squeezed(formatChange(step.change), 4.3 * em, em)}
          >
            {step.change === 0 ? "same" : formatChange(step.change)}
          </text>
          {step.change !== 0 && (
            <path className="curve thin dotted" d={`M${centre(drawnColumn)},${yBeta(after)}H${right}`} />
          )}
        </g>
      )}
      <rect
        className="sgd-target"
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
