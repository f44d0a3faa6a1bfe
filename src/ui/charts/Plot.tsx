import { scaleLinear, scaleLog, type ScaleContinuousNumeric } from "d3";
import { createContext, use, type ReactNode } from "react";
import type { Size } from "./use-size.ts";

export type Scale = ScaleContinuousNumeric<number, number>;
type Edges = Readonly<Record<"left" | "right" | "top" | "bottom", number>>;

/** The size of the whole figure, and the scales from data to its pixels. */
export interface Scales extends Size {
  readonly x: Scale;
  readonly y: Scale;
  /** Above 1, only a part of the picture is on show. */
  readonly zoom?: number;
}

export type PlotArea = Scales & Edges;

export const PlotContext = createContext<Scales | null>(null);

/** The nearest plot, with the pixels of its edges. */
export function usePlot(): PlotArea {
  const scales = use(PlotContext);
  if (!scales) throw new Error("A mark was drawn outside a figure.");
  const [[left, right], [bottom, top]] = [scales.x.range(), scales.y.range()];
  return { ...scales, left, right, top, bottom };
}

/** A logarithmic scale for a plot. What lies beyond its domain, 0 too, is drawn at the edge. */
export const logScale = (domain: readonly number[]) => scaleLog().domain(domain).clamp(true);

interface PlotProps {
  /** The domain of a linear scale, or any d3 scale with its domain set. Left out, the outer plot's scale holds. */
  readonly x?: Scale | readonly number[];
  readonly y?: Scale | readonly number[];
  /** In em, inwards from the figure or the plot around this one. */
  readonly margin?: Partial<Edges>;
  /** Edges in pixels, for a panel of a larger layout. */
  readonly edges?: Partial<Edges>;
  readonly children: ReactNode | ((plot: PlotArea) => ReactNode);
}

/** Gives scales to the axes and marks inside it. */
export function Plot({ x, y, margin, edges, children }: PlotProps) {
  const outer = usePlot();
  const edge = (side: keyof Edges, inwards: number) =>
    edges?.[side] ?? outer[side] + inwards * (margin?.[side] ?? 0) * outer.em;
  const [left, right, top, bottom] = [edge("left", 1), edge("right", -1), edge("top", 1), edge("bottom", -1)];
  const over = (scale: Scale | readonly number[], range: number[]) =>
    "range" in scale ? scale.copy().range(range) : scaleLinear(scale, range);
  const plot = {
    ...outer,
    ...(x && { x: over(x, [left, right]), left, right }),
    ...(y && { y: over(y, [bottom, top]), top, bottom }),
  };
  return <PlotContext value={plot}>{typeof children === "function" ? children(plot) : children}</PlotContext>;
}
