// Draws a picture with canvg, which loads no image and so works under `default-src 'self'`. The browser's own
// drawing is better, and comes first.
import { Canvg } from "canvg";
import type { Picture } from "./files.ts";

const xlink = "http://www.w3.org/1999/xlink";

/** canvg smooths every bitmap, so one that is to show its cells is enlarged beforehand. */
async function bitmapOf(image: Element, scale: number): Promise<ImageBitmap | OffscreenCanvas> {
  const [, base64] = (image.getAttributeNS(xlink, "href") ?? "").split(",");
  const bitmap = await createImageBitmap(
    new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
  );
  if (!image.hasAttribute("image-rendering")) return bitmap;
  const [width, height] = ["width", "height"].map((side) =>
    Math.ceil(scale * Number(image.getAttribute(side))),
  );
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, 0, 0, width, height);
  return context.canvas;
}

export async function redraw(picture: Picture, context: CanvasRenderingContext2D): Promise<void> {
  const { width, height } = context.canvas;
  const root = picture.root.cloneNode(true) as SVGElement;
  // The page has the typeface already.
  root.querySelector("style")?.remove();
  // canvg trims each run of text, but leaves a space that is followed by a character of no width.
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) walker.currentNode.textContent = `\u200b${walker.currentNode.textContent}\u200b`;

  const images = [...root.querySelectorAll("image")];
  const bitmaps = await Promise.all(images.map((image) => bitmapOf(image, width / picture.width)));
  images.forEach((image, index) => image.setAttributeNS(xlink, "xlink:href", String(index)));
  const drawing = new Canvg(context, { documentElement: root } as unknown as Document, {
    createImage: async (index) => bitmaps[Number(index)] as unknown as HTMLImageElement,
  });
  drawing.resize(width, height, "none");
  await drawing.render({ ignoreDimensions: true });
}
