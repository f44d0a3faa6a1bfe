import { defineConfig } from "@playwright/test";
import { subPath } from "./e2e/serve.js";
import { chromiumOptions } from "./scripts/find-browser.js";

const port = Number(process.env.E2E_PORT ?? 4173);
const baseURL = `http://127.0.0.1:${port}${subPath}`;

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    launchOptions: chromiumOptions(),
  },
  webServer: { command: `node e2e/serve.js ${port}`, url: baseURL },
});
