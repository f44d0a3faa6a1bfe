import type { ReactNode, SVGProps } from "react";
import { useSize, type Size } from "./use-size.ts";

interface FigureProps extends Omit<SVGProps<SVGSVGElement>, "children" | "className"> {
  /** What the picture shows, with its numbers, for those who cannot see it. */
  readonly summary: string;
  readonly className?: string;
  readonly testId?: string;
  readonly children: (size: Size) => ReactNode;
}

/** An SVG that fills the box that CSS gives it. Pass `role="group"` if it holds anything focusable. */
export function Figure({ summary, className = "", testId, children, ...svg }: FigureProps) {
  const [ref, size] = useSize<HTMLDivElement>();
  return (
    <div ref={ref} className={`figure ${className}`} data-testid={testId}>
      <svg role="img" aria-label={summary} width={size?.width} height={size?.height} {...svg}>
        {size && children(size)}
      </svg>
    </div>
  );
}
