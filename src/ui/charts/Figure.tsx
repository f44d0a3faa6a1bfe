import { scaleLinear } from "d3";
import { useMemo, type ReactNode, type SVGProps } from "react";
import { PlotContext, type Scales } from "./Plot.tsx";
import { useSize, type Size } from "./use-size.ts";

interface FigureProps extends Omit<SVGProps<SVGSVGElement>, "className"> {
  /** What the picture shows, with its numbers, for those who cannot see it. */
  readonly summary: string;
  readonly className?: string;
  readonly testId?: string;
  readonly children: ReactNode;
}

const identity = (range: number[]) => scaleLinear(range, range);

/** Scales for marks that are given in pixels. */
export const pixelScales = (size: Size): Scales => ({
  ...size,
  x: identity([0, size.width]),
  y: identity([size.height, 0]),
});

/**
 * An SVG that fills the box that CSS gives it. Outside a `Plot`, its marks are given in pixels.
 * Pass `role="group"` if it holds anything focusable.
 */
export function Figure({ summary, className = "", testId, children, ...svg }: FigureProps) {
  const [ref, size] = useSize<HTMLDivElement>();
  const scales = useMemo(() => size && pixelScales(size), [size]);
  return (
    <div ref={ref} className={`figure ${className}`} data-testid={testId}>
      <svg role="img" aria-label={summary} width={size?.width} height={size?.height} {...svg}>
        {scales && <PlotContext value={scales}>{children}</PlotContext>}
      </svg>
    </div>
  );
}
