import { scaleLinear } from "d3";
import { formatCell, squeezed } from "../../charts/number-text.ts";
import type { Label } from "../../../core/geometry.ts";

/** The columns that all the bands of the step's picture share. */
export interface Columns {
  readonly left: number;
  readonly right: number;
  /** The width of one. */
  readonly cell: number;
  readonly em: number;
  readonly labels: readonly Label[];
  /** Few enough to print their numbers. */
  readonly few: boolean;
}

export interface BandProps {
  readonly columns: Columns;
  readonly top: number;
  readonly bottom: number;
}

export const centreOf = ({ left, cell }: Columns, column: number) => left + (column + 0.5) * cell;

/** A scale over a band that holds some values and 0. */
export function scaleFor(values: readonly number[], bottom: number, top: number) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return scaleLinear(low < high ? [low, high] : [-1, 1], [bottom, top]);
}

export function barPath(columns: Columns, column: number, from: number, to: number): string {
  const width = columns.cell > 6 ? Math.min(0.7 * columns.cell, 2.6 * columns.em) : columns.cell;
  return `M${centreOf(columns, column) - width / 2},${from}h${width}V${to}h${-width}Z`;
}

interface BarsProps {
  readonly columns: Columns;
  readonly zero: number;
  readonly ends: (column: number) => [from: number, to: number];
}

/** A bar in each column, in the colour of its class. */
export function Bars({ columns, zero, ends }: BarsProps) {
  const pathOf = (wanted: Label) =>
    columns.labels
      .map((label, column) => (label === wanted ? barPath(columns, column, ...ends(column)) : ""))
      .join("");
  return (
    <>
      <line className="lens-outline" x1={columns.left} x2={columns.right} y1={zero} y2={zero} />
      <path className="positive" fill="currentColor" d={pathOf(1)} />
      <path className="negative" fill="currentColor" d={pathOf(-1)} />
    </>
  );
}

interface NumbersProps {
  readonly columns: Columns;
  readonly values: readonly number[];
  readonly y: number;
  readonly testId: string;
}

export function Numbers({ columns, values, y, testId }: NumbersProps) {
  return values.map(formatCell).map((text, column) => (
    <text
      key={column}
      x={centreOf(columns, column)}
      y={y}
      dy="0.35em"
      textAnchor="middle"
      data-testid={testId}
      {...squeezed(text, columns.cell, columns.em)}
    >
      {text}
    </text>
  ));
}
