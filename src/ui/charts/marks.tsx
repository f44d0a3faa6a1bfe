import { pathRound } from "d3";
import { memo, type SVGProps } from "react";
import type { Polyline } from "../../core/contours.ts";
import type { Label, Mapping, Point } from "../../core/geometry.ts";

export const classNameOf = (label: Label) => (label === 1 ? "positive" : "negative");

/** A circle for +1 and a diamond of the same area for −1, as path data. */
export function markPath(label: Label, x: number, y: number, radius: number): string {
  const path = pathRound(2);
  const reach = 1.25 * radius;
  if (label === 1) path.arc(x, y, radius, 0, 2 * Math.PI);
  else {
    path.moveTo(x, y - reach);
    path.lineTo(x + reach, y);
    path.lineTo(x, y + reach);
    path.lineTo(x - reach, y);
  }
  path.closePath();
  return path.toString();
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

interface PointCloudProps extends Omit<SVGProps<SVGPathElement>, "points" | "radius"> {
  readonly points: readonly Point[];
  readonly pixelOf: Mapping;
  readonly radius: number;
}

/** Many marks, as one path for each class. */
export function PointCloud({ points, pixelOf, radius, className = "", ...rest }: PointCloudProps) {
  return ([1, -1] as const).map((label) => (
    <path
      key={label}
      className={`${className} ${classNameOf(label)}`}
      fill="currentColor"
      d={points
        .map(([x, y, own]) => (own === label ? markPath(label, ...pixelOf(x, y), radius) : ""))
        .join("")}
      {...rest}
    />
  ));
}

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
  const path = pathRound(2);
  for (const line of lines) {
    for (let i = 0; i < line.length; i += 2)
      path[i === 0 ? "moveTo" : "lineTo"](width * line[i], height * (1 - line[i + 1]));
  }
  return path.toString();
}
