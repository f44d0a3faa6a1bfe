import { writeFileSync } from "node:fs";
import { needsEveryBrowser } from "../scripts/find-browser.js";
import { engines, type Tab } from "./engines.ts";
import { expect, open, test } from "./page.ts";
import { expectPlaneIn } from "./pictures.ts";

const birds =
  "Länge;Masse;Art\r\n39,1;3750;Adélie\r\n46,5;4500;Gentoo\r\n38,2;3900;Adélie\r\n50,1;5700;Gentoo\r\n";

/** What a user does, in terms of the little that every driver can do. */
function userOf(tab: Tab) {
  const texts = (selector) =>
    tab.evaluate(
      (all) =>
        Array.from(document.querySelectorAll(all), (node) => node.getAttribute("d") ?? node.textContent),
      selector,
    );
  const shown = (selector) =>
    expect.poll(async () => (await texts(selector)).length, selector).toBeGreaterThan(0);
  const centreOf = (title) =>
    tab.evaluate((name) => {
      const button = [
        ...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button"),
      ].find(
        (node) =>
          (node.getAttribute("aria-label") ?? node.textContent).trim().startsWith(name) &&
          !node.disabled &&
          node.offsetWidth > 0,
      );
      const box = button?.getBoundingClientRect();
      return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
    }, title);
  const press = async (name) => {
    let centre;
    await expect.poll(async () => (centre = await centreOf(name)), name).not.toBeNull();
    await tab.stroke(centre);
  };
  return {
    texts,
    shown,
    press,
    solved: (count) => shown(`[data-state=settled][data-points="${count}"]`),
    /** A place in a window of [−1, 1]², on the screen. */
    at: (...place) =>
      tab.evaluate(
        (x, y) => {
          const box = document.querySelector("[data-testid=plane]").getBoundingClientRect();
          return [box.x + (box.width * (x + 1)) / 2, box.y + (box.height * (1 - y)) / 2];
        },
        ...place,
      ),
    /** WebDriver has no downloads, so the file is taken as the page hands it to the browser. */
    save: async (name) => {
      await tab.evaluate(() => {
        window.saved = null;
        HTMLAnchorElement.prototype.click = async function () {
          const reader = new FileReader();
          reader.onload = () => (window.saved = (reader.result as string).split("base64,")[1]);
          reader.readAsDataURL(await (await fetch(this.href)).blob());
        };
      });
      await press(name);
      await expect.poll(() => tab.evaluate(() => window.saved !== null), name).toBe(true);
      return Buffer.from(await tab.evaluate(() => window.saved), "base64");
    },
  };
}

for (const { name, find, launch } of engines) {
  test(`${name} fits what Chromium fits, follows a click and a drag, imports and exports`, async ({
    page,
    baseURL,
  }, info) => {
    test.slow();
    test.skip(!find() && !needsEveryBrowser, `${name} is not installed.`);
    expect(find(), `${name} is not installed. Run node scripts/browser.js.`).toBeTruthy();
    await open(page);
    const tab = await launch();
    const { texts, shown, press, solved, at, save } = userOf(tab);
    const boundary = () => texts("[data-testid=boundary]");
    try {
      await tab.goto(baseURL);
      await tab.evaluate(() => {
        window.errors = [];
        addEventListener("error", ({ message }) => window.errors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
      });
      await solved(120);
      await shown("[data-testid=bound-value]");
      await shown(".katex");
      expect(await texts("[data-testid=readout]")).toEqual(
        await page.getByTestId("readout").allTextContents(),
      );
      expect(await texts("[data-testid=support-vector]")).toHaveLength(
        await page.getByTestId("support-vector").count(),
      );

      await test.step("a click and a drag", async () => {
        const before = await boundary();
        await tab.stroke(await at(0.5, -0.5));
        await solved(121);
        const added = await boundary();
        expect(added).not.toEqual(before);
        await tab.stroke(await at(0.5, -0.5), await at(0.6, -0.3), await at(0.7, -0.1));
        await expect.poll(boundary).not.toEqual(added);
        await solved(121);
        await press("Penguins");
        await solved(342);
      });

      await test.step("an import", async () => {
        writeFileSync(info.outputPath("birds.csv"), birds);
        await press("Open data");
        await shown("dialog input[type=file]");
        await tab.upload("dialog input[type=file]", info.outputPath("birds.csv"));
        await press("Open 4 points");
        await solved(4);
      });

      await test.step("an export", async () => {
        await press("Export");
        expect(String(await save("Points as CSV"))).toMatch(/Länge,Masse,label,class.*\n39\.1,3750,1,Adélie/);
        expect(String(await save("SVG"))).toMatch(/^<svg.*Länge.*Gentoo/s);
        const png = await save("PNG");
        writeFileSync(info.outputPath("plane.png"), png);
        await expectPlaneIn(page, png);
        await press("Close");
      });

      await press("Menu");
      await shown(".floating.beside");
      await press("Keys");
      await shown("dialog[open]");
      expect(await texts("[role=alert]:not(:empty)")).toEqual([]);
      expect(await tab.evaluate(() => window.errors)).toEqual([]);
    } finally {
      await tab.close();
    }
  });
}
