export interface Key {
  readonly name: string;
  /** The curve's classes. */
  readonly className: string;
}

interface CurveKeyProps {
  readonly keys: readonly Key[];
  readonly x: number;
  readonly y: number;
  readonly em: number;
  /** Side by side, rather than one below another. */
  readonly inRow?: boolean;
}

/** Names for curves, from a top left corner. */
export function CurveKey({ keys, x, y, em, inRow }: CurveKeyProps) {
  const widthOf = (some: readonly Key[]) => some.reduce((sum, { name }) => sum + 3 + 0.52 * name.length, 0);
  const corner = (k: number) => (inRow ? [x + widthOf(keys.slice(0, k)) * em, y] : [x, y + 1.25 * k * em]);
  return keys.map(({ name, className }, k) => (
    <g key={name} className="curve-key" transform={`translate(${corner(k).join()})`}>
      <path className={`curve ${className}`} d={`M0,0H${1.3 * em}`} />
      <text className={`halo ${className}`} x={1.8 * em} dy="0.35em" fontWeight={600}>
        {name}
      </text>
    </g>
  ));
}
