import { least } from "d3";
import { formatNumber } from "../../../core/format.ts";
import type { Box, Place } from "../../../core/geometry.ts";
import { boxBeside, placeLabels, slideDown } from "../../charts/place-labels.ts";
import { usePlot } from "../../charts/Plot.tsx";
import { Dot } from "../../charts/shapes.tsx";
import { Text } from "../../charts/text.tsx";
import { formatBound } from "./numbers.ts";

/** The bottom of the plot. Anything less, 0 too, is drawn there. */
export const floor = 1e-3;

export interface Series {
  readonly name: string;
  /** Classes for its colour and stroke. */
  readonly look: string;
  readonly points: readonly Place[];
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
        const [, height] = least(series.points, ([x]) => Math.abs(Math.log(x / place)))!;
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
  /** The curves and the other texts that the labels should keep off. */
  readonly series: readonly Series[];
  readonly texts: readonly Box[];
}

/** A dot on each curve at the cursor, and beside it the curve's name and value. */
export function Readings({ readings, cursor, series, texts }: ReadingsProps) {
  const { x, y, left, right, top, bottom, em, textWidth } = usePlot();
  const place = cursor ?? x.domain()[1];
  const at = x(place);
  const within = { xMin: left, xMax: right, yMin: top, yMax: bottom };
  const curves = series.map(({ points }) => points.map((point): Place => [x(point[0]), y(point[1])]));
  const columnOn = (side: number) => {
    const labels = readings.map(({ text, value }) => {
      const wanted = boxBeside(
        [at, y(value) - 0.1 * em],
        [textWidth(text, 600), 1.15 * em],
        [side, 0],
        0.7 * em,
      );
      return slideDown(wanted, within, readings.length);
    });
    return { side, ...placeLabels(labels, { within, curves, texts }) };
  };
  const { side, spots } = least([columnOn(1), columnOn(-1)], ({ cost }) => cost)!;
  return readings.map(({ series: { name, look, measured }, text, value }, i) => {
    const level = (spots[i].yMin + spots[i].yMax) / 2;
    return (
      <g key={name} className={look}>
        {text !== name && <Dot className={`mark ${measured ? "hollow" : ""}`} at={[place, value]} r={0.3} />}
        {Math.abs(level - y(value)) > 2.5 * em && text !== name && (
          <line className="risk-leader" x1={at} y1={y(value)} x2={at + side * 0.6 * em} y2={level} />
        )}
        <Text
          className="risk-label halo"
          x={at + side * 0.7 * em}
          y={level}
          textAnchor={side > 0 ? "start" : "end"}
        >
          {text}
        </Text>
      </g>
    );
  });
}
