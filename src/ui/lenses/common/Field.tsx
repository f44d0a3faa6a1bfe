import { memo, useMemo } from "react";
import { cellCentres } from "../../../core/field.ts";
import type { Box } from "../../../core/geometry.ts";
import type { Feature } from "../../../core/inspect/feature-map.ts";
import { signedImage } from "../../charts/colour.ts";
import { Raster } from "../../charts/Raster.tsx";
import { cropShades } from "../../plane/crop.ts";
import { usePlane } from "../../plane/geometry.ts";
import { useSignColours } from "../../plane/use-colours.ts";
import { largestOf } from "./heat.ts";

const cells = 32;

/** A function's values on a square grid, row by row. */
export const onGrid = (at: Feature["shape"], xs: Float64Array, ys: Float64Array) =>
  new Float64Array(xs.length * ys.length).map((_, k) => at(xs[k % xs.length], ys[Math.floor(k / xs.length)]));

/** A function over the window, cell by cell, as shades from −127 to 127, with its largest size. */
export function shadeShape(shape: Feature["shape"], { xMin, xMax, yMin, yMax }: Box) {
  const values = onGrid(shape, cellCentres(xMin, xMax, cells), cellCentres(yMin, yMax, cells));
  const largest = largestOf(values);
  return { largest, shades: Int8Array.from(values, (value) => Math.round((127 * value) / (largest || 1))) };
}

interface FieldProps {
  /** Row by row over a square grid. */
  readonly shades: Int8Array;
  readonly negated?: boolean;
  /** The opacity of the strongest shade, and the power of a shade's strength that its opacity follows. */
  readonly depth?: number;
  readonly power?: number;
  readonly width: number;
  readonly height: number;
}

/** Shades in the colours of the classes. */
export const Field = memo(function Field({
  shades,
  negated,
  depth = 0.85,
  power = 0.6,
  ...size
}: FieldProps) {
  const [positive, negative] = useSignColours("--positive", "--negative");
  const image = useMemo(() => {
    const [up, down] = negated ? [negative, positive] : [positive, negative];
    return signedImage(shades, Math.sqrt(shades.length), up, down, (strength) => depth * strength ** power);
  }, [shades, negated, depth, power, positive, negative]);
  return <Raster image={image} {...size} />;
});

/** A field over the whole plane, in the place of the plane's own shading. */
export function PlaneField({ shades, ...field }: Omit<FieldProps, "width" | "height">) {
  const { width, height, part } = usePlane();
  const shown = useMemo(() => cropShades(shades, part, 1 / 2), [shades, part]);
  return (
    <>
      <rect width={width} height={height} fill="var(--paper)" />
      <Field {...field} shades={shown} width={width} height={height} />
    </>
  );
}
