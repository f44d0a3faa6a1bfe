import {
  boundary,
  button,
  clickAt,
  expect,
  expectAccessible,
  open,
  plane,
  settled,
  test,
  typeValue,
} from "./page.ts";

const moons = { data: { population: "moons" } };
const corners = {
  data: {
    points: [
      [0.5, 0.5, 1],
      [-0.5, -0.5, 1],
      [0.5, -0.5, -1],
      [-0.5, 0.5, -1],
    ],
    edited: true,
  },
};
const showing = (options) => ({
  options: Object.fromEntries(Object.entries(options).map(([name, value]) => [`risk.${name}`, value])),
});
const theorem = showing({ view: "theorem" });
const lens = (page) => page.getByRole("tabpanel");
const bars = (page) => page.getByTestId("risk-bars");
const slow = { timeout: 30_000 };

async function assessed(page) {
  await settled(page);
  await expect(page.getByTestId("risk-lens")).toHaveAttribute("data-state", "settled", slow);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0, slow);
}

async function boundValue(page) {
  await assessed(page);
  return Number(await page.getByTestId("bound-value").textContent());
}

async function percent(page, title) {
  return Number((await bars(page).locator("g", { hasText: title }).textContent()).match(/([\d.]+)%/)[1]);
}

test("the bound follows a click, δ and the theorem's own setting", async ({ page }) => {
  await open(page);
  const first = await boundValue(page);
  expect(first).toBeGreaterThan(1);
  expect(await lens(page).evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);

  await button(page, "Theorem").click();
  expect(await lens(page).evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
  await page.getByRole("button", { name: /^δ = / }).click();
  await typeValue(page, "Failure chance", 0.001);
  await expect.poll(() => boundValue(page)).toBeGreaterThan(first);
  await typeValue(page, "Failure chance", 0.05);
  await page.keyboard.press("Escape");

  await button(page, "Use the theorem's own setting").click();
  await expect(button(page, "Conditions: all hold")).toBeVisible();
  // A(1) = 0.601, and the other two terms are 13.43/√n.
  await expect.poll(() => boundValue(page)).toBe(1.83);

  await clickAt(page, 0.8, -0.8);
  await button(page, "Conditions: 1 of 5 stretched").click();
  await expect(lens(page)).toContainText("Independent sample: stretched");
  await expect(lens(page)).toBeFocused();
  await button(page, "Back to the theorem").click();
  await expect(bars(page)).toContainText(/true risk\)[\d.]+%/);
});

test("1,000 points of moons have a true risk near 3.6% under a support-vector bound near 24%", async ({
  page,
}) => {
  await open(page, { data: { population: "moons", n: 1000 } });
  await assessed(page);
  expect(Math.abs((await percent(page, "true risk")) - 3.6)).toBeLessThan(0.4);
  expect(Math.abs((await percent(page, "Support-vector bound")) - 24)).toBeLessThanOrEqual(1);
});

test("clicked points leave A(B) unknown until they are treated as a population", async ({ page }) => {
  await open(page, corners);
  await expect(page.getByTestId("bound-value")).toContainText("A(B)");
  await expect(bars(page)).toContainText("unknown: no population");
  await button(page, "Compare bounds").click();
  await expect(bars(page)).toContainText("needs 8 points");

  await button(page, "Truth").click();
  await button(page, "Treat my points as a population").click();
  await expect(plane(page)).toHaveAttribute("data-points", "120");
  await expect(page.getByTestId("density")).toBeVisible();
  await page.getByRole("switch", { name: "Show the Bayes boundary" }).click();
  await expect(page.getByTestId("bayes-boundary")).toHaveAttribute("d", /^M/);
  await typeValue(page, "Label noise", 0.2);
  await expect(lens(page)).toContainText("less than 20% of the time");
  await typeValue(page, "Spread", 0.5);
  await expect.poll(() => percent(page, "Bayes risk").catch(() => 0)).toBeGreaterThan(30);

  await button(page, "Back to my points").click();
  await expect(plane(page)).toHaveAttribute("data-points", "4");
});

test("an invalid kernel gets no bound but the hold-out one", async ({ page }) => {
  await open(page, { ...moons, kernel: { type: "sigmoid" } });
  await expect(page.getByTestId("bound-value")).toHaveText("no bound");
  await button(page, "Compare bounds").click();
  await expect(bars(page).getByText("needs a valid kernel")).toHaveCount(6);
  await page.getByRole("button", { name: "Hold-out bound: needs held-out points" }).press("Enter");
  await expect(lens(page)).toContainText("Clopper and Pearson");
  await page.getByRole("switch", { name: "Hold out points for testing" }).click();
  await expect(lens(page)).toContainText("errors on 36 points");
  expect(await percent(page, "Hold-out bound")).toBeGreaterThan(await percent(page, "On held-out points"));
});

test("the sweep by step is read by keys, and leads to a step", async ({ page }) => {
  await open(page, moons, showing({ sweep: "step" }));
  const last = await boundValue(page);
  const plot = page.getByRole("slider", { name: /Read the plot/ });
  await plot.press("Home");
  await expect(plot).toHaveAttribute("aria-valuetext", /at step 1;.*true risk 0\.5/);
  await plot.press("ArrowRight");
  await plot.press("Enter");
  await expect.poll(() => boundValue(page)).toBeGreaterThan(5 * last);
});

test("a click on the sweep by penalty sets λ and flags it as tuned", async ({ page }) => {
  await open(page, moons, showing({ sweep: "penalty" }));
  await assessed(page);
  await expect(page.getByTestId("bound-plot")).toContainText("best λ");
  const before = await boundary(page);
  const plot = page.getByRole("slider", { name: /Read the plot/ });
  await plot.click({ position: { x: (5 / 6) * (await plot.boundingBox()).width, y: 60 } });
  await expect(page.getByRole("textbox", { name: "Penalty value" })).toHaveValue("0.1");
  await expect.poll(() => boundary(page)).not.toBe(before);
  await expect(bars(page)).toContainText("tuned");

  await button(page, "Sweep the width").click();
  await expect(page.getByTestId("bound-plot")).toContainText("best σ", slow);
});

test("200 fresh samples leave ghosts on the plane, and their violations are counted", async ({ page }) => {
  await open(page, { ...moons, holdout: {}, delta: 0.3 }, showing({ view: "samples", bound: "holdout" }));
  await expect(page.getByTestId("ghost-boundary")).toHaveCount(200, slow);
  const violations = parseInt(await page.getByTestId("violations").textContent());
  expect(violations).toBeGreaterThan(10);
  expect(violations).toBeLessThan(80);
  await expect(page.locator(".risk-pair.violated")).toHaveCount(violations);
  await button(page, "margin").click();
  await expect(page.getByTestId("violations")).toHaveText("0 times");

  await page.getByRole("tab", { name: "Loss" }).click();
  await expect(page.getByTestId("ghost-boundary")).toHaveCount(0);
});

test("random signs change the plane and build a histogram under the bound", async ({ page }) => {
  await open(
    page,
    { data: { population: "moons", n: 100 }, problem: { form: "ball", radius: 2 } },
    showing({ view: "signs" }),
  );
  const signs = page.getByTestId("random-signs").locator(".positive");
  const before = await signs.getAttribute("d");
  await button(page, "Flip the signs").click();
  await expect(signs).not.toHaveAttribute("d", before);
  await button(page, "Flip 200 times").click();
  await expect(lens(page)).toContainText("202 flips", slow);
  await expect(lens(page)).toContainText("bound 0.2");
  await expect(lens(page)).toContainText(/mean 0\.1[89]/);
});

test("Start again stops the flips that are still being counted", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await open(page, moons, showing({ view: "signs" }));
  await expect(lens(page)).toContainText("over 1 flip.");
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Flip 200 times").click();
  await page.clock.runFor(120);
  await expect(lens(page)).toContainText("over 11 flips,");
  await button(page, "Start again").click();
  await page.clock.runFor(1000);
  await expect(lens(page)).toContainText("over 1 flip.");
  await expect(button(page, "Start again")).toBeDisabled();
});

test("every view is accessible and fits the panel", async ({ page }) => {
  await open(page, { data: { population: "moons", n: 30 }, holdout: {} }, showing({ view: "conditions" }));
  for (const name of ["Conditions", "Bounds", "Resample", "Signs", "Truth", "Back to the theorem"]) {
    await button(page, name).click();
    await assessed(page);
    expect(await lens(page).evaluate((panel) => panel.scrollHeight - panel.clientHeight), name).toBe(0);
    await expectAccessible(page);
  }
});

test("with a loss other than the hinge, the unknown term is named as the theorem has it", async ({
  page,
}) => {
  const points = [
    [-0.5, 0, 1],
    [0.5, 0, -1],
  ];
  await open(page, { data: { points }, loss: "logistic" });
  await expect(page.getByTestId("bound-value")).toContainText("2c√A(B)");
});

test("early in a run, the points needed are said to be for an exact solver", async ({ page }) => {
  await open(page, moons, { step: 30, ...theorem });
  await expect(page.locator("#lens .lead")).toContainText("with ε = 0, it needs");
  await open(page, moons, theorem);
  await expect(page.locator("#lens .lead")).toContainText("At this radius it needs");
});

test("a bound under ½ is said to promise something only if the Bayes risk leaves room", async ({ page }) => {
  const problem = { form: "ball", radius: 0.3 };
  await open(page, { data: { population: "moons", n: 1000, flip: 0.4 }, problem }, theorem);
  await expect(page.locator(".lead")).toContainText("promises no better than a coin");
  await open(
    page,
    { data: { population: "blobs", n: 20_000 }, problem: { form: "ball", radius: 2 } },
    theorem,
  );
  await expect(page.locator(".lead")).toContainText("at last it says something");
});
