import { sum } from "d3";
import { pathThrough } from "./paths.ts";
import { usePlot } from "./Plot.tsx";
import { Text } from "./text.tsx";

export interface Key {
  readonly name: string;
  /** The curve's classes. */
  readonly className: string;
}

interface CurveKeyProps {
  readonly keys: readonly Key[];
  readonly x: number;
  readonly y: number;
  /** Side by side, rather than one below another. */
  readonly inRow?: boolean;
}

/** Names for curves, from a top left corner in pixels. */
export function CurveKey({ keys, x, y, inRow }: CurveKeyProps) {
  const { em, textWidth } = usePlot();
  const before = (k: number) => sum(keys.slice(0, k), ({ name }) => 2.9 * em + textWidth(name, 600));
  const corner = (k: number) => (inRow ? [x + before(k), y] : [x, y + 1.25 * k * em]);
  return keys.map(({ name, className }, k) => (
    <g key={name} className="curve-key" transform={`translate(${corner(k).join()})`}>
      <path className={`curve ${className}`} d={pathThrough([0, 1.3 * em].map((end) => [end, 0]))} />
      <Text className={`halo ${className}`} x={1.8 * em} fontWeight={600}>
        {name}
      </Text>
    </g>
  ));
}
