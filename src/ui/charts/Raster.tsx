import { useLayoutEffect, useRef } from "react";

interface RasterProps {
  /** Memoise it. */
  readonly image: ImageData;
  /** Sharp cells, as for a matrix, in place of a smooth field. */
  readonly crisp?: boolean;
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Pixels inside an SVG, stretched over the given box. They go on a canvas: a browser caches every `<image>` that it has
 * shown, and a drag makes a dozen a second.
 */
export function Raster({ image, crisp, ...box }: RasterProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // This keeps the canvas off a layer of its own, which WebKit would place without the SVG's transforms.
    ref.current?.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  }, [image]);
  return (
    <foreignObject {...box}>
      <canvas
        ref={ref}
        width={image.width}
        height={image.height}
        style={{
          display: "block",
          width: "100%",
          height: "100%",
          imageRendering: crisp ? "pixelated" : "auto",
        }}
      />
    </foreignObject>
  );
}
