import { chromium } from "@playwright/test";
import { existsSync } from "node:fs";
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

/** Keeps the browser from calling home while it is under test. */
export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});
