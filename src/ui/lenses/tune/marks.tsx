import { symbol, symbolCircle, symbolSquare, symbolStar, symbolTriangle } from "d3";
import type { Measure } from "../../../scene/tune/grid-search.ts";

const shapes = {
  validation: symbolCircle,
  training: symbolSquare,
  support: symbolTriangle,
  truth: symbolStar,
};

interface BestMarkProps {
  readonly measure: Measure;
  readonly x?: number;
  readonly y?: number;
  readonly size: number;
}

/** Marks the cell that is best by one measure. A ring has room inside it for another mark on the same cell. */
export function BestMark({ measure, x = 0, y = 0, size }: BestMarkProps) {
  const area = size ** 2 * (measure === "validation" ? 1.05 : 0.42);
  return (
    <path
      className={`tune-best ${measure}`}
      transform={`translate(${x},${y})`}
      d={symbol(shapes[measure], area)()!}
      data-testid={`best-${measure}`}
    />
  );
}

export function BestIcon({ measure }: { readonly measure: Measure }) {
  const area = measure === "validation" ? 130 : 70;
  return (
    <svg className="swatch" viewBox="-8 -8 16 16" aria-hidden>
      <path className={`tune-best ${measure}`} d={symbol(shapes[measure], area)()!} />
    </svg>
  );
}
