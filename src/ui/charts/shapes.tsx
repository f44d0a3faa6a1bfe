// Marks that are given in the units of the nearest plot.
import { curveLinearClosed, type CurveFactory } from "d3";
import { useId, type ReactNode, type SVGProps } from "react";
import type { Place } from "../../core/geometry.ts";
import { pathThrough } from "./paths.ts";
import { usePlot } from "./Plot.tsx";

/** An x and a y. A point's label may follow. */
type At = readonly number[];
type Props<Shape, Own> = Omit<SVGProps<Shape>, keyof Own> & Readonly<Own>;

type LineProps = Props<SVGPathElement, { points: readonly At[]; curve?: CurveFactory }>;
type RuleProps = Props<SVGLineElement, { x?: number; y?: number; from?: number; to?: number }>;

export function Line({ points, curve, ...path }: LineProps) {
  const { x, y } = usePlot();
  const pixels = points.map((point): Place => [x(point[0]), y(point[1])]);
  return <path d={pathThrough(pixels, curve)} {...path} />;
}

export const Polygon = (props: LineProps) => <Line curve={curveLinearClosed} {...props} />;

/** An upright line at an x or a level one at a y. It crosses the plot, unless `from` or `to` give pixels for its ends. */
export function Rule({ x, y = 0, from, to, ...line }: RuleProps) {
  const plot = usePlot();
  return x === undefined ? (
    <line x1={from ?? plot.left} x2={to ?? plot.right} y1={plot.y(y)} y2={plot.y(y)} {...line} />
  ) : (
    <line x1={plot.x(x)} x2={plot.x(x)} y1={from ?? plot.top} y2={to ?? plot.bottom} {...line} />
  );
}

/** Its radius is in em. */
export function Dot({ at, r = 0.42, ...circle }: Props<SVGCircleElement, { at: At; r?: number }>) {
  const { x, y, em } = usePlot();
  return <circle className="mark" cx={x(at[0])} cy={y(at[1])} r={r * em} {...circle} />;
}

export type RegionProps = Props<SVGRectElement, { xs?: readonly number[]; ys?: readonly number[] }>;

/** The rectangle between two xs and two ys. Without them it fills the plot. */
export function Region({ xs, ys, ...rect }: RegionProps) {
  const { x, y } = usePlot();
  const [[x0, x1], [y0, y1]] = [xs?.map(x) ?? x.range(), ys?.map(y) ?? y.range()];
  const [width, height] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
  return <rect x={Math.min(x0, x1)} y={Math.min(y0, y1)} width={width} height={height} {...rect} />;
}

/** Cuts off what leaves a region. */
export function Clip({ children, ...region }: RegionProps & { readonly children: ReactNode }) {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <Region {...region} />
      </clipPath>
      <g clipPath={`url(#${id})`}>{children}</g>
    </>
  );
}
