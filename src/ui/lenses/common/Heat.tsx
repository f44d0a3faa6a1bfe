import { memo, useMemo } from "react";
import { Raster } from "../../charts/Raster.tsx";
import { useTheme } from "../../context.ts";
import { heatImage } from "./heat.ts";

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
  const theme = useTheme();
  const image = useMemo(
    () => theme && heatImage(values, columns, largest, depth),
    [values, columns, largest, depth, theme],
  );
  return <Raster image={image} crisp={!smooth} {...box} />;
});
