import { useMemo } from "react";
import type { Place } from "../../../core/geometry.ts";
import { mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import { layOutStep, type StepLayout } from "../../../core/inspect/sgd-step.ts";
import { Figure } from "../../charts/Figure.tsx";
import { Plot, usePlot } from "../../charts/Plot.tsx";
import { Annotation, Text } from "../../charts/text.tsx";
import { useWorkbench } from "../../context.ts";
import { Heat } from "../common/Heat.tsx";
import { numberOf, PointName } from "../common/PointNumber.tsx";
import { RowTarget } from "../common/RowTarget.tsx";
import { useCoefficient } from "../common/use-coefficient.ts";
import { Bars, domainFor, Numbers } from "./bands.tsx";
import { formatChange, formatMargin, hasRun, useLine, type Line, type RunProps } from "./lines.ts";
import { MarginBand } from "./MarginBand.tsx";
import { TallyBand } from "./TallyBand.tsx";

/** Of a column that pools many points, so many light up on the plane. */
const mostLit = 40;

function Drawing({ frame, step, layout }: RunProps & { readonly layout: StepLayout }) {
  const coefficient = useCoefficient();
  const { x, left, right, height, em } = usePlot();
  const current = useLine();
  const lit = useWorkbench(({ hovered, view }) => hovered[0] ?? view.selected);
  const { points, rowOfIndex, indexOfRow } = frame;
  const { falls } = layout.waterfall;
  const row = useMemo(() => falls.map(({ kernel }) => kernel), [falls]);
  const alpha = falls.map((fall) => fall.alpha);
  const number = numberOf(frame, step.drawn);
  const drawn = hasRun("draw", current);

  const few = falls.length <= mostPrinted;
  const cell = (right - left) / falls.length;
  const columns = { few, labels: falls.map(({ indices }) => points[indices[0]][2]) };
  const [top, strip, space] = [1.5 * em, 1.5 * em, Math.min(1.2 * em, height / 32)];
  const free = height - top - strip - 3 * space;
  const alphaBottom = top + (few ? strip : 0.2 * free);
  const rowTop = alphaBottom + (few ? 0 : space);
  const sumTop = rowTop + strip + space;
  const betaTop = height - 0.25 * free - (few ? 0.8 * em : 0);
  const sumBottom = betaTop - space;
  const rowBox = { x: left, y: rowTop, width: right - left, height: strip };

  const title = (text: string, y: number, line: Line) => (
    <Text
      y={y}
      className={line === current ? "" : "ink-muted"}
      fontWeight={line === current ? 650 : undefined}
    >
      {text}
    </Text>
  );
  const band = (column: number, className: string) =>
    column >= 0 && (
      <rect
        className={className}
        data-testid={className}
        x={x(column + 0.5) - Math.max(2.5, cell / 2)}
        y={few ? 0 : top}
        width={Math.max(5, cell)}
        height={few ? height : height - top}
        rx={2}
      />
    );
  function rowsAt([across]: Place): number[] {
    const column = Math.max(0, Math.min(falls.length - 1, Math.floor(x.invert(across))));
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
          <PointName key={index} x={x(column + 0.5)} y={0.75 * em} frame={frame} index={index} />
        ))}
      {!few && drawn && (
        <Annotation className="ink-trial" at={[x(layout.drawnColumn + 0.5), 0]} sides={["S"]} gaps={[0.1]}>
          point {number}
        </Annotation>
      )}

      {title(coefficient.text, (top + alphaBottom) / 2, "scale")}
      {few ? (
        <Numbers values={alpha} y={top + strip / 2} testId="sgd-alpha" />
      ) : (
        <Plot y={domainFor(alpha)} edges={{ top, bottom: alphaBottom }}>
          <Bars columns={columns} ends={(column) => [0, alpha[column]]} />
        </Plot>
      )}

      {title("× K", rowTop + strip / 2, "draw")}
      <rect className="lens-outline" {...rowBox} />
      {drawn && (
        <>
          <Heat values={row} columns={row.length} pale={few} {...rowBox} />
          {few && <Numbers values={row} y={rowTop + strip / 2} testId="sgd-kernel" />}
          <Text className="ink-muted" x={right + 0.4 * em} y={rowTop + strip / 2} room={4.3 * em}>
            row {number}
          </Text>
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
      <RowTarget className="lens-target" data-testid="sgd-columns" rowsAt={rowsAt} />
    </>
  );
}

/** One step in four bands, with a column for each point: α, the drawn point's Gram row, their running sum, and β. */
export function StepFigure(props: RunProps) {
  const { frame, step } = props;
  const layout = useMemo(() => layOutStep(frame.problem, step), [frame.problem, step]);
  return (
    <Figure
      className="sgd-figure"
      testId="sgd-step"
      summary={`Step ${step.step}: row ${numberOf(frame, step.drawn)} of the Gram matrix times α sums to the margin ${formatMargin(step.margin)}, and β changes by ${formatChange(step.change)}.`}
    >
      <Plot x={[0, layout.waterfall.falls.length]} margin={{ left: 2.8, right: 4.4 }}>
        <Drawing {...props} layout={layout} />
      </Plot>
    </Figure>
  );
}
