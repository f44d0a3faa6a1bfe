import { memo, useMemo } from "react";
import { signedImage } from "../../charts/colour.ts";
import { Raster } from "../../charts/Raster.tsx";
import { useSignColours } from "../../plane/use-colours.ts";
import { heatOpacity, heatShades, largestOf } from "./heat.ts";

interface HeatProps {
  /** Row by row from the top. Memoise them. */
  readonly values: ArrayLike<number> & Iterable<number>;
  readonly columns?: number;
  /** The size that gets the deepest colour, if not the largest of these. */
  readonly largest?: number;
  readonly pale?: boolean;
  readonly smooth?: boolean;
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly height: number;
}

/** Kernel values as colour, stretched over a box. */
export const Heat = memo(function Heat({ values, columns = 1, largest, pale, smooth, ...box }: HeatProps) {
  const colours = useSignColours("--similar", "--opposed");
  const image = useMemo(() => {
    const shades = heatShades(values, columns, largest ?? largestOf(values));
    return signedImage(shades, columns, ...colours, (strength) => heatOpacity(strength, pale));
  }, [values, columns, largest, pale, colours]);
  return <Raster image={image} crisp={!smooth} {...box} />;
});
