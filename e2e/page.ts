import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { fragmentOf } from "./fragment.ts";

/** Every test also fails on an uncaught error, and on NaN or raw TeX left on the page. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) =>
        message.type() === "error" &&
        !message.text().includes("Failed to load resource") &&
        errors.push(message.text()),
    );
    await run(page);
    expect(errors).toEqual([]);
    expect(await page.locator("body").innerText()).not.toMatch(
      /\bNaN\b|\bundefined\b|\bInfinity\b|\\(frac|alpha|lambda|ink)/,
    );
  },
});

export { expect, fragmentOf };

export const plane = (page) => page.getByTestId("plane");
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function settled(page) {
  await expect(plane(page)).toHaveAttribute("data-state", "settled");
}

/** Opens the page on a scene, or on its own example, and waits for the result. */
export async function open(page, scene?, view?, suffix = "") {
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(scene ? `./${fragmentOf(scene, view)}${suffix}` : "./");
  await settled(page);
}

/** The screen position of a place in a window of [−1, 1]². */
export async function positionOf(page, x, y): Promise<[number, number]> {
  const box = await plane(page).boundingBox();
  return [box.x + (box.width * (x + 1)) / 2, box.y + (box.height * (1 - y)) / 2];
}

export async function clickAt(page, x, y) {
  await page.mouse.click(...(await positionOf(page, x, y)));
}

export async function drag(page, [x, y], [toX, toY], steps = 8) {
  await page.mouse.move(...(await positionOf(page, x, y)));
  await page.mouse.down();
  await page.mouse.move(...(await positionOf(page, toX, toY)), { steps });
  await page.mouse.up();
}

/** Opens the settings that lie one level down. */
export const openMoreSettings = (page) => page.getByText("Loss, offset, solver").click();

/** Pastes text on the page itself. */
export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

/** Types into the box beside a slider. */
export async function typeValue(page, title, value) {
  const box = page.getByRole("textbox", { name: `${title} value`, exact: true });
  await box.fill(String(value));
  await box.press("Enter");
}

export async function boundary(page) {
  await settled(page);
  return page.getByTestId("boundary").getAttribute("d");
}

export async function expectAccessible(page, within = "html") {
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(
    violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes.map(({ html, failureSummary }) => `${html.slice(0, 120)} ${failureSummary}`).join(" | ")}`,
    ),
  ).toEqual([]);
}
