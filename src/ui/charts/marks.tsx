import { memo, type SVGProps } from "react";
import type { Polyline } from "../../core/contours.ts";
import type { Label } from "../../core/geometry.ts";

export const classNameOf = (label: Label) => (label === 1 ? "positive" : "negative");

/** A circle for +1 and a diamond of the same area for −1, as path data. */
export function markPath(label: Label, x: number, y: number, radius: number): string {
  if (label === 1)
    return `M${x - radius},${y}a${radius},${radius} 0 1,0 ${2 * radius},0a${radius},${radius} 0 1,0 ${-2 * radius},0Z`;
  const reach = 1.25 * radius;
  return `M${x},${y - reach}l${reach},${reach}l${-reach},${reach}l${-reach},${-reach}Z`;
}

interface PointMarkProps extends Omit<SVGProps<SVGPathElement>, "x" | "y" | "radius"> {
  readonly x: number;
  readonly y: number;
  readonly label: Label;
  readonly radius?: number;
  /** A point that the solver does not see. */
  readonly hollow?: boolean;
}

export const PointMark = memo(function PointMark({
  x,
  y,
  label,
  radius = 4.5,
  hollow,
  className = "",
  ...rest
}: PointMarkProps) {
  return (
    <path
      className={`mark ${classNameOf(label)} ${hollow ? "hollow" : ""} ${className}`}
      d={markPath(label, x, y, radius)}
      {...rest}
    />
  );
});

/** A class's mark, to stand in a line of text. */
export function ClassIcon({ label, hollow }: { readonly label: Label; readonly hollow?: boolean }) {
  return (
    <svg className="swatch" viewBox="-8 -8 16 16" aria-hidden>
      <PointMark x={0} y={0} label={label} radius={5.8} hollow={hollow} />
    </svg>
  );
}

/** Path data for level curves in a box of so many pixels. */
export function curvesPath(lines: readonly Polyline[], width: number, height: number): string {
  let path = "";
  for (const line of lines) {
    for (let i = 0; i < line.length; i += 2) {
      path += `${i === 0 ? "M" : "L"}${Math.round(100 * width * line[i]) / 100},${Math.round(100 * height * (1 - line[i + 1])) / 100}`;
    }
  }
  return path;
}
