import type { ScaleLogarithmic } from "d3";
import { formatNumber } from "../../../core/format.ts";
import { leastBy } from "../../../core/risk/numerics.ts";
import { formatBound } from "./numbers.ts";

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

/** Moves ascending positions apart until they are a gap apart, keeping them between min and max. */
function dodge(wanted: readonly number[], gap: number, min: number, max: number): number[] {
  const placed = [...wanted];
  for (let i = 0; i < placed.length; i++)
    placed[i] = Math.max(placed[i], i === 0 ? min : placed[i - 1] + gap);
  for (let i = placed.length - 1; i >= 0; i--)
    placed[i] = Math.min(placed[i], (placed[i + 1] ?? max + gap) - gap);
  return placed;
}

interface ReadingsProps {
  readonly readings: readonly Reading[];
  readonly cursor: number | null;
  readonly x: ScaleLogarithmic<number, number>;
  readonly y: ScaleLogarithmic<number, number>;
  readonly em: number;
}

/** A dot on each curve at the cursor, and beside it the curve's name and value. */
export function Readings({ readings, cursor, x, y, em }: ReadingsProps) {
  const [[left, right], [bottom, top]] = [x.range(), y.range()];
  const at = cursor === null ? right : x(cursor);
  const side = at > (left + right) / 2 ? -1 : 1;
  const heights = readings.map(({ value }) => y(Math.max(floor, value)));
  const lines = dodge(
    heights.map((height, i) => height - (i === 0 ? 0.9 : 0.6) * em),
    1.15 * em,
    top + 0.6 * em,
    bottom - 0.7 * em,
  );
  return readings.map(({ series: { name, look, measured }, text }, i) => (
    <g key={name} className={look}>
      {text !== name && (
        <circle className={`mark ${measured ? "hollow" : ""}`} cx={at} cy={heights[i]} r={0.3 * em} />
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
