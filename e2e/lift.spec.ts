import { button, drag, expect, expectAccessible, open, positionOf, test } from "./page.ts";

const solver = { method: "exact" };
const bowl = { data: { population: "circles" }, kernel: { type: "paraboloid" }, offset: "penalised", solver };
const points = [
  [0.5, 0.5, 1],
  [-0.5, 0.5, -1],
  [0.5, -0.25, -1],
];
const quadratic = { data: { points }, kernel: { type: "polynomial", degree: 2 }, solver };
const view = (options = {}) => ({ lens: "lift", options });
const path = (page, id) => page.getByTestId(id).getAttribute("d");
const panel = (page) => page.getByRole("tabpanel");

test("The space turns by keys and by pointer, and at no lift the cut's seam is its shadow", async ({
  page,
}) => {
  await open(page, bowl, view());
  const first = await path(page, "lift-cut");
  await expectAccessible(page);
  await panel(page).getByRole("application").press("ArrowRight");
  await expect.poll(() => path(page, "lift-cut")).not.toBe(first);
  await panel(page).getByRole("application").press("ArrowLeft");
  await expect.poll(() => path(page, "lift-cut")).toBe(first);
  await page.getByTestId("lift-space").hover({ position: { x: 30, y: 20 } });
  await page.mouse.down();
  await page.getByTestId("lift-space").hover({ position: { x: 120, y: 40 } });
  await page.mouse.up();
  await expect.poll(() => path(page, "lift-cut")).not.toBe(first);

  expect(await path(page, "lift-seam")).not.toBe(await path(page, "lift-shadow"));
  await page.getByRole("slider", { name: "Lift" }).fill("0");
  await expect
    .poll(async () => (await path(page, "lift-seam")) === (await path(page, "lift-shadow")))
    .toBe(true);
});

test("A tilted cut casts a shifted circle, and seen edge-on it is a line", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, bowl, view());
  const level = await path(page, "lift-cut");
  await page.getByRole("slider", { name: "Tilt" }).fill("0.4");
  const [tilted, fitted] = await Promise.all(
    ["tilted-boundary", "boundary"].map((id) => page.getByTestId(id).boundingBox()),
  );
  expect(tilted.width / tilted.height).toBeCloseTo(1, 1);
  expect(tilted.x).toBeGreaterThan(fitted.x + 20);

  await expect.poll(() => path(page, "lift-cut")).not.toBe(level);
  await button(page, "Edge-on").click();
  const area = async () => {
    const corners = (await path(page, "lift-cut"))
      .slice(1, -1)
      .split("L")
      .map((pair) => pair.split(",").map(Number));
    return Math.abs(
      corners.reduce((sum, [x, y], k) => sum + x * corners.at(k - 1)[1] - y * corners.at(k - 1)[0], 0) / 2,
    );
  };
  await expect.poll(area).toBeLessThan(60);
});

test("Points are linked both ways, and follow an edit", async ({ page }) => {
  await open(page, { data: { points }, solver }, view());
  await expect(panel(page)).toContainText("Only the height is a direction of feature space");
  await page.mouse.move(...(await positionOf(page, 0.5, 0.5)));
  await expect(page.getByTestId("lift-lit")).toHaveCount(1);
  await page.locator("[data-row='1']").click();
  await expect(page.getByTestId("selected")).toHaveCount(1);
  const seam = await path(page, "lift-seam");
  await drag(page, [0.5, -0.25], [0.1, 0]);
  await expect.poll(() => path(page, "lift-seam")).not.toBe(seam);
});

test("The tiles sum to f, and the long way equals the kernel", async ({ page }) => {
  await open(page, quadratic, view({ "lift.view": "monomials" }));
  await expect(page.getByTestId("tile")).toHaveCount(6);
  await expect(page.getByTestId("tile-sum").locator("b")).toHaveText(["1", "1"]);
  await page.getByTestId("tile").nth(4).hover();
  await expect(page.getByTestId("lit-term")).toContainText("x₁x₂");
  await expectAccessible(page);

  await open(page, quadratic, view({ "lift.view": "trick", "lift.pair": [0, 1] }));
  await expect(page.getByTestId("short-way")).toHaveText("K(x, z) = (0 + 1)² = 1");
  await page.getByRole("button", { name: "Tag z" }).press("ArrowDown");
  // (0.5·0.5 − 0.5·0.25 + 1)² = 1.265625.
  await expect(page.getByTestId("short-way")).toHaveText("K(x, z) = (0.125 + 1)² = 1.266");
  await expect(page.getByTestId("sum-of-products")).toContainText("1.266");
  await expectAccessible(page);
});

test("A kernel that does not suit says why, and offers one that does", async ({ page }) => {
  await open(page, { data: { points }, kernel: { type: "sigmoid" } }, view());
  await expect(panel(page)).toContainText("no feature space");
  await button(page, "Lift two rings onto a bowl").click();
  await expect(page.getByTestId("lift-cut")).toBeVisible();

  await open(page, { data: { points } }, view({ "lift.view": "monomials" }));
  await expect(panel(page)).toContainText("infinitely many dimensions");
  await button(page, "Use a cubic kernel on these points").click();
  await expect(page.getByTestId("tile")).toHaveCount(10);
});
