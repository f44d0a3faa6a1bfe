import type { ScaleLogarithmic } from "d3";
import { formatNumber } from "../../../core/format.ts";
import { leastBy } from "../../../core/risk/numerics.ts";
import { formatBound } from "./numbers.ts";
import { placeLabels, type Path } from "./place-labels.ts";

/** The bottom of the plot. Anything less, 0 too, is drawn there. */
export const floor = 1e-3;

export interface Series {
  readonly name: string;
  /** Classes for its colour and stroke. */
  readonly look: string;
  readonly points: readonly (readonly [x: number, y: number])[];
  /** Its value for the scene on screen. */
  readonly now?: number | null;
  /** It is a measurement, not an upper bound or a part of one. */
  readonly measured?: boolean;
  /** It has no value for the scene on screen, and is named there all the same, at its nearest point's height. */
  readonly nameAlways?: boolean;
}

export interface Reading {
  readonly series: Series;
  readonly value: number;
  readonly text: string;
}

/** The value of each series that has one at this place, highest first. */
export function readingsAt(all: readonly Series[], place: number | null, isCurrent: boolean): Reading[] {
  return all
    .flatMap((series) => {
      const onCurve = place === null ? series.points.at(-1) : series.points.find(([x]) => x === place);
      const value = (isCurrent ? series.now : null) ?? onCurve?.[1];
      if (value === undefined) {
        if (!series.nameAlways || !isCurrent || place === null || series.points.length === 0) return [];
        const [, height] = leastBy(series.points, ([x]) => Math.abs(Math.log(x / place)));
        return [{ series, value: height, text: series.name }];
      }
      const tiny = value > 0 && value < 1e-4;
      const number = tiny ? "< 0.0001" : series.measured ? formatNumber(value, 2) : formatBound(value);
      return [{ series, value, text: place === null ? series.name : `${series.name} ${number}` }];
    })
    .sort((a, b) => b.value - a.value);
}

interface ReadingsProps {
  readonly readings: readonly Reading[];
  readonly cursor: number | null;
  /** What the labels should keep off, in pixels. */
  readonly curves: readonly Path[];
  readonly notes: readonly Path[];
  readonly x: ScaleLogarithmic<number, number>;
  readonly y: ScaleLogarithmic<number, number>;
  readonly em: number;
}

/** A dot on each curve at the cursor, and beside it the curve's name and value. */
export function Readings({ readings, cursor, curves, notes, x, y, em }: ReadingsProps) {
  const [[left, right], [bottom, top]] = [x.range(), y.range()];
  const at = cursor === null ? right : x(cursor);

  const heights = readings.map(({ value }) => y(Math.max(floor, value)));
  const columnOn = (side: number) => {
    const labels = readings.map(({ text }, i) => {
      const ends = [at + side * 0.7 * em, at + side * (0.7 + 0.55 * text.length) * em];
      return { wanted: heights[i] - 0.1 * em, left: Math.min(...ends), right: Math.max(...ends) };
    });
    const overhang = Math.max(0, ...labels.flatMap((label) => [left - label.left, label.right - right]));
    const { cost, heights: lines } = placeLabels(labels, curves, top, bottom, 1.15 * em, notes);
    return { side, lines, cost: cost + 10 * overhang };
  };
  const { side, lines } = leastBy([columnOn(1), columnOn(-1)], ({ cost }) => cost);
  return readings.map(({ series: { name, look, measured }, text }, i) => (
    <g key={name} className={look}>
      {text !== name && (
        <circle className={`mark ${measured ? "hollow" : ""}`} cx={at} cy={heights[i]} r={0.3 * em} />
      )}
      {Math.abs(lines[i] - heights[i]) > 2.5 * em && text !== name && (
        <line className="risk-leader" x1={at} y1={heights[i]} x2={at + side * 0.6 * em} y2={lines[i]} />
      )}
      <text
        className="risk-label halo"
        x={at + side * 0.7 * em}
        y={lines[i]}
        dy="0.35em"
        textAnchor={side > 0 ? "start" : "end"}
      >
        {text}
      </text>
    </g>
  ));
}
