import type { CSSProperties } from "react";
import type { BoundName } from "../../../scene/risk/bounds.ts";
import { Figure } from "../../charts/Figure.tsx";
import { usePlot } from "../../charts/Plot.tsx";
import { Polygon } from "../../charts/shapes.tsx";
import { Text } from "../../charts/text.tsx";
import { onKeys } from "../common/keys.ts";
import { formatRisk, formatRiskBound } from "./numbers.ts";

export interface Row {
  readonly title: string;
  readonly value: number | null;
  /** What to say when there is no value. */
  readonly absence: string;
  /** The theorem behind it; left out for a measurement. */
  readonly bound?: BoundName;
  /** Why the value is not promised as it stands. */
  readonly caveat?: string;
  readonly strong?: boolean;
}

interface BarsProps {
  readonly rows: readonly Row[];
  readonly opened?: BoundName;
  readonly onOpen?: (name: BoundName) => void;
}

const textOf = ({ value, bound, absence }: Row) =>
  value === null ? absence : bound ? formatRiskBound(value) : formatRisk(value);
const caveatOf = ({ value, caveat }: Row) => (value === null ? undefined : caveat);
const spoken = (row: Row) => `${row.title}: ${[textOf(row), caveatOf(row)].filter(Boolean).join(", but ")}`;

/** One row's bar and number. A bar that passes the end of the scale ends in an arrow. */
function Bar({ row, room, full }: { row: Row; room: number; full: number }) {
  const { em, textWidth } = usePlot();
  const { value, bound } = row;
  if (value === null || value > 1e297) return <Text className="ink-muted">{textOf(row)}</Text>;
  const [length, half] = [Math.max(1, room * Math.min(1, value / full)), 0.42 * em];
  const tip = value > full ? half : 0;
  const caveat = caveatOf(row);
  const inside = length > room / 2;
  // A caveat inside a short bar runs on past its end.
  const end = caveat && inside ? Math.max(length, 0.3 * em + textWidth(caveat)) : length;
  return (
    <>
      <Polygon
        className={`risk-bar ${bound ? "bound" : ""} ${caveat ? "doubtful" : ""}`}
        points={[
          [0, -half],
          [length - tip, -half],
          [length, 0],
          [length - tip, half],
          [0, half],
        ]}
      />
      <text x={end} dx="0.4em" dy="0.35em">
        {value > 100 ? "≫ 100%" : textOf(row)}
        {caveat && !inside && (
          <tspan className="risk-caveat" dx="0.5em">
            {caveat}
          </tspan>
        )}
      </text>
      {caveat && inside && (
        <Text className="risk-caveat" dx="0.3em">
          {caveat}
        </Text>
      )}
    </>
  );
}

function Rows({ rows, opened, onOpen }: BarsProps) {
  const { width, height, em } = usePlot();
  const [pitch, start] = [height / rows.length, 12.6 * em];
  const highest = Math.max(...rows.map(({ value }) => value ?? 0));
  const full = highest > 0.5 || rows.some(caveatOf) ? 1 : 0.5;
  const opener = (row: Row) => {
    const { bound } = row;
    if (!onOpen || !bound) return {};
    return {
      role: "button",
      tabIndex: 0,
      "aria-label": spoken(row),
      "aria-pressed": bound === opened,
      onClick: () => onOpen(bound),
      onKeyDown: onKeys({ Enter: bound, " ": bound }, onOpen),
    };
  };
  return rows.map((row, i) => (
    <g key={row.title} className="risk-row" transform={`translate(0,${(i + 0.5) * pitch})`} {...opener(row)}>
      {onOpen && <rect x={-0.4 * em} y={-pitch / 2} width={width + 0.8 * em} height={pitch} rx={0.4 * em} />}
      <Text fontWeight={row.strong ? 650 : undefined}>{row.title}</Text>
      <g transform={`translate(${start},0)`}>
        <Bar row={row} room={width - start - 5 * em} full={full} />
      </g>
    </g>
  ));
}

/** Measured risks in solid ink and bounds in grey, on one scale. */
export function Bars(props: BarsProps) {
  const { rows, onOpen } = props;
  return (
    <div
      className={`risk-bars ${onOpen ? "openable" : ""}`}
      style={{ "--rows": rows.length } as CSSProperties}
    >
      <Figure role={onOpen ? "group" : "img"} testId="risk-bars" summary={rows.map(spoken).join(". ")}>
        <Rows {...props} />
      </Figure>
    </div>
  );
}
