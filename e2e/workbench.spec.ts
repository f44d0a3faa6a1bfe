import react from "@vitejs/plugin-react";
import { build } from "vite";
import {
  boundary,
  button,
  clickAt,
  expect,
  fragmentOf,
  open,
  plane,
  settled,
  test,
  typeValue,
} from "./page.ts";
import { serveSite } from "./serve.js";

const moons = { data: { population: "moons", n: 20 } };
const hasPoints = (page, count) => expect(plane(page)).toHaveAttribute("data-points", String(count));

test("two planes on one page edit, solve and undo independently", async ({ page }, info) => {
  const outDir = info.outputPath("site");
  await build({
    configFile: false,
    root: "e2e/fixtures/two-planes",
    base: "./",
    logLevel: "error",
    plugins: [react()],
    worker: { format: "es" },
    build: { outDir },
  });
  const { server, url } = await serveSite(0, outDir);
  await page.goto(url);
  const [left, right] = [page.getByTestId("moons"), page.getByTestId("xor")];
  const before = [await boundary(left), await boundary(right)];
  await plane(left).click({ position: { x: 200, y: 480 } });
  await hasPoints(left, 31);
  expect(await boundary(left)).not.toBe(before[0]);
  expect(await boundary(right)).toBe(before[1]);
  await button(right, "Clear").click();
  await button(left, "Undo").click();
  await hasPoints(right, 0);
  await hasPoints(left, 30);
  await button(right, "Undo").click();
  expect([await boundary(left), await boundary(right)]).toEqual(before);
  server.close();
});

test("one Undo takes back a typed value, in a slider's box and in the table", async ({ page }) => {
  await open(page, moons);
  const before = await boundary(page);
  await typeValue(page, "Width", 0.2);
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("textbox", { name: "Width value" })).toHaveValue("0.35");
  expect(await boundary(page)).toBe(before);

  await button(page, "Open data").click();
  await button(page, "Edit the present points as a table").click();
  const cell = page.getByRole("textbox", { name: "x₁ of point 1", exact: true });
  const value = await cell.inputValue();
  await cell.fill("0.5");
  await cell.press("Enter");
  await button(page, "Take back").click();
  await expect(cell).toHaveValue(value);
});

test("the count of an edited sample is true, and drawing it again offers Undo", async ({ page }) => {
  await open(page, moons);
  await clickAt(page, 0, 0.8);
  await expect(page.getByRole("textbox", { name: "Points value" })).toHaveValue("21");
  await typeValue(page, "Noise", 0.2);
  await hasPoints(page, 20);
  await button(page.locator(".notice"), "Undo").click();
  await hasPoints(page, 21);
});

test("an embed has Undo and Reset", async ({ page }) => {
  await open(page, moons, undefined, "&embed");
  await clickAt(page, 0, -0.8);
  await button(page, "Clear").click();
  await button(page, "Undo").click();
  await hasPoints(page, 21);
  await button(page, "Reset").click();
  await hasPoints(page, 20);
});

test("a long solve names its cause, and can be stopped or shortened", async ({ page }) => {
  await page.goto(
    `./${fragmentOf({ data: { population: "moons", n: 1000, noise: 0.3 }, solver: { method: "sgd", steps: 1e8 } })}`,
  );
  await expect(page.getByTestId("verdict")).toContainText("100,000,000 steps");
  await button(page, "Stop").click();
  await expect(page.getByTestId("readout")).toContainText("not solved");
  await button(page, "Take 100,000 steps").click();
  await settled(page);
});

test("a failed analysis offers Retry", async ({ page }) => {
  await page.route("**/analysis.worker*", (route) => route.abort());
  await open(page, moons, { lens: "sgd", options: { "sgd.view": "convergence" } });
  await expect(page.getByRole("alert")).toContainText("could not be worked out");
  await page.unroute("**/analysis.worker*");
  await button(page, "Retry").click();
  await expect(page.getByRole("img", { name: /distance from the optimum/ })).toBeVisible();
});

test("a deck of 200 large samples opens its dialog, where a double-click removes one slide", async ({
  page,
}) => {
  const slides = Array.from({ length: 200 }, (_, i) => ({
    scene: { data: { population: "moons", n: i ? 50_000 : 20, seed: i } },
  }));
  await open(page, { slides });
  await button(page, "Menu").click();
  await button(page, "Deck of slides").click();
  const rows = page.locator("dialog li");
  await page.getByLabel("Remove slide 2", { exact: true }).dblclick();
  await expect(rows).toHaveCount(199);
  await page.keyboard.press("Control+z");
  await expect(rows).toHaveCount(200);
  await page.getByLabel("Move slide 1 down", { exact: true }).focus();
  for (let i = 0; i < 2; i++) await page.keyboard.press("Enter");
  await expect(page.getByLabel("Move slide 3 down", { exact: true })).toBeFocused();
});

test("work that the database refuses is marked for as long as it is unsaved", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, moons);
  await clickAt(page, 0, 0.8);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await button(page, "Dismiss").click();
  await expect(button(page, "Not saved")).toBeVisible();
  await page.reload();
  await hasPoints(page, 21);
});
