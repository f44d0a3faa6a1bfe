import type { CDPSession, Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { on, type EventEmitter } from "node:events";
import { lensIds } from "../src/scene/view.ts";
import { dragInCircles, onSite, settled, type Site } from "./browser-page.ts";
import { confirm, figure, type Row } from "./measure.ts";
import { sceneOf, workload } from "./workload.ts";

const minutes = 10;

type Send = (method: "HeapProfiler.collectGarbage" | "Runtime.getHeapUsage") => Promise<object>;

/** Megabytes that outlive a collection: the script's objects, its typed arrays, and the browser's objects for it. */
async function liveMemory(send: Send): Promise<number> {
  await send("HeapProfiler.collectGarbage");
  const usage: Record<string, number> = { ...(await send("Runtime.getHeapUsage")) };
  return (usage.usedSize + usage.backingStorageSize + usage.embedderHeapUsedSize) / 1e6;
}

/** Playwright has no session for a worker, so its commands go by way of the browser's. */
async function workersOf(browser: CDPSession): Promise<Send[]> {
  const { targetInfos } = await browser.send("Target.getTargets");
  const workers = targetInfos.filter(({ type }) => type === "worker");
  const sessions = await Promise.all(
    workers.map(({ targetId }) => browser.send("Target.attachToTarget", { targetId })),
  );
  return sessions.map(({ sessionId }) => async (method) => {
    const replies = on(browser as unknown as EventEmitter, "Target.receivedMessageFromTarget");
    await browser.send("Target.sendMessageToTarget", {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    });
    for await (const [reply] of replies) {
      const { id, result, error } = JSON.parse(reply.message);
      if (error) throw new Error(error.message);
      if (id === 1) return result;
    }
  });
}

/** Megabytes: what is live in the page and in its workers, and the resident size of the process that holds them. */
async function memoryOf(
  { browser }: Site,
  page: Page,
): Promise<Record<"heap" | "workers" | "resident", number>> {
  const session = await page.context().newCDPSession(page);
  const heap = await liveMemory((method) => session.send(method));
  const whole = await browser.newBrowserCDPSession();
  let workers = 0;
  for (const send of await workersOf(whole)) workers += await liveMemory(send);
  confirm(workers > 0, "the workers' memory was read");
  const { processInfo } = await whole.send("SystemInfo.getProcessInfo");
  await Promise.all([session.detach(), whole.detach()]);
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(id)])));
  return { heap, workers, resident: Math.max(...kilobytes) / 1000 };
}

async function* soak(site: Site): AsyncIterable<Row> {
  const work = workload(120, 1);
  const page = await site.open(sceneOf(work, "sgd"));
  await settled(page);
  const readings = [];
  // Each minute goes once round the lenses, so that every reading finds the same one open.
  const milliseconds = 60_000 / lensIds.length / 2;
  while (readings.length < minutes) {
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await page.getByRole("button", { name: "Watch SGD" }).first().click();
      await page.waitForTimeout(milliseconds);
      await dragInCircles(page, work.points[0], milliseconds);
    }
    await settled(page);
    readings.push(await memoryOf(site, page));
  }
  for (const [key, name] of [
    ["heap", "Live memory of the page"],
    ["workers", "Live memory of the workers"],
    ["resident", "Process size, workers included,"],
  ] as const) {
    // Every lens has been loaded and compiled by the second reading.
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
