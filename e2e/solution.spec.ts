import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, open, paste, plane, test, typeValue } from "./page.ts";

const points = [
  [0, 0, -1],
  [2, 2, -1],
  [2, 0, 1],
  [3, 0, 1],
];
const pasted = {
  data: { points },
  kernel: { type: "linear" },
  offset: "penalised",
  problem: { form: "hard" },
};
const book = {
  ...pasted,
  offset: "free",
  axes: { scale: "none", x: { min: -1, max: 4 }, y: { min: -1, max: 4 } },
};
const view = { lens: "solution", convention: "textbook" };
const panel = (page) => page.getByRole("tabpanel");
const rows = (page) => page.getByTestId("solution-rows").locator("tr");

test("One press turns pasted points into the book's problem, with its α, its dual and its export", async ({
  page,
}) => {
  await open(page, pasted, { lens: "solution" });
  await expect(panel(page)).toContainText("scaled to [−1, 1]², and b is penalised");
  await button(page, "Solve as a textbook does").click();
  await expect(page.getByTestId("equation")).toHaveText("f = x₁ − x₂ − 1");
  await expect(rows(page).locator("td:nth-child(2)")).toHaveText(["1/2", "1/2", "1", "0"]);
  await expectAccessible(page, "[role=tabpanel]");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy as LaTeX").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("f = x_{1} - x_{2} - 1");

  await button(page, "Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    (async () => {
      await page.getByRole("dialog").getByRole("button", { name: "Solution", exact: true }).click();
      await button(page, "SVG").click();
    })(),
  ]);
  expect(readFileSync(await download.path(), "utf8").replace(/\s/g, " ")).toMatch(/f = x₁ − x₂ − 1.*1\/2/);
  await page.keyboard.press("Escape");

  await button(page, "Dual").click();
  await expect(page.getByTestId("dual-matrix").locator("tr").nth(1).locator("td")).toHaveText([
    "0",
    "8",
    "−4",
    "−6",
  ]);
  await expect(panel(page)).toContainText("Primal = dual");
});

test("Check my answer names the first condition that fails", async ({ page }) => {
  await open(page, book, { ...view, options: { "solution.view": "check" } });
  await page.getByLabel("Your w").fill("1, -1");
  await page.getByLabel("Your b").fill("0");
  await page.keyboard.press("Enter");
  await expect(panel(page)).toContainText("but point 1 has 0");
  await page.getByLabel("Your α").fill("1/2 1/2 1");
  await page.keyboard.press("Enter");
  await expect(panel(page).getByRole("alert")).toHaveText("α needs 4 numbers, and has 3.");
  await page.getByLabel("Your α").fill("1/2 0.5 1 0");
  await page.keyboard.press("Enter");
  await expect(panel(page)).toContainText("Correct");
  await expectAccessible(page, "[role=tabpanel]");
});

test("Rows and points light each other up, and a long table holds few rows", async ({ page }) => {
  await open(page, book, view);
  const box = await plane(page).boundingBox();
  await page.mouse.move(box.x + 0.6 * box.width, box.y + 0.4 * box.height);
  await expect(rows(page).nth(1)).toHaveClass(/lit/);

  await open(
    page,
    { data: { population: "moons", n: 3000 }, solver: { method: "exact" } },
    { ...view, selected: 2500 },
  );
  await expect(rows(page).and(page.locator("[aria-selected=true]"))).toContainText("2501");
  expect(await rows(page).count()).toBeLessThan(60);
  await rows(page)
    .filter({ hasText: /^\s*2500 / })
    .hover();
  await expect(page.getByTestId("point-number")).toHaveText("2500");
});

test("Under another loss it still writes f, and says why the rest is absent", async ({ page }) => {
  await open(page, { ...pasted, problem: { form: "soft" }, loss: "logistic" }, view);
  await expect(page.getByTestId("equation")).toHaveText(/^f = [\d.]+x₁ − [\d.]+x₂ − [\d.]+$/);
  await expect(panel(page)).toContainText("this problem has the logistic loss");
});

for (const [text, kernel, equation] of [
  ["(0,0,−1), (2,2,−1), (2,0,+1), (3,0,+1)", "Linear", "f = x₁ − x₂ − 1"],
  ["3,4,1\n2,2,1\n4,4,1\n1,4,1\n2,1,-1\n4,3,-1\n4,1,-1", "Linear", "f = −2x₁ + 2x₂ + 1"],
  ["x,label\n1,1\n2,1\n4,-1\n5,-1\n6,1", "Polynomial", "f = (2/3)x² − (16/3)x + 9"],
]) {
  test(`Within five actions of pasting an exercise, the page shows ${equation}`, async ({ page }) => {
    await open(page);
    await paste(page, text);
    await page.getByRole("dialog").locator(".button.primary").click();
    await button(page, kernel).click();
    if (kernel === "Polynomial") await typeValue(page, "Degree", 2);
    await button(page, "Hard").click();
    await page.getByRole("tab", { name: "Solution" }).click();
    await expect(page.getByTestId("equation")).toHaveText(equation);
  });
}
