import type { Picture } from "./files.ts";

type Size = [width: number, height: number];

/** The most pixels that a canvas may have on iOS. A larger one stays blank. */
const mostPixels = 4096 ** 2;

/** Three times the screen's size, and 2,400 pixels or more along the long side: eight inches at 300 dpi. */
export function pngSize({ width, height }: Pick<Picture, "width" | "height">): Size {
  const wanted = Math.max(3, Math.ceil(2400 / Math.max(width, height)));
  const scale = Math.min(wanted, Math.sqrt(mostPixels / (width * height)));
  return [Math.floor(scale * width), Math.floor(scale * height)];
}

export async function canvasOf(picture: Picture, [width, height]: Size): Promise<HTMLCanvasElement> {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser could not draw the picture.");
  const source = Object.assign(new Image(), { src: URL.createObjectURL(picture.svg) });
  await source
    .decode()
    .then(
      async () => {
        // An SVG may load a font only once it is first drawn, and leave that text out meanwhile.
        context.drawImage(source, 0, 0, 1, 1);
        await new Promise((resolve) => setTimeout(resolve, 200));
        context.drawImage(source, 0, 0, width, height);
      },
      // A host's content security policy may forbid the image.
      async () => (await import("./redraw.ts")).redraw(picture, context),
    )
    .finally(() => URL.revokeObjectURL(source.src));
  return canvas;
}

export async function pngOf(picture: Picture): Promise<Blob> {
  const canvas = await canvasOf(picture, pngSize(picture));
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  // iOS also limits the memory of all canvases together, and frees it late.
  canvas.width = 0;
  if (!png) throw new Error("This browser could not draw so large a PNG. Save the SVG instead.");
  return png;
}
