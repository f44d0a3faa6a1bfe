import { memo, useMemo } from "react";
import { signedImage } from "../../charts/colour.ts";
import { Raster } from "../../charts/Raster.tsx";
import { useSignColours } from "../../plane/use-colours.ts";
import { heatOpacity, heatShades } from "./heat.ts";

interface HeatProps {
  /** Row by row from the top. Memoise them. */
  readonly values: ArrayLike<number>;
  readonly columns: number;
  readonly largest: number;
  readonly depth: number;
  readonly smooth?: boolean;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Kernel values as colour, stretched over a box. */
export const Heat = memo(function Heat({ values, columns, largest, depth, smooth, ...box }: HeatProps) {
  const colours = useSignColours("--similar", "--opposed");
  const image = useMemo(
    () =>
      signedImage(heatShades(values, columns, largest), columns, ...colours, (strength) =>
        heatOpacity(strength, depth),
      ),
    [values, columns, largest, depth, colours],
  );
  return <Raster image={image} crisp={!smooth} {...box} />;
});
