import type { Label } from "../../../core/geometry.ts";
import { formatFactor } from "../../charts/number-text.ts";
import { barsPath } from "../../charts/paths.ts";
import { usePlot } from "../../charts/Plot.tsx";
import { Rule } from "../../charts/shapes.tsx";
import { Text } from "../../charts/text.tsx";

/** The columns that all the bands of the step's picture share. Their plot's x counts them: column k spans k to k + 1. */
export interface Columns {
  readonly labels: readonly Label[];
  /** Few enough to print their numbers. */
  readonly few: boolean;
}

export interface BandProps {
  readonly columns: Columns;
  readonly top: number;
  readonly bottom: number;
}

/** A domain that holds some values and 0. */
export function domainFor(values: readonly number[]) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return low < high ? [low, high] : [-1, 1];
}

export const barWidth = (cell: number, em: number) => (cell > 6 ? Math.min(0.7 * cell, 2.6 * em) : cell);

/** A bar in each column, in the colour of its class. */
export function Bars({ columns, ends }: { columns: Columns; ends: (column: number) => number[] }) {
  const { x, y, em } = usePlot();
  const bar = (column: number, [from, to] = ends(column)) => [x(column + 0.5), y(from), y(to)] as const;
  const pathOf = (wanted: Label) =>
    barsPath(
      columns.labels.flatMap((label, column) => (label === wanted ? [bar(column)] : [])),
      barWidth(x(1) - x(0), em),
    );
  return (
    <>
      <Rule className="lens-outline" y={0} />
      <path className="positive" fill="currentColor" d={pathOf(1)} />
      <path className="negative" fill="currentColor" d={pathOf(-1)} />
    </>
  );
}

/** A number in each column, at a height in pixels. */
export function Numbers({ values, y, testId }: { values: readonly number[]; y: number; testId: string }) {
  const { x } = usePlot();
  return values.map((value, column) => (
    <Text key={column} x={x(column + 0.5)} y={y} room={x(1) - x(0)} textAnchor="middle" data-testid={testId}>
      {formatFactor(value)}
    </Text>
  ));
}
