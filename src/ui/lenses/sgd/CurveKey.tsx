interface Key {
  readonly name: string;
  /** The curve's classes. */
  readonly className: string;
}

interface CurveKeyProps {
  readonly keys: readonly Key[];
  readonly x: number;
  readonly y: number;
  readonly em: number;
}

/** Names for curves, one below another, from a top left corner. */
export function CurveKey({ keys, x, y, em }: CurveKeyProps) {
  return keys.map(({ name, className }, k) => (
    <g key={name} transform={`translate(${x},${y + 1.25 * k * em})`}>
      <path className={`curve ${className}`} d={`M0,0H${1.3 * em}`} />
      <text className={`halo ${className}`} x={1.8 * em} dy="0.35em" fontWeight={600}>
        {name}
      </text>
    </g>
  ));
}
