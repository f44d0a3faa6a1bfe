import { formatNumber } from "../../core/format.ts";

interface AxisProps {
  readonly scale: { (value: number): number; range(): number[] };
  readonly ticks: readonly number[];
  readonly format?: (value: number) => string;
  /** Where the axis lies, and where its grid lines end; no grid without `gridTo`. */
  readonly at: number;
  readonly gridTo?: number;
  readonly title?: string;
}

/** Needs 1.6 em below it, or 2.9 em with a title. */
export function AxisBottom({ scale, ticks, format = formatNumber, at, gridTo, title }: AxisProps) {
  const [left, right] = scale.range();
  return (
    <g className="axis" textAnchor="middle">
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(${scale(tick)},0)`}>
          {gridTo !== undefined && <line className="grid" y1={at} y2={gridTo} />}
          <text y={at} dy="1.3em">
            {format(tick)}
          </text>
        </g>
      ))}
      {title && (
        <text x={(left + right) / 2} y={at} dy="2.6em">
          {title}
        </text>
      )}
    </g>
  );
}

/** The title stands level, above the axis, and needs 1.5 em there. */
export function AxisLeft({ scale, ticks, format = formatNumber, at, gridTo, title }: AxisProps) {
  return (
    <g className="axis">
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(0,${scale(tick)})`}>
          {gridTo !== undefined && <line className="grid" x1={at} x2={gridTo} />}
          <text x={at} dx="-0.45em" dy="0.35em" textAnchor="end">
            {format(tick)}
          </text>
        </g>
      ))}
      {title && (
        <text y={Math.min(...scale.range())} dy="-0.6em">
          {title}
        </text>
      )}
    </g>
  );
}
