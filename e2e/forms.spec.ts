import { boundary, button, expect, open, openMoreSettings, plane, settled, test } from "./page.ts";

const moons = { data: { population: "moons" } };
const exact = { method: "exact" };
const theorem = { options: { "risk.view": "theorem" } };
const verdict = (page) => page.getByTestId("verdict");
const vertices = (path) =>
  [...path.matchAll(/[ML]([\d.]+),([\d.]+)/g)].map((match) => [Number(match[1]), Number(match[2])]);

/** In pixels: how far any vertex of one path is from the nearest of the other. */
function separation(a, b) {
  const others = vertices(b);
  return Math.max(
    ...vertices(a).map(([x, y]) => Math.min(...others.map(([u, v]) => Math.hypot(x - u, y - v)))),
  );
}

async function show(page, name) {
  await button(page, "Show on the plane").click();
  await page.getByRole("switch", { name }).click();
  await page.keyboard.press("Escape");
}

test("switching between soft and ball keeps the solution, and says why the solver changed", async ({
  page,
}) => {
  await open(page, { ...moons, solver: exact });
  const soft = await boundary(page);
  await open(page, moons, theorem);
  await openMoreSettings(page);
  await button(page, "Ball").click();
  await expect(page.getByText("SGD solves the soft form only")).toBeVisible();
  expect(separation(await boundary(page), soft)).toBeLessThan(1.5);
  await expect(page.getByTestId("equivalents")).toHaveText(/λ\s=\s0\.003, C\s=\s2\.78, λ′\s=\s0\.0015/);
  // The radius came from the fit, so the theorem's condition on it is as stretched as before.
  await expect(page.getByRole("tabpanel")).toContainText("2 of 5 stretched");
  await button(page, "Soft margin").click();
  await expect(page.getByRole("textbox", { name: "Penalty value" })).toHaveValue("0.003");
  await expect(page.getByRole("tabpanel")).toContainText("2 of 5 stretched");
});

test("a λ that came from a ball's fit stays tuned through another switch and back", async ({ page }) => {
  await open(page, { ...moons, problem: { form: "ball", radius: 3 } });
  await button(page, "Soft margin").click();
  await expect(page.getByRole("tabpanel")).toContainText("tuned");
  await button(page, "Polynomial").click();
  await openMoreSettings(page);
  for (const form of ["Ball", "Soft margin"]) {
    await button(page, form).click();
    await expect(button(page, form)).toHaveAttribute("aria-pressed", "true");
    await settled(page);
  }
  await expect(page.getByRole("tabpanel")).toContainText("tuned");
});

test("an inactive ball is said", async ({ page }) => {
  await open(page, {
    ...moons,
    kernel: { type: "linear" },
    offset: "penalised",
    problem: { form: "ball", radius: 250 },
  });
  await expect(verdict(page)).toContainText(/ball/i);
  await openMoreSettings(page);
  await expect(page.getByTestId("equivalents")).toContainText("Inactive");
});

test("inseparable data show their witnesses, with the soft form one click away", async ({ page }) => {
  await open(page, { ...moons, kernel: { type: "linear" }, offset: "free", problem: { form: "hard" } });
  expect(await page.getByTestId("witness").count()).toBeGreaterThanOrEqual(2);
  await expect(page.getByText("Click to add a point")).toBeHidden();
  expect(await boundary(page)).toBe("");
  await button(page, "Use the soft margin").click();
  await expect(page.getByTestId("boundary")).toHaveAttribute("d", /^M/);
  await expect(page.getByTestId("witness")).toHaveCount(0);
});

test("SGD that is far off says so, and offers the exact solution", async ({ page }) => {
  await open(page, { ...moons, problem: { form: "soft", lambda: 1e-6 } });
  await expect(verdict(page)).toContainText("far off");
  await expect(button(page, "Take 1,000,000 steps")).toBeVisible();
  await button(page, "Solve exactly").click();
  await expect(page.getByTestId("readout")).toHaveText(/exact solver within 0\.0001% of the optimum/);
  await expect(verdict(page)).toBeEmpty();
});

test("the sigmoid is drawn, marked invalid, and rules out the exact solver", async ({ page }) => {
  await open(page, moons);
  await button(page, "More kernels").click();
  await page.getByRole("button", { name: /^Sigmoid/ }).click();
  expect(await boundary(page)).toMatch(/^M/);
  await expect(verdict(page)).toContainText("not a valid kernel");
  await expect(page.getByTestId("readout")).toContainText("no certificate");
  await openMoreSettings(page);
  await expect(button(page, "Ball")).toBeDisabled();
});

test("a loss that SGD cannot serve moves to the exact solver, and the logistic loss rings no point", async ({
  page,
}) => {
  await open(page, moons);
  await openMoreSettings(page);
  await button(page, "Logistic").click();
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("every point is a support vector");
  await expect(page.getByTestId("support-vector")).toHaveCount(0);
  await expect(button(page, "Free")).toBeDisabled();
  await button(page, "Squared hinge").click();
  await expect(page.getByText("so the exact solver takes over")).toBeVisible();
  await expect(page.getByTestId("readout")).toContainText("exact solver");
  await button(page, "Hinge").click();
  // Read once, since the note would also go by itself in time.
  expect(await page.getByText("so the exact solver takes over").count()).toBe(0);
});

test("keeping only the support vectors holds C and leaves the boundary where it was", async ({ page }) => {
  await open(page, { ...moons, solver: exact });
  const before = await boundary(page);
  const count = await page.getByTestId("support-vector").count();
  const inside = await page.locator("[data-testid=support-vector].inside").count();
  expect(inside).toBeGreaterThan(0);
  expect(inside).toBeLessThan(count);
  await button(page, "Show on the plane").click();
  await button(page, "Keep only the support vectors").click();
  await expect(plane(page)).toHaveAttribute("data-points", String(count));
  expect(separation(await boundary(page), before)).toBeLessThan(1.5);
  await openMoreSettings(page);
  await expect(page.getByTestId("equivalents")).toContainText(/C\s=\s2\.78/);
  await expect(page.getByTestId("pinned-boundary")).toHaveAttribute("d", before);
});

test("a pinned boundary stays while the kernel changes", async ({ page }) => {
  await open(page, moons);
  const before = await boundary(page);
  await button(page, "Show on the plane").click();
  await button(page, "Pin this boundary").click();
  await button(page, "Linear").click();
  expect(await boundary(page)).not.toBe(before);
  await expect(page.getByTestId("pinned-boundary")).toHaveAttribute("d", before);
});

test("for two points the margins pass through both, and w, the width and slack can be shown", async ({
  page,
}) => {
  await open(page, {
    data: {
      points: [
        [-0.5, 0, 1],
        [0.5, 0, -1],
      ],
    },
    kernel: { type: "linear" },
    problem: { form: "hard" },
  });
  const { width } = await plane(page).boundingBox();
  for (const [i, share] of [0.25, 0.75].entries()) {
    for (const [x] of vertices(await page.getByTestId("margin").nth(i).getAttribute("d")))
      expect(x).toBeCloseTo(share * width, 0);
  }
  // Only the zero set is stroked, and none of the frame.
  for (const [x] of vertices(await boundary(page))) expect(x).toBeCloseTo(width / 2, 0);
  await show(page, "w and the margin's width");
  await expect(page.getByTestId("weights")).toHaveText("w = (−2, 0)width 2/‖w‖ = 1");
  await show(page, "Slack");
  await expect(page.getByTestId("slack").locator("path").first()).toHaveAttribute("d", "");
  await button(page, "Moons").click();
  await button(page, "Soft margin").click();
  await settled(page);
  await expect(page.getByTestId("slack").locator("path").first()).toHaveAttribute("d", /^M/);
});

test("a hard margin that was not found gives the probe no value", async ({ page }) => {
  await open(
    page,
    {
      data: { population: "moons", flip: 0.1 },
      kernel: { type: "gaussian", sigma: 1 },
      problem: { form: "hard" },
    },
    { lens: "gram", probe: [0.5, 0.5] },
  );
  await expect(page.getByRole("tabpanel")).toContainText("No solution was found");
  await expect(page.getByTestId("probe")).toHaveText("no f");
});
