import { readFileSync } from "node:fs";
import { expect } from "./page.ts";

/** Presses a button of the open dialog, and returns the file that it saves. */
export async function saved(page, name): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name }).click();
  return readFileSync(await (await download).path());
}

/** A PNG as 200 × 200 pixels of red, green, blue and alpha. */
export async function pixelsOf(page, png: Buffer): Promise<number[]> {
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]), {
      resizeWidth: 200,
      resizeHeight: 200,
      resizeQuality: "high",
    });
    const context = new OffscreenCanvas(200, 200).getContext("2d");
    context.drawImage(image, 0, 0);
    return [...context.getImageData(0, 0, 200, 200).data];
  }, png.toString("base64"));
}

/** The picture is large, and has the fills of both classes and a dark boundary. */
export async function expectPlaneIn(page, png: Buffer) {
  expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBeGreaterThanOrEqual(2400);
  const pixels = await pixelsOf(page, png);
  const share = (holds) =>
    pixels.filter((red, i) => i % 4 === 0 && holds(red, pixels[i + 2])).length / 200 ** 2;
  expect(
    share((red, blue) => blue > red + 10),
    "blue",
  ).toBeGreaterThan(0.1);
  expect(
    share((red, blue) => red > blue + 10),
    "orange",
  ).toBeGreaterThan(0.1);
  expect(
    share((red, blue) => red + blue < 250),
    "dark",
  ).toBeGreaterThan(0.001);
}
