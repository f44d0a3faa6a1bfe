import { chromium, type Browser, type Page } from "@playwright/test";
import { fragmentOf } from "../e2e/fragment.ts";
import { serveSite } from "../e2e/serve.js";
import { chromiumOptions } from "../scripts/find-browser.js";
import type { Point } from "../src/core/geometry.ts";
import type { Row } from "./measure.ts";

export interface Site {
  readonly browser: Browser;
  /** A page of its own, with nothing cached or stored, that notes the time of each new boundary. */
  open(scene?: object, view?: object, prepare?: (page: Page) => void): Promise<Page>;
}

const noteBoundaries = `
  window.boundaryTimes = [];
  let last = "";
  new MutationObserver(() => {
    const path = document.querySelector("[data-testid=boundary]")?.getAttribute("d") ?? "";
    if (path && path !== last) boundaryTimes.push(performance.now());
    last = path;
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["d"] });`;

/** Runs measurements on the built site in Chromium. */
export async function* onSite(measure: (site: Site) => AsyncIterable<Row>): AsyncIterable<Row> {
  const { server, url } = await serveSite(0);
  const browser = await chromium.launch(chromiumOptions());
  try {
    yield* measure({
      browser,
      async open(scene, view, prepare) {
        const page = await browser.newPage({
          viewport: { width: 1280, height: 720 },
          serviceWorkers: "block",
        });
        await page.addInitScript(noteBoundaries);
        prepare?.(page);
        await page.goto(url + (scene ? fragmentOf(scene, view) : ""));
        return page;
      },
    });
  } finally {
    await browser.close();
    server.close();
  }
}

export const settled = (page: Page) => page.waitForSelector("[data-state=settled]", { timeout: 300_000 });
export const boundaryTimes = (page: Page) => page.evaluate<number[]>("boundaryTimes");

/** Drags a point round a circle that ends where it began, with a pointer that reports about 120 times a second. */
export async function dragInCircles(page: Page, [x, y]: Point, milliseconds: number): Promise<void> {
  const box = (await page.getByTestId("plane").boundingBox())!;
  const [left, top] = [box.x + (box.width * (x + 1)) / 2, box.y + (box.height * (1 - y)) / 2];
  await page.mouse.move(left, top);
  await page.mouse.down();
  // Playwright's own moves run scripts in the page to look for drag and drop, which would be timed too.
  const session = await page.context().newCDPSession(page);
  const moves = [];
  for (const start = performance.now(); performance.now() - start < milliseconds;) {
    const angle = (2 * Math.PI * (performance.now() - start)) / 1000;
    const place = { x: left + 40 * Math.sin(angle), y: top + 40 * (1 - Math.cos(angle)) };
    moves.push(session.send("Input.dispatchMouseEvent", { type: "mouseMoved", button: "left", ...place }));
    await new Promise((resolve) => setTimeout(resolve, 8));
  }
  await Promise.all(moves);
  await session.detach();
  await page.mouse.move(left, top);
  await page.mouse.up();
}
