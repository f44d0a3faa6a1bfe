// Redraws the pictures in docs/images from the built site.
import { chromium } from "@playwright/test";
import { fragmentOf } from "../e2e/fragment.ts";
import { serveSite } from "../e2e/serve.js";
import { chromiumOptions } from "./find-browser.js";

const pictures = {
  playground: "",
  lesson: "#lesson=kernel-trick&step=2",
  presenting: `${fragmentOf({ data: { population: "moons", n: 40 } }, { lens: "gram", selected: 4 })}&present`,
};

const { server, url } = await serveSite(0);
const browser = await chromium.launch(chromiumOptions());
for (const [name, fragment] of Object.entries(pictures)) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    deviceScaleFactor: 1.25,
    reducedMotion: "reduce",
  });
  await page.goto(url + fragment);
  await page.waitForSelector("[data-state=settled]");
  // The lens fills in after the plane: wait until the page has stopped changing.
  for (let before = ""; before !== (await page.content()); await page.waitForTimeout(1500))
    before = await page.content();
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}
await browser.close();
server.close();
