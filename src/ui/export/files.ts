import greekUrl from "@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?url";
import latinUrl from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";
import { cssColour } from "../charts/colour.ts";
import { element, placed, type Block } from "./svg.ts";
import { fontFamily } from "./text.ts";

export interface Picture {
  readonly svg: Blob;
  /** What the file was written from. */
  readonly root: SVGElement;
  readonly width: number;
  readonly height: number;
}

const margin = 18;

async function fontFace(url: string, range: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  const data = btoa(
    Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `@font-face{font-family:Inter;font-weight:100 900;src:url(data:font/woff2;base64,${data});${range}}`;
}

let fonts: Promise<string> | undefined;

/** A standalone SVG that carries its typeface. If that cannot be fetched, the viewer's own stands in. */
export async function pictureOf(block: Block & { readonly description: string }): Promise<Picture> {
  const [width, height] = [block.width, block.height].map((size) => Math.ceil(size + 2 * margin));
  const paper = cssColour("--paper").formatRgb();
  fonts ??= Promise.all([fontFace(latinUrl, ""), fontFace(greekUrl, "unicode-range:U+370-3FF")]).then(
    (faces) => faces.join(""),
    () => "",
  );
  const root = element(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": fontFamily },
    element("title", {}, block.description),
    element("style", {}, await fonts),
    element("rect", { width, height, fill: paper }),
    placed(block.node, margin, margin),
  );
  // XML allows none of these, and a column's name may hold anything.
  const markup = new XMLSerializer().serializeToString(root).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
  return { svg: new Blob([markup], { type: "image/svg+xml" }), root, width, height };
}
