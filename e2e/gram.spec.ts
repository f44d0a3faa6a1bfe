import {
  button,
  clickAt,
  drag,
  expect,
  expectAccessible,
  open,
  positionOf,
  settled,
  test,
  typeValue,
} from "./page.ts";

const three = {
  data: {
    points: [
      [0.5, 0, -1],
      [-0.5, 0, 1],
      [0, 0, 1],
    ],
  },
  kernel: { type: "gaussian", sigma: 0.5 },
};
const gram = (options = {}) => ({ lens: "gram", options });
const lead = (page) => page.locator("[role=tabpanel] .lead");
const numberIn = (text) => Number(text.replace("−", "-").match(/-?[\d.]+$/)[0]);

test("a few points give a printed matrix, sorted by class, and a new point adds a row and a column", async ({
  page,
}) => {
  await open(page, three, gram());
  // e^−½ = 0.61 and e^−2 = 0.14, for the points in the order 2, 3, 1.
  await expect(page.getByTestId("gram-entry")).toHaveText([
    "1",
    "0.61",
    "0.14",
    "0.61",
    "1",
    "0.61",
    "0.14",
    "0.61",
    "1",
  ]);
  await expect(page.getByTestId("point-number")).toHaveText(["1", "2", "3"]);
  await expect(lead(page)).toContainText("72 bytes");
  await clickAt(page, 0, -0.6);
  await expect(page.getByTestId("gram-entry")).toHaveCount(16);
  await expect(page.getByTestId("gram-new")).toBeVisible();
  await expect(page.getByTestId("gram-caption")).toHaveText("Point 4 adds a row and a column: 7 entries.");
  await expectAccessible(page);
});

test("a cell lights its two points, and a point its row and its bump", async ({ page }) => {
  await open(page, three, gram());
  await page.getByTestId("gram-entry").nth(2).hover({ force: true });
  await expect(page.getByTestId("hovered")).toHaveCount(2);
  await expect(page.getByTestId("gram-caption")).toHaveText("Points 2 and 1: K(x₂, x₁) = 0.135");
  await page.mouse.move(...(await positionOf(page, 0, 0)));
  await expect(page.getByTestId("gram-row")).toBeVisible();
  await expect(page.getByTestId("gram-bump")).toBeVisible();
  await page.mouse.move(0, 0);
  await page.getByTestId("gram-matrix").getByRole("application").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("gram-caption")).toHaveText("Points 2 and 3: K(x₂, x₃) = 0.607");
  await expect(page.getByTestId("gram-pair").locator("circle")).toHaveCount(2);
});

test("the width sweeps the matrix from the identity to all ones, and the Wendland kernel is sparse", async ({
  page,
}) => {
  await open(page, three, gram());
  await typeValue(page, "Width", 0.02);
  await expect(lead(page)).toContainText("identity");
  await typeValue(page, "Width", 5);
  await expect(lead(page)).toContainText("all ones");
  await open(page, { ...three, kernel: { type: "wendland" } }, gram());
  await expect(lead(page)).toContainText("22.2% of the entries shown are exactly 0");
});

test("the sigmoid has a negative eigenvalue, and choosing it paints its weights", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const points = [0.3, 1, -0.3, -1].map((x) => [x, 0, Math.sign(x)]);
  await open(page, { data: { points }, kernel: { type: "sigmoid" } }, gram());
  await expect(page.getByTestId("gram-eigenvalue")).toHaveText(["3.14", "0", "0", "−0.45"]);
  await page.getByTestId("gram-eigenvalue").last().click({ force: true });
  await expect(page.getByTestId("gram-weight")).toHaveCount(4);
  await expect(page.getByTestId("gram-form")).toContainText(/aᵀKa = −0\.44[67]/);
  await button(page, "Eigenvalues").click();
  await expect(lead(page)).toContainText("1 eigenvalue is negative");
  await expectAccessible(page);
  await button(page, "Hide weights").click();
  await expect(page.getByTestId("gram-weight")).toHaveCount(0);
});

test("the probe's waterfall adds up to f, and changes sign across the boundary", async ({ page }) => {
  await open(page, { ...three, offset: "penalised" });
  await button(page, "Probe").click();
  await expect(lead(page)).toContainText("its class is +1");
  await drag(page, [0, 0], [0.6, 0.1]);
  await expect(lead(page)).toContainText("its class is −1");
  await page.getByRole("button", { name: /^Test point at/ }).press("ArrowUp");
  await expect(page.getByRole("button", { name: /^Test point at 0\.\d+, 0\.1[34]/ })).toBeVisible();
  const terms = (await page.getByTestId("gram-term").allTextContents()).map(numberIn);
  const total = numberIn(await page.getByTestId("gram-total").textContent());
  expect(terms).toHaveLength(4);
  expect(terms.reduce((a, b) => a + b)).toBeCloseTo(total, 1);
  expect(numberIn(await page.getByTestId("probe").textContent())).toBe(total);
  await expectAccessible(page);
  await button(page, "Matrix").click();
  await expect(page.getByTestId("probe")).toHaveCount(0);
});

test("a crowd is shown by a stated subsample, and an empty plane offers points", async ({ page }) => {
  await open(page, { data: { population: "moons", n: 2000 } }, gram());
  await expect(lead(page)).toContainText("32 MB");
  await expect(page.getByTestId("gram-caption")).toHaveText("Shown: a random 160 of the 2,000 points.");
  await expect(page.getByTestId("gram-negatives")).toHaveText("none negative");
  await button(page, "Clear").click();
  await button(page, "Try six points").click();
  await settled(page);
  await expect(page.getByTestId("gram-entry")).toHaveCount(36);
});
