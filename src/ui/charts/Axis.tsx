import { range } from "d3";
import { logTickText, tickText } from "./number-text.ts";
import { usePlot, type Scale } from "./Plot.tsx";

interface AxisProps {
  /** The ticks, or about how many. Left out, as many as have room. */
  readonly ticks?: number | readonly number[];
  readonly format?: (value: number) => string;
  readonly grid?: boolean;
  readonly title?: string;
}

/** Powers of ten between two values, thinned to at most so many. */
export function powersOfTen([min, max]: readonly number[], most: number): number[] {
  const [low, high] = [Math.ceil(Math.log10(min) - 1e-9), Math.floor(Math.log10(max) + 1e-9)];
  const stride = Math.max(1, Math.ceil((high - low + 1) / Math.max(2, Math.floor(most))));
  return range(low, high + 1, stride).map((power) => Number(`1e${power}`));
}

/** Each tick's pixel and text. `room` is how many powers of ten would fit; plain numbers get twice the space. */
function ticksOf(scale: Scale, { ticks, format }: AxisProps, room: number) {
  const log = "base" in scale;
  const values =
    typeof ticks === "object"
      ? ticks
      : log
        ? powersOfTen(scale.domain(), ticks ?? room)
        : scale.ticks(ticks ?? Math.max(2, Math.min(6, room / 2)));
  const textOf = format ?? (log ? logTickText : tickText);
  return values.map((value) => ({ value, at: scale(value), text: textOf(value) }));
}

/** Needs 1.6 em below it, or 2.9 em with a title. */
export function AxisBottom(props: AxisProps) {
  const { x, left, right, top, bottom, em } = usePlot();
  return (
    <g className="axis" textAnchor="middle">
      {ticksOf(x, props, (right - left) / (3.1 * em)).map(({ value, at, text }) => (
        <g key={value} transform={`translate(${at},0)`}>
          {props.grid && <line className="grid" y1={bottom} y2={top} />}
          <text y={bottom} dy="1.3em">
            {text}
          </text>
        </g>
      ))}
      {props.title && (
        <text x={(left + right) / 2} y={bottom} dy="2.6em">
          {props.title}
        </text>
      )}
    </g>
  );
}

/** The title stands level, above the axis, and needs 1.5 em there. */
export function AxisLeft(props: AxisProps) {
  const { y, left, right, top, bottom, em } = usePlot();
  return (
    <g className="axis">
      {ticksOf(y, props, (bottom - top) / (1.7 * em)).map(({ value, at, text }) => (
        <g key={value} transform={`translate(0,${at})`}>
          {props.grid && <line className="grid" x1={left} x2={right} />}
          <text x={left} dx="-0.45em" dy="0.35em" textAnchor="end">
            {text}
          </text>
        </g>
      ))}
      {props.title && (
        <text y={top} dy="-0.6em">
          {props.title}
        </text>
      )}
    </g>
  );
}
