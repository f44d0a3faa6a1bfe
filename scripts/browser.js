// Makes sure that the browser tests have a Chromium, and a Firefox where one can be had.
import { spawnSync } from "node:child_process";
import { findChromium, findFirefox } from "./find-browser.js";

const attempt = (command) => spawnSync(command, { shell: true, stdio: "inherit", timeout: 600_000 });
const hasApt = process.getuid?.() === 0 && spawnSync("apt-get", ["--version"]).status === 0;
const apt = (name) =>
  hasApt && attempt(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${name}`);

// Debian's package comes first where it can be had: it brings the system libraries that a download would lack.
if (!findChromium()) apt("chromium");
if (!findChromium()) attempt("npx playwright install chromium");
if (!findChromium()) {
  console.error(
    "The browser tests need Chromium. Set CHROME_PATH, or run:\n\n  npx playwright install --with-deps chromium\n",
  );
  process.exit(1);
}
if (!findFirefox()) apt("firefox-esr");
