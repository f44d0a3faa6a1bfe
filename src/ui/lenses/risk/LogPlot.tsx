import { line, range, scaleLog } from "d3";
import { useState, type KeyboardEvent, type MouseEvent } from "react";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { Figure } from "../../charts/Figure.tsx";
import type { Size } from "../../charts/use-size.ts";
import { leastBy } from "../../../core/risk/numerics.ts";
import { formatTick } from "./numbers.ts";
import type { Path } from "./place-labels.ts";
import { Best, Progress } from "./marks.tsx";
import { floor, Readings, readingsAt, type Series } from "./Readings.tsx";

interface LogPlotProps {
  readonly series: readonly Series[];
  readonly domain: readonly [min: number, max: number];
  /** Left out, powers of ten. */
  readonly ticks?: readonly number[];
  /** The scene's own place on the axis. */
  readonly current: number | null;
  /** The places at which values can be read, ascending. */
  readonly stops: readonly number[];
  readonly title: string;
  readonly nameOf: (x: number) => string;
  readonly best?: { readonly x: number; readonly y: number; readonly label: string } | null;
  /** Stands in for the curve of an approximation term that has no value. */
  readonly absence: string | null;
  /** The share done of the work behind the curves. */
  readonly progress: number;
  /** The curves belong to an earlier scene: they are greyed and cannot be read. */
  readonly outdated?: boolean;
  readonly onPick?: (x: number) => void;
}

/** Powers of ten between two values, thinned to at most so many. */
function decades(min: number, max: number, most: number): number[] {
  const [low, high] = [Math.ceil(Math.log10(min) - 1e-9), Math.floor(Math.log10(max) + 1e-9)];
  return range(low, high + 1, Math.max(1, Math.ceil((high - low + 1) / most))).map((power) =>
    Number(`1e${power}`),
  );
}

/** The top of the plot moves in half decades, so that the axis holds still while numbers change a little. */
function topOf(series: readonly Series[]): number {
  const highest = Math.max(
    3,
    ...series.flatMap(({ points, now }) => [now ?? 0, ...points.map(([, y]) => y)]),
  );
  return Math.min(Number.MAX_VALUE, 10 ** (Math.ceil(2 * Math.log10(highest) + 0.3) / 2));
}

/** Risks and bounds on logarithmic axes, labelled with their values at the scene's place or under the pointer. */
export function LogPlot(props: LogPlotProps) {
  const { series, domain, current, title, nameOf, best, absence, progress, outdated, onPick } = props;
  const stops = outdated ? [] : props.stops;
  const [pointed, setPointed] = useState<number | null>(null);
  const cursor = pointed !== null && stops.includes(pointed) ? pointed : current;
  const readings = readingsAt(
    outdated ? series.map((one) => ({ ...one, points: [] })) : series,
    cursor,
    cursor === current,
  );
  const spoken = `${cursor === null ? title : nameOf(cursor)}: ${readings.map(({ text }) => text).join(", ")}`;
  const nearest = (place: number) => leastBy(stops, (stop) => Math.abs(Math.log(stop / place)));

  function onKeyDown(event: KeyboardEvent): void {
    const from = cursor ?? domain[0];
    const next = {
      ArrowRight: stops.find((stop) => stop > from),
      ArrowLeft: stops.findLast((stop) => stop < from),
      Home: stops[0],
      End: stops.at(-1),
    }[event.key.replace("Up", "Right").replace("Down", "Left")];
    if (event.key === "Enter" && cursor !== null && cursor !== current) onPick?.(cursor);
    else if (next !== undefined) setPointed(next);
    else if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function draw({ width, height, em }: Size) {
    const [left, right, top, bottom] = [3.1 * em, width - 0.8 * em, 0.2 * em, height - 2.9 * em];
    const x = scaleLog(domain, [left, right]).clamp(true);
    const y = scaleLog([floor, topOf(series)], [bottom, top]).clamp(true);
    const curves = series.map(({ points }) =>
      points.map(([at, value]): [number, number] => [x(at), y(Math.max(floor, value))]),
    );
    const clear = (tick: number) => Math.abs(y(tick) - y(0.5)) > 1.1 * em;
    const levels = [
      0.5,
      ...decades(floor, y.domain()[1], Math.floor((bottom - top) / (1.7 * em))).filter(clear),
    ];
    const stopAt = ({ currentTarget, clientX }: MouseEvent) =>
      stops.length > 0
        ? nearest(x.invert(left + clientX - currentTarget.getBoundingClientRect().left))
        : null;
    const cursorOnRight = cursor === null || x(cursor) > (left + right) / 2;
    const bestSide = best && x(best.x) > (left + right) / 2 ? -1 : 1;
    // A note's upper and lower edges.
    const note = (from: number, length: number, level: number): Path => [
      [from, level - 0.45 * em],
      [from + length * em, level - 0.45 * em],
      [from + length * em, level + 0.45 * em],
      [from, level + 0.45 * em],
    ];
    const notes = [
      ...(absence ? [0.7, 1.9] : [0.7]).map((row) =>
        note(
          cursorOnRight ? left : right,
          (cursorOnRight ? 1 : -1) * (right - left > 24 * em ? 13.5 : 8.5),
          top + row * em,
        ),
      ),
      ...(best ? [note(x(best.x), 0.55 * best.label.length * bestSide, bottom - 0.8 * em)] : []),
    ];
    return (
      <>
        <rect className="risk-vacuous" x={left} y={top} width={right - left} height={y(0.5) - top} />
        <AxisLeft
          scale={y}
          ticks={levels}
          at={left}
          gridTo={right}
          format={(tick) => (tick === 0.5 ? "½" : tick === floor ? "≤.001" : formatTick(tick))}
        />
        <AxisBottom
          scale={x}
          ticks={props.ticks ?? decades(...domain, Math.floor((right - left) / (3.2 * em)))}
          at={bottom}
          format={formatTick}
          title={cursor === null || cursor === current ? title : nameOf(cursor)}
        />
        <g
          transform={`translate(${cursorOnRight ? left + 4 : right - 4},${top})`}
          textAnchor={cursorOnRight ? "start" : "end"}
        >
          <text className="ink-muted detail" dy="1.1em">
            {right - left > 24 * em && "the bound "}says nothing here
          </text>
          {absence && (
            <text className="risk-label halo ink-approximation detail" dy="2.3em">
              {absence}
            </text>
          )}
        </g>
        {current !== null && (
          <line className="curve thin dotted" x1={x(current)} x2={x(current)} y1={top} y2={bottom} />
        )}
        {cursor !== null && cursor !== current && (
          <line className="curve thin ink-muted" x1={x(cursor)} x2={x(cursor)} y1={top} y2={bottom} />
        )}
        {series.map(({ name, look }, i) => (
          <path
            key={name}
            className={`curve ${look} ${outdated ? "outdated" : ""}`}
            d={line()(curves[i]) ?? undefined}
            data-series={name}
          />
        ))}
        {best && (
          <Best
            x={x(best.x)}
            y={y(Math.max(floor, best.y))}
            bottom={bottom}
            side={bestSide}
            label={best.label}
          />
        )}
        <Readings readings={readings} curves={curves} notes={notes} x={x} y={y} em={em} cursor={cursor} />
        {progress < 1 && <Progress x={left} y={bottom} width={right - left} share={progress} />}
        <rect
          className={`risk-surface ${onPick ? "pickable" : ""}`}
          x={left}
          y={top}
          width={right - left}
          height={bottom - top}
          role="slider"
          tabIndex={0}
          aria-label={`Read the plot${onPick ? "; Enter goes there" : ""}`}
          aria-valuemin={domain[0]}
          aria-valuemax={domain[1]}
          aria-valuenow={cursor ?? domain[0]}
          aria-valuetext={spoken}
          onPointerMove={(event) => setPointed(stopAt(event))}
          onPointerDown={(event) => setPointed(stopAt(event))}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(null)}
          onPointerCancel={() => setPointed(null)}
          onBlur={() => setPointed(null)}
          onClick={(event) => {
            const stop = stopAt(event);
            if (stop !== null && stop !== current) onPick?.(stop);
          }}
          onKeyDown={onKeyDown}
        />
      </>
    );
  }

  return (
    <Figure
      role="group"
      className="risk-plot"
      testId="bound-plot"
      summary={`The risk bound. ${spoken}.`}
      aria-busy={progress < 1}
    >
      {draw}
    </Figure>
  );
}
