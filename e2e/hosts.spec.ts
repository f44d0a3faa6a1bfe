import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { workbook } from "../src/io/fixtures/workbook.ts";
import { boundary, button, expect, fragmentOf, open, plane, settled, test } from "./page.ts";
import { expectPlaneIn, pixelsOf, saved } from "./pictures.ts";
import { serveSite } from "./serve.js";

const moons = { data: { population: "moons" }, solver: { method: "exact" } };

/** The sizes of a formula's parts, and the PNG of the plane with the Gram lens. */
async function looks(page, url) {
  await page.goto(url + fragmentOf(moons, { lens: "gram" }));
  await settled(page);
  const parts = page.locator(".katex-html span");
  await expect(parts.first()).toBeAttached();
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const formula = await page
    .locator(".katex-html")
    .first()
    .locator("span")
    .evaluateAll((spans) => spans.map((span) => [span.offsetWidth, span.offsetHeight, span.offsetTop]));
  await button(page, "Export").click();
  await expectPlaneIn(page, await saved(page, "PNG"));
  await page.getByRole("dialog").getByRole("button", { name: "Gram" }).click();
  await page.getByRole("switch", { name: "Include the plane" }).click();
  const png = await saved(page, "PNG");
  await expect(page.getByRole("img", { name: "What will be saved" })).toBeVisible();
  await page.keyboard.press("Escape");
  return { formula, path: await boundary(page), png };
}

const advised = /^Content-Security-Policy: (.*)$/m.exec(readFileSync("docs/presenting.md", "utf8"))[1];

for (const [policy, refusals] of [
  ["default-src 'self'", ["img-src blob", "img-src data"]],
  [advised, []],
] as const) {
  test(`under ${policy}, formulas, fonts, workers, import and export are as on any host`, async ({
    page,
    context,
    baseURL,
  }, info) => {
    test.slow();
    const usual = await looks(page, baseURL);
    const { server, url } = await serveSite(0, "dist", { "content-security-policy": policy });
    const strict = await context.newPage();
    const refused = new Set<string>();
    await strict.exposeFunction("refuse", (what) => refused.add(what));
    await strict.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        window.refuse(`${event.effectiveDirective} ${event.blockedURI}`),
      ),
    );
    const { formula, path, png } = await looks(strict, url);
    writeFileSync(info.outputPath("picture.png"), png);
    expect(formula).toEqual(usual.formula);
    expect(path).toBe(usual.path);
    const [ours, theirs] = [await pixelsOf(page, png), await pixelsOf(page, usual.png)];
    expect(ours.filter((value, i) => Math.abs(value - theirs[i]) > 32).length / ours.length).toBeLessThan(
      0.01,
    );

    await button(strict, "Open data").click();
    const buffer = Buffer.from(
      workbook({
        Birds: [
          ["a", "b", "kind"],
          [1.5, 2, "x"],
          [3, 4.5, "y"],
          [2.5, 1, "x"],
        ],
      }),
    );
    await strict
      .locator("input[type=file]")
      .first()
      .setInputFiles({ name: "birds.xlsx", mimeType: "application/zip", buffer });
    await button(strict, "Open 3 points").click();
    await expect(plane(strict)).toHaveAttribute("data-points", "3");
    await settled(strict);
    expect([...refused].sort()).toEqual(refusals);
    server.close();
  });
}

test("an export waits for the analyses that its figure shows", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/analysis.worker*", (route) => released.then(() => route.continue()));
  await open(page, moons, { options: { "risk.view": "theorem" } });
  await button(page, "Export").click();
  await expect(button(page, "SVG")).toBeEnabled();
  await page.getByRole("dialog").getByRole("button", { name: "Risk" }).click();
  await expect(page.getByRole("dialog")).toContainText("Waiting for the lens");
  for (const name of ["SVG", "PNG"]) await expect(button(page, name)).toBeDisabled();
  release();
  const svg = String(await saved(page, "SVG"));
  expect(svg).toMatch(/approximation\s0\.\d+/);
  expect(svg).not.toContain("working");
});

const downloadApp = async (page) => {
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Download the app as one file" }).click();
};

test("if the one-file copy cannot be fetched, the page says why", async ({ page }) => {
  await open(page);
  await page.route("**/kernelscope.html", (route) => route.abort());
  await downloadApp(page);
  await expect(page.getByRole("alert")).toContainText("no connection");
  await page.route("**/kernelscope.html", (route) => route.fulfill({ status: 404 }));
  await downloadApp(page);
  await expect(page.getByRole("alert")).toContainText("This site has no kernelscope.html");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const visit = async (page, url) => {
    await page.goto(url);
    await page.waitForFunction((script) => {
      const { controller } = navigator.serviceWorker;
      return controller?.scriptURL === script && controller.state === "activated";
    }, `${url}sw.js`);
  };

  for (const order of [
    ["2025/", ""],
    ["", "2025/"],
  ]) {
    test(`a copy in a folder of another works offline, as does the other, visited ${order[0] ? "last" : "first"}`, async ({
      page,
    }, info) => {
      const site = info.outputPath("site");
      for (const folder of order) cpSync("dist", `${site}/${folder}`, { recursive: true });
      const { server, url } = await serveSite(0, site);
      for (const folder of order) {
        await visit(page, url + folder);
        await settled(page);
        await expect(page.getByText("A newer version")).toHaveCount(0);
      }
      server.close();
      server.closeAllConnections();
      for (const folder of order) {
        await page.goto(url + folder);
        expect(await boundary(page)).toMatch(/^M/);
      }
    });
  }

  test("the one-file copy is downloaded without a network", async ({ page }) => {
    const { server, url } = await serveSite(0);
    await visit(page, url);
    server.close();
    server.closeAllConnections();
    const [download] = await Promise.all([page.waitForEvent("download"), downloadApp(page)]);
    expect(download.suggestedFilename()).toBe("kernelscope.html");
    expect(readFileSync(await download.path()).equals(readFileSync("dist/kernelscope.html"))).toBe(true);
  });
});
