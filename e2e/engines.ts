// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them, not the system's.
import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import puppeteer from "puppeteer-core";
import { findFirefox, findWebKit } from "../scripts/find-browser.js";

type Place = [x: number, y: number];

export interface Tab {
  goto(url: string): Promise<unknown>;
  evaluate<Result>(script: (...values) => Result, ...values): Promise<Result>;
  /** Presses the mouse at the first place and lets go at the last. */
  stroke(...places: Place[]): Promise<unknown>;
  upload(selector: string, path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function openFirefox(): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 1280, height: 720 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    async stroke(first, ...rest) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const place of rest) await page.mouse.move(...place);
      await page.mouse.up();
    },
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK on a virtual screen, through the W3C WebDriver protocol. */
async function openWebKit(): Promise<Tab> {
  const { driver, screen, browser } = findWebKit();
  const port = await freePort();
  // In a process group of their own, so that the screen, the driver and the browser can be stopped together.
  const group = spawn(
    screen,
    ["-a", "-s", "-screen 0 1400x900x24", driver, `--port=${port}`, "--host=127.0.0.1"],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  const stop = () => process.kill(-Number(group.pid));
  const call = async (method, path, body?) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session;
  const post = (path, body) => call("POST", `${session}/${path}`, body);
  try {
    await expect(() => call("GET", "status")).toPass({ timeout: 60_000 });
    const alwaysMatch = {
      "webkitgtk:browserOptions": { binary: browser, args: ["--automation", "--geometry=1280x800"] },
    };
    session = `session/${(await call("POST", "session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => post("url", { url }),
    evaluate: (script, ...args) =>
      post("execute/sync", { script: `return (${String(script)})(...arguments)`, args }),
    stroke(...places) {
      const [first, ...rest] = places.map(([x, y]) => ({
        type: "pointerMove",
        x: Math.round(x),
        y: Math.round(y),
      }));
      const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async upload(value, text) {
      const [id] = Object.values<string>(await post("element", { using: "css selector", value }));
      await post(`element/${id}/value`, { text });
    },
    close: () => call("DELETE", session).finally(stop),
  };
}

export const engines = [
  { name: "Firefox", find: findFirefox, launch: openFirefox },
  { name: "WebKit", find: findWebKit, launch: openWebKit },
];
