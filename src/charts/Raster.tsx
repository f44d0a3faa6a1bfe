import { useMemo, type SVGProps } from "react";

interface RasterProps extends SVGProps<SVGImageElement> {
  /** Memoise it: encoding takes about a millisecond at 128 × 128. */
  readonly image: ImageData;
  /** Sharp cells, as for a matrix, in place of a smooth field. */
  readonly crisp?: boolean;
}

/** Pixels inside an SVG, stretched over the given box. */
export function Raster({ image, crisp, ...box }: RasterProps) {
  const href = useMemo(() => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
    return canvas.toDataURL();
  }, [image]);
  return (
    <image
      href={href}
      preserveAspectRatio="none"
      style={crisp ? { imageRendering: "pixelated" } : undefined}
      {...box}
    />
  );
}
