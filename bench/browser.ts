import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { fragmentOf } from "../e2e/fragment.ts";
import { lensIds } from "../src/scene/view.ts";
import { boundaryTimes, dragInCircles, onSite, settled, type Site } from "./browser-page.ts";
import { atMost, confirm, count, figure, median, type Row } from "./measure.ts";
import { recipe, sceneOf, workload, type Workload } from "./workload.ts";

const dragMilliseconds = 2000;
const repeats = 5;

const spread = (values: number[]) =>
  `${figure(Math.min(...values))} to ${figure(Math.max(...values))} over ${values.length} runs`;

/** The point nearest the middle lies by the boundary, so every move of it changes the solution. */
const handleOf = ({ points }: Workload) =>
  points.toSorted((a, b) => Math.hypot(a[0], a[1]) - Math.hypot(b[0], b[1]))[0];

async function readyToDrag(
  site: Site,
  work: Workload,
  method: "sgd" | "exact",
  lens = "risk",
): Promise<Page> {
  const page = await site.open(sceneOf(work, method), { lens });
  await settled(page);
  // The lens's own first calculations, and the compiler's first look at the drag, are not what is measured.
  await page.waitForTimeout(1500);
  await dragInCircles(page, handleOf(work), 1000);
  await settled(page);
  return page;
}

async function rateOf(page: Page, work: Workload): Promise<number> {
  const start = await page.evaluate(() => performance.now());
  await dragInCircles(page, handleOf(work), dragMilliseconds);
  const drawn = (await boundaryTimes(page)).filter(
    (time) => time > start && time <= start + dragMilliseconds,
  );
  await settled(page);
  return Math.floor((1000 * drawn.length) / dragMilliseconds);
}

async function* boundariesPerSecond(site: Site): AsyncIterable<Row> {
  for (const [n, method] of [
    [120, "sgd"],
    [1000, "sgd"],
    [5000, "exact"],
  ] as const) {
    for (const cost of [1, 100]) {
      const work = workload(n, cost);
      const page = await readyToDrag(site, work, method);
      const rates = [];
      while (rates.length < repeats) rates.push(await rateOf(page, work));
      const rate = median(rates);
      const verdict = rate >= 60 ? "aim" : rate >= 30 ? "must" : "MISSED";
      yield {
        measure: `Boundaries a second in a drag, ${method === "sgd" ? "SGD" : method}, ${work.title}`,
        must: "30",
        aim: "60",
        measured: String(rate),
        verdict,
        detail: spread(rates),
      };
      await page.close();
    }
  }
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly dur?: number;
  readonly args?: { readonly name?: string };
}

async function longestTask({ browser }: Site, page: Page, work: Workload): Promise<number> {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await dragInCircles(page, handleOf(work), 2000);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mainThreads = new Set(
    events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid}/${tid}`),
  );
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && mainThreads.has(`${pid}/${tid}`));
  confirm(tasks.length > 0, "the trace holds the main thread's tasks");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

async function* longestTasks(site: Site): AsyncIterable<Row> {
  for (const [n, method] of [
    [120, "sgd"],
    [1000, "sgd"],
    [5000, "exact"],
  ] as const) {
    const work = workload(n, 1);
    const longest = new Map<string, number>();
    for (const lens of lensIds) {
      const page = await readyToDrag(site, work, method, lens);
      longest.set(lens, await longestTask(site, page, work));
      await page.close();
    }
    const detail = [...longest].map(([lens, time]) => `${lens} ${Math.round(time)}`).join(", ");
    yield atMost(
      `Longest main-thread task in a drag, n = ${count(n)}`,
      Math.max(...longest.values()),
      "ms",
      [50, 16],
      detail,
    );
  }
}

async function* firstLoad(site: Site): AsyncIterable<Row> {
  const page = await site.open();
  await settled(page);
  const [first] = await boundaryTimes(page);
  const loaded = await page.evaluate(
    (before) =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name, startTime, duration }) =>
          name.endsWith(".js") && startTime + duration < before ? [name] : [],
        ),
    first,
  );
  const names = new Set([...loaded, page.workers()[0].url()].map((url) => basename(url)));
  const bytes = [...names].reduce(
    (sum, name) => sum + gzipSync(readFileSync(`dist/assets/${name}`)).length,
    0,
  );
  yield atMost(
    "Script loaded before the first boundary, gzipped",
    bytes / 1000,
    "kB",
    [170, 120],
    `the solver's worker included; boundary after ${figure(first)} ms`,
  );
  await page.close();
}

/** Milliseconds to a scene's first boundary, in a page that is already running or in one that has yet to load. */
async function firstBoundary(site: Site, scene: object, running: boolean): Promise<number> {
  const page = await site.open(running ? undefined : scene);
  let start = 0;
  if (running) {
    await page.waitForSelector("[data-testid=risk-lens][data-state=settled]");
    start = await page.evaluate((link) => {
      location.hash = link;
      return performance.now();
    }, fragmentOf(scene));
  }
  await page.waitForSelector("[data-points='50000'][data-state=settled]");
  const times = await boundaryTimes(page);
  await page.close();
  return times.find((time) => time > start)! - start;
}

async function* largestScene(site: Site): AsyncIterable<Row> {
  const work = workload(50_000, 1);
  for (const running of [true, false]) {
    for (const method of ["sgd", "exact"] as const) {
      const scene = { ...sceneOf(work, method), data: recipe(work.points.length) };
      const times = [];
      while (times.length < repeats) times.push(await firstBoundary(site, scene, running));
      yield {
        measure: `First boundary ${running ? "in an open page" : "from a cold link"}, ${method === "sgd" ? "SGD" : method}, n = 50,000`,
        must: "1,000 ms",
        measured: `${figure(median(times))} ms`,
        verdict: median(times) <= 1000 ? "must" : "MISSED",
        detail: spread(times),
      };
    }
  }
}

export const loadRows = () =>
  onSite(async function* (site) {
    yield* firstLoad(site);
    yield* largestScene(site);
  });
export const frameRows = () => onSite(boundariesPerSecond);
export const taskRows = () => onSite(longestTasks);
