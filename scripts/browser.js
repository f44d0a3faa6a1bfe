// Installs the browsers that the tests drive. Chromium is always needed; under CI, so are Firefox and WebKit.
import { spawnSync } from "node:child_process";
import { findChromium, findFirefox, findWebKit, needsEveryBrowser } from "./find-browser.js";

const attempt = (command) => spawnSync(command, { shell: true, stdio: "inherit", timeout: 600_000 });
const isRoot = process.getuid?.() === 0;
const hasApt = (isRoot || needsEveryBrowser) && spawnSync("apt-get", ["--version"]).status === 0;
const aptGet = `${isRoot ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
const apt = (packages) => hasApt && attempt(`${aptGet} update && ${aptGet} install -y ${packages}`);

const browsers = [
  {
    name: "Chromium",
    find: findChromium,
    packages: "chromium",
    needed: true,
    or: "set CHROME_PATH, or run `npx playwright install --with-deps chromium`",
  },
  {
    name: "Firefox",
    find: findFirefox,
    packages: "firefox-esr",
    needed: needsEveryBrowser,
    or: "set FIREFOX_PATH",
  },
  { name: "WebKit", find: findWebKit, packages: "webkit2gtk-driver xvfb xauth", needed: needsEveryBrowser },
];

// Debian's package comes first where it can be had: it brings the system libraries that a download would lack.
for (const { find, packages } of browsers) if (!find()) apt(packages);
if (!findChromium()) attempt("npx playwright install chromium");

for (const { name, packages, needed, or } of browsers.filter(({ find }) => !find())) {
  const outcome = needed ? "the tests need it" : "its test will be skipped";
  console.error(`${name} is missing, and ${outcome}. Install Debian's ${packages}${or ? `, ${or}` : ""}.`);
  if (needed) process.exitCode = 1;
}
