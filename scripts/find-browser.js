import { chromium } from "@playwright/test";
import { existsSync } from "node:fs";
import { machine } from "node:os";
import { delimiter, join } from "node:path";

const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));

/** `CHROME_PATH`, Playwright's own Chromium or the system's, whichever exists first. */
export function findChromium() {
  return [
    process.env.CHROME_PATH,
    chromium.executablePath(),
    ...onPath(["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"]),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ].find((path) => path && existsSync(path));
}

export function findFirefox() {
  return [
    process.env.FIREFOX_PATH,
    ...onPath(["firefox-esr", "firefox"]),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ].find((path) => path && existsSync(path));
}

/** WebKitGTK's driver and its browser, and the virtual screen that they need; undefined unless all three exist. */
export function findWebKit() {
  const [driver, screen] = ["WebKitWebDriver", "xvfb-run"].map((name) => onPath([name]).find(existsSync));
  const browser = [`/usr/lib/${machine()}-linux-gnu`, "/usr/libexec"]
    .flatMap((folder) => ["webkit2gtk-4.1", "webkitgtk-6.0"].map((name) => join(folder, name, "MiniBrowser")))
    .find(existsSync);
  return driver && screen && browser ? { driver, screen, browser } : undefined;
}

/** Under CI every browser must be there. Elsewhere only Chromium must. */
export const needsEveryBrowser = Boolean(process.env.CI);

/** Keeps the browser from calling home while it is under test. */
export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
