import { button, expect, open, plane, test } from "./page.ts";

/** Safari 16 and Firefox 121 have no Popover API, and each container confines what is fixed inside it. */
function asInOldBrowsers() {
  for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"])
    delete HTMLElement.prototype[name];
  const setAttribute = Object.getOwnPropertyDescriptor(Element.prototype, "setAttribute").value;
  Element.prototype.setAttribute = function (name, value) {
    if (name !== "popover") setAttribute.call(this, name, value);
  };
  addEventListener(
    "click",
    () => {
      for (const element of document.querySelectorAll<HTMLElement>("body *"))
        if (getComputedStyle(element).containerType !== "normal") element.style.contain = "layout";
    },
    { capture: true },
  );
}

/** Opens the box, which must lie by its button, inside the screen and over everything else. */
async function expectBoxOf(opener) {
  const page = opener.page();
  await opener.evaluate((node) => node.scrollIntoView({ block: "end" }));
  await opener.click();
  const box = page.locator(".floating.beside");
  // Its contents may be fetched first, and it is placed again a frame after they arrive.
  await expect(box).toContainText(/\w/);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(box).toBeInViewport({ ratio: 0.99 });
  const covers = await box.evaluate((node) => {
    node.style.pointerEvents = "auto";
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return [left + 8, right - 8]
      .flatMap((x) => [top + 8, bottom - 8].map((y) => document.elementFromPoint(x, y)))
      .filter((hit) => !node.contains(hit))
      .map((hit) => hit.outerHTML.slice(0, 80));
  });
  expect.soft(covers, String(opener)).toEqual([]);
  const [near, far] = [await opener.boundingBox(), await box.boundingBox()];
  expect
    .soft(Math.max(far.y - near.y - near.height, near.y - far.y - far.height), String(opener))
    .toBeLessThan(8);
  await page.keyboard.press("Escape");
  await expect(box).toHaveCount(0);
}

for (const old of [false, true]) {
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 390, height: 844 },
  ]) {
    test(`at ${viewport.width} px, ${old ? "without" : "with"} the Popover API, every kind of menu opens in full view`, async ({
      page,
    }) => {
      if (old) await page.addInitScript(asInOldBrowsers);
      await page.setViewportSize(viewport);
      await open(page);
      for (const name of ["Menu", "Show on the plane", "More kernels"]) await expectBoxOf(button(page, name));
      await button(page, "Theorem").click();
      // Until the sentence above it is final, the formula may move from under the pointer.
      await expect(page.locator("[data-state=busy], .tex:empty")).toHaveCount(0);
      await expectBoxOf(page.getByRole("tabpanel").locator(".formula").first());
      await expectBoxOf(page.getByRole("tabpanel").locator("button[aria-expanded]").first());
      for (const name of ["Menu", "Keys"]) await button(page, name).click();
      await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
    });
  }
}

test("a menu still opens if the code that places it cannot be fetched", async ({ page }) => {
  await page.route("**/place-*.js", (route) => route.abort());
  await open(page);
  for (const name of ["Menu", "Keys"]) await button(page, name).click();
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
});

test("a part that throws takes only itself from the page", async ({ context }) => {
  const page = await context.newPage();
  await page.addInitScript(() => {
    HTMLElement.prototype.showPopover = () => {
      throw new Error("no such thing");
    };
  });
  await open(page);
  await button(page, "Menu").click();
  await expect(page.getByRole("alert")).toContainText("could not be shown: no such thing");
  await expect(plane(page)).toBeVisible();
  await expect(button(page, "Share")).toBeVisible();
});
