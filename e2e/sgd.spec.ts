import { boundary, button, expect, expectAccessible, open, positionOf, test } from "./page.ts";

const pair = {
  data: {
    points: [
      [-0.25, 0, 1],
      [0.25, 0, -1],
    ],
  },
  kernel: { type: "gaussian", sigma: 0.5 },
  problem: { form: "soft", lambda: 0.1 },
};
const moons = { data: { population: "moons" } };
const at = (step, options = {}) => ({ lens: "sgd", step, options });
const convergence = { "sgd.view": "convergence" };
const lead = (page) => page.locator("[role=tabpanel] .lead");
const litLine = (page) => page.locator(".sgd-line[aria-current] .sgd-value");

test("the debugger runs one line at a time, either way, with numbers that can be checked by hand", async ({
  page,
}) => {
  await open(page, pair, at(1));
  await expect(lead(page)).toContainText("Its margin 0 is below 1");
  const first = (await lead(page).textContent()).match(/point (\d)/)[1];
  await button(page, "Run one line").click();
  await expect(litLine(page)).toHaveText("λt = 0.2");
  await expect(page.getByTestId("sgd-alpha")).toHaveText(first === "1" ? ["5", "0"] : ["0", "−5"]);
  await expect(page.getByTestId("drawn-point")).toHaveCount(0);
  await button(page, "Run one line").click();
  await expect(page.getByTestId("drawn-point")).toBeVisible();
  const again = (await litLine(page).textContent()) === `i = ${first}`;
  await button(page, "Run one line").click();
  // |α| = 1/(0.1 × 2) = 5, and K between the two points is e^−½.
  await expect(page.getByTestId("sgd-margin")).toHaveText(again ? "5" : "−3.03");
  await button(page, "Run one line").click();
  await expect(litLine(page)).toHaveText(again ? "no" : /^yes/);
  await expectAccessible(page);
  for (let line = 0; line < 4; line++) await button(page, "Back one line").click();
  await expect(lead(page)).toContainText("Step 1 drew");
});

test("skipping finds a step that changes β, with three boundaries on the plane", async ({ page }) => {
  await open(page, moons, at(500));
  const before = await boundary(page);
  await button(page, "Skip to an update").click();
  await expect(lead(page)).not.toContainText("Step 500 ");
  await expect(page.getByTestId("sgd-change")).toHaveText(/^[+−]1$/);
  expect(await boundary(page)).not.toBe(before);
  for (const id of ["iterate-boundary", "exact-boundary"])
    await expect(page.getByTestId(id)).toHaveAttribute("d", /^M/);
});

test("a column lights its point, and a point its column", async ({ page }) => {
  await open(page, pair, at(5));
  await page.getByTestId("sgd-columns").hover({ position: { x: 5, y: 5 } });
  await expect(page.getByTestId("hovered")).toHaveCount(1);
  await page.mouse.move(0, 0);
  await expect(page.getByTestId("sgd-lit")).toHaveCount(0);
  await page.mouse.move(...(await positionOf(page, 0.25, 0)));
  await expect(page.getByTestId("sgd-lit")).toBeVisible();
});

test("the distance from the optimum is drawn under the guarantee, and a click on it winds the run", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, moons, at(null, convergence));
  // 2(1 + ln 100,000)/300 = 0.0834, rounded up.
  await expect(lead(page)).toContainText("at most 0.084, on average over runs");
  await expect(page.getByTestId("sgd-guarantee")).toBeVisible();
  const excess = async () => Number(await page.getByTestId("sgd-excess").textContent());
  expect(await excess()).toBeLessThan(0.001);
  await expectAccessible(page);
  await page.getByTestId("sgd-scrub").click({ position: { x: 60, y: 60 } });
  await expect.poll(excess).toBeGreaterThan(0.1);
});

test("no guarantee is drawn outside the textbook's setting", async ({ page }) => {
  await open(
    page,
    { ...moons, loss: "logistic", solver: { method: "sgd", steps: 1000, sampling: "shuffle" } },
    at(null, convergence),
  );
  await expect(page.getByTestId("sgd-distance")).toBeVisible();
  await expect(page.getByRole("tabpanel")).toContainText("it needs the hinge loss and uniform draws");
  await expect(page.getByTestId("sgd-guarantee")).toHaveCount(0);
  await button(page, "Use the textbook’s SGD").click();
  await expect(page.getByTestId("sgd-guarantee")).toBeVisible();
});

test("where there is no run, or no optimum, the lens says why and offers a way on", async ({ page }) => {
  await open(page, { ...pair, problem: { form: "hard" }, offset: "free" }, at(null));
  await expect(page.getByRole("tabpanel")).toContainText("SGD solves the soft form only");
  await button(page, "Run SGD on the nearest problem").click();
  await expect(page.getByTestId("sgd-margin")).toBeVisible();
  await button(page, "Clear").click();
  await button(page, "Try six points").click();
  await expect(page.getByTestId("sgd-beta")).toHaveCount(6);
  await open(page, { ...pair, kernel: { type: "sigmoid" } }, at(null, convergence));
  await expect(lead(page)).toContainText("no optimum");
  await button(page, "Use the Gaussian kernel").click();
  await expect(page.getByTestId("sgd-distance")).toBeVisible();
});

test("thin rings are said to be on the margin only when they are", async ({ page }) => {
  const legend = page.getByRole("list", { name: "Legend" });
  await open(page, { data: { population: "moons" } }, { step: 200 });
  await expect(legend).toContainText(/support vectors:\s*other\s*inside/);
  await open(page, { data: { population: "moons" } });
  await expect(legend).toContainText(/support vectors:\s*on\s*inside/);
});

test("the key to the boundaries keeps off a named axis", async ({ page }) => {
  await open(page);
  await button(page, "Iris").click();
  await page.getByRole("tab", { name: "SGD" }).click();
  const [name, key] = await Promise.all(
    ["Petal width (cm)", "current iterate"].map((text) =>
      page.getByTestId("plane").getByText(text).boundingBox(),
    ),
  );
  expect(key.y + key.height / 4).toBeGreaterThan(name.y + name.height);
});
