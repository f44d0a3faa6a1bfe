import { extent, least, scaleSymlog } from "d3";
import { usePlot, type Scales } from "../../charts/Plot.tsx";
import { Region } from "../../charts/shapes.tsx";
import { Text } from "../../charts/text.tsx";
import { around, known, type ShownScores } from "./shown-scores.ts";
import { formatScore, measureNames } from "./use-grid.ts";

export const hasRoomForNumbers = ({ x, y, em }: Pick<Scales, "x" | "y" | "em">) =>
  x(1) - x(0) > 3.6 * em && y(0) - y(1) > 2.6 * em;

/** Most of the colours go to the low scores, where a choice is made. */
function shadingOf(props: ShownScores) {
  const [low = 0, high = 1] = extent(known(props, props.measure));
  return scaleSymlog([low, high], [0.04, 0.92]).constant(props.measure === "support" ? 20 : 0.01);
}

export function Cells(props: ShownScores) {
  const { scores, measure } = props;
  const { x, y, em } = usePlot();
  const shade = shadingOf(props);
  const isRoomy = hasRoomForNumbers({ x, y, em });
  const finished = scores.flatMap((line, row) =>
    line.flatMap((cell, column) => (cell ? [{ cell, row, column }] : [])),
  );
  return scores.flatMap((line, row) =>
    line.map((own, column) => {
      // A cell that is still to come takes a paler colour from the nearest one that is done.
      const score =
        (own ?? least(finished, (other) => Math.hypot(other.row - row, other.column - column))?.cell)?.[
          measure
        ] ?? null;
      const strength = score === null ? 0 : shade(score) * (own ? 1 : 0.45);
      return (
        <g key={`${column} ${row}`}>
          <Region
            className="tune-cell"
            xs={around(column)}
            ys={around(row)}
            fillOpacity={strength}
            data-testid={own ? "tune-cell" : undefined}
          />
          {own && (score === null || isRoomy) && (
            <Text
              className={score === null ? "ink-muted" : "halo"}
              x={x(column)}
              y={y(row) + (isRoomy ? 0.65 * em : 0)}
              textAnchor="middle"
            >
              {score === null ? "?" : formatScore(measure, score)}
            </Text>
          )}
        </g>
      );
    }),
  );
}

export function ColourKey(props: ShownScores) {
  const { left, right, top, em, textWidth } = usePlot();
  const shade = shadingOf(props);
  if (known(props, props.measure).length === 0) return null;
  const [low, high] = shade.domain().map((score) => formatScore(props.measure, score));
  const named = `${measureNames[props.measure]}: ${low}`;
  const [step, y] = [0.6 * em, top - 0.95 * em];
  const start = right - textWidth(high) - 0.4 * em - 8 * step;
  return (
    <g className="axis" aria-hidden>
      <Text x={start - 0.4 * em} y={y} textAnchor="end">
        {start - left > textWidth(named) + 2 * em ? named : low}
      </Text>
      {Array.from({ length: 8 }, (_, k) => (
        <rect
          key={k}
          fill="var(--loss)"
          x={start + k * step}
          y={y - 0.4 * em}
          width={step}
          height={0.8 * em}
          fillOpacity={0.04 + (0.88 * k) / 7}
        />
      ))}
      <Text x={right} y={y} textAnchor="end">
        {high}
      </Text>
    </g>
  );
}
