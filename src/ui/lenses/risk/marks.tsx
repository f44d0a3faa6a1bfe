/** A bar along a chart's axis that fills as the chart does. */
export function Progress({ share, ...box }: { x: number; y: number; width: number; share: number }) {
  return (
    <g role="progressbar" aria-label="Measuring" aria-valuenow={Math.round(100 * share)}>
      <rect {...box} height={3} fill="var(--rule)" />
      <rect {...box} height={3} width={share * box.width} fill="var(--muted)" />
    </g>
  );
}

interface BestProps {
  readonly x: number;
  readonly y: number;
  readonly bottom: number;
  /** 1 puts the label on the right. */
  readonly side: number;
  readonly label: string;
}

/** A pin from the axis up to the lowest point of a curve. */
export function Best({ x, y, bottom, side, label }: BestProps) {
  return (
    <g className="ink-exact">
      <line className="curve" x1={x} x2={x} y1={y} y2={bottom} />
      <circle className="mark" cx={x} cy={y} r="0.3em" />
      <text
        className="risk-label halo"
        x={x}
        y={bottom}
        dx={`${0.4 * side}em`}
        dy="-0.4em"
        textAnchor={side > 0 ? "start" : "end"}
      >
        {label}
      </text>
    </g>
  );
}
