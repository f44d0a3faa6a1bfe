import type { CDPSession, Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { once, type EventEmitter } from "node:events";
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

/** Playwright has no session for a worker, so its commands go by way of the page's. */
async function workersOf(session: CDPSession): Promise<Send[]> {
  const ids: string[] = [];
  session.on("Target.attachedToTarget", ({ sessionId }) => ids.push(sessionId));
  await session.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: false });
  return ids.map((sessionId) => async (method) => {
    const reply = once(session as unknown as EventEmitter, "Target.receivedMessageFromTarget");
    await session.send("Target.sendMessageToTarget", {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    });
    return JSON.parse((await reply)[0].message).result;
  });
}

/** Megabytes: what is live in the page and in its workers, and the resident size of the process that holds them. */
async function memoryOf(
  { browser }: Site,
  page: Page,
): Promise<Record<"heap" | "workers" | "resident", number>> {
  const session = await page.context().newCDPSession(page);
  const heap = await liveMemory((method) => session.send(method));
  let workers = 0;
  for (const send of await workersOf(session)) workers += await liveMemory(send);
  confirm(workers > 0, "the workers' memory was read");
  await session.detach();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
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
    ["heap", "Live memory of the page"],
    ["workers", "Live memory of the workers"],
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
