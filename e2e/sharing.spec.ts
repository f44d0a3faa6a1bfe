import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { boundary, button, clickAt, expect, fragmentOf, open, plane, settled, test } from "./page.ts";

const xor = { data: { population: "xor", n: 40 } };
const points = (page) => expect(plane(page));

async function sharedLink(page) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await page.keyboard.press("Escape");
  return link;
}

async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

test("a shared link is short, and restores the scene, the lens and the step", async ({ page, browser }) => {
  await open(page, xor, { lens: "gram", step: 37 });
  const link = await sharedLink(page);
  expect(link.length).toBeLessThan(200);
  const other = await (await browser.newContext({ viewport: page.viewportSize() })).newPage();
  await other.goto(link);
  expect(await boundary(other)).toBe(await boundary(page));
  await expect(other.getByRole("tab", { name: "Gram" })).toHaveAttribute("aria-selected", "true");
  await expect(other.getByTestId("readout")).toContainText("step 37 ");
  await other.context().close();
});

test("work survives a reload, even an immediate one", async ({ page }) => {
  await open(page, xor);
  await clickAt(page, 0, 0.8);
  await page.reload();
  await points(page).toHaveAttribute("data-points", "41");
  await open(page);
  await points(page).toHaveAttribute("data-points", "41");
});

test("work survives a slow reload, during which the old page saves and rewrites its address", async ({
  page,
}) => {
  await open(page, xor);
  const link = page.url();
  await page.route("**/", async (route) => {
    await sleep(1500);
    await route.continue();
  });
  await clickAt(page, 0, 0.8);
  await page.reload();
  await points(page).toHaveAttribute("data-points", "41");
  await expect(page).not.toHaveURL(link);

  // The link itself still means its own scene, also after another reload.
  await page.goto(link);
  await page.reload();
  await points(page).toHaveAttribute("data-points", "40");
});

test("a link never destroys earlier work: Undo and Earlier work both bring it back", async ({ page }) => {
  await open(page);
  await clickAt(page, 0, 0.8);
  await open(page, xor);
  await button(page, "Undo").click();
  await points(page).toHaveAttribute("data-points", "121");
  await button(page, "Redo").click();
  await clickAt(page, 0, 0.8);
  await open(page);
  await points(page).toHaveAttribute("data-points", "41");
  await fromMenu(page, "Earlier work");
  await page
    .getByRole("listitem")
    .filter({ hasText: "121 points" })
    .getByRole("button", { name: "Open" })
    .click();
  await points(page).toHaveAttribute("data-points", "121");
});

test("a link pasted into an open page is followed, and Back returns", async ({ page }) => {
  await open(page);
  await clickAt(page, 0, 0.8);
  await page.goto(`./${fragmentOf(xor)}`);
  await points(page).toHaveAttribute("data-points", "40");
  await page.goBack();
  await points(page).toHaveAttribute("data-points", "121");
});

test("two tabs keep their work apart", async ({ page, context }) => {
  await open(page);
  await clickAt(page, 0, 0.8);
  await expect(page).toHaveURL(/#share=/);
  const other = await context.newPage();
  await open(other);
  await button(other, "Iris").click();
  await expect(other).toHaveURL(/#share=/);
  await clickAt(page, 0.2, 0.8);
  await fromMenu(page, "Earlier work");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/122 points/, /100 points/]);
});

test("a cut link is called damaged, and the saved work is untouched", async ({ page }) => {
  await open(page);
  await clickAt(page, 0, 0.8);
  const link = await sharedLink(page);
  await page.goto("about:blank");
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  await points(page).toHaveAttribute("data-points", "121");
});

test("work stored in the first format still opens", async ({ page }) => {
  const stored = JSON.parse(readFileSync("e2e/fixtures/storage-1.json", "utf8"));
  await page.addInitScript((entries) => Object.assign(localStorage, entries), stored);
  await open(page);
  await points(page).toHaveAttribute("data-points", "3");
  await expect(page.getByRole("tab", { name: "Gram" })).toHaveAttribute("aria-selected", "true");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await fromMenu(page, "Deck of slides");
  await expect(page.getByRole("textbox", { name: "Caption of slide 1" })).toHaveValue("Two rings");
});

test("a scene too large for a link says so and offers the file", async ({ page }) => {
  const rows = Array.from({ length: 5000 }, (_, i) => [Math.sin(i), Math.cos(3 * i), i % 2 ? 1 : -1]);
  await open(page, {
    data: { points: rows },
    kernel: { type: "linear" },
    problem: { form: "soft", lambda: 1 },
  });
  await button(page, "Share").click();
  await expect(page.getByRole("alert")).toContainText("too large for a link");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the scene as a file").click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).data.points).toEqual(rows);
});

for (const [name, sabotage] of [
  [
    "blocked",
    () =>
      void Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
  ],
  [
    "full",
    () =>
      void (Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      }),
  ],
] as const) {
  test(`${name} storage is said, and the address still carries the work through a reload`, async ({
    page,
  }) => {
    await page.addInitScript(sabotage);
    await open(page);
    await clickAt(page, 0, 0.8);
    await expect(page.getByText("storage is blocked or full")).toBeVisible();
    await expect(page).toHaveURL(/#share=/);
    await page.reload();
    await settled(page);
    await points(page).toHaveAttribute("data-points", "121");
  });
}

test("a deck is collected, captioned, reordered, presented with a clicker and shared", async ({
  page,
  browser,
}) => {
  await open(page);
  for (const [i, name] of ["Iris", "Six points"].entries()) {
    await button(page, name).click();
    await fromMenu(page, "Deck of slides");
    await button(page, "Add this scene").click();
    await page.getByRole("textbox", { name: `Caption of slide ${i + 1}` }).fill(`<b>${name}</b>`);
    await page.keyboard.press("Escape");
  }
  await button(page, "Moons").click();
  await page.reload();
  await fromMenu(page, "Deck of slides");
  await button(page, "Move slide 2 up").click();
  await button(page, "Link to the deck").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Back to the slides").click();
  await button(page, "Present the deck").click();

  const bar = page.getByRole("region", { name: "Presentation" });
  await expect(bar).toContainText("<b>Six points</b>");
  await points(page).toHaveAttribute("data-points", "6");
  await page.keyboard.press("PageDown");
  await points(page).toHaveAttribute("data-points", "100");
  await page.reload();
  await expect(bar).toContainText("<b>Iris</b>");
  await page.keyboard.press("q");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Share this slide");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await points(page).toHaveAttribute("data-points", "6");
  await button(page, "Stop presenting").click();
  await button(page, "Leave the deck").click();
  await points(page).toHaveAttribute("data-points", "120");
  await page.reload();
  await points(page).toHaveAttribute("data-points", "120");

  const student = await (await browser.newContext()).newPage();
  await student.goto(link);
  await button(student, "Next slide").click();
  await expect(student.getByRole("region", { name: "Presentation" })).toContainText("<b>Iris</b>");
  await student.context().close();
});
