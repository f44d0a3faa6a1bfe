import type { Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { lensIds } from "../src/scene/view.ts";
import { dragInCircles, onSite, settled, type Site } from "./browser-page.ts";
import { figure, type Row } from "./measure.ts";
import { sceneOf, workload } from "./workload.ts";

const minutes = 10;

/** Megabytes: the page's live heap, and the resident size of its process, which holds the workers too. */
async function memoryOf({ browser }: Site, page: Page): Promise<{ heap: number; resident: number }> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(id)])));
  return { heap: usedSize / 1e6, resident: Math.max(...kilobytes) / 1000 };
}

async function* soak(site: Site): AsyncIterable<Row> {
  const work = workload(120, 1);
  const page = await site.open(sceneOf(work, "sgd"));
  await settled(page);
  const readings = [];
  for (let turn = 0, start = performance.now(); readings.length < minutes; turn++) {
    await page
      .getByRole("tab")
      .nth(turn % lensIds.length)
      .click();
    await page.getByRole("button", { name: "Watch SGD" }).first().click();
    await page.waitForTimeout(5000);
    await dragInCircles(page, work.points[0], 4000);
    if (performance.now() - start > 60_000 * (readings.length + 1)) readings.push(await memoryOf(site, page));
  }
  for (const [key, name] of [
    ["heap", "Page heap"],
    ["resident", "Process size, workers included,"],
  ] as const) {
    // Every lens has been loaded by the second reading.
    const growth = readings.at(-1)![key] / readings[1][key];
    yield {
      measure: `${name} over ${minutes} minutes of dragging and playing`,
      must: "flat",
      measured: `${figure(growth)}× from minute 2`,
      verdict: growth < 1.2 ? "must" : "MISSED",
      detail: `MB by minute: ${readings.map((reading) => figure(reading[key])).join(", ")}`,
    };
  }
}

export const soakRows = () => onSite(soak);
