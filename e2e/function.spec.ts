import { boundary, button, drag, expect, expectAccessible, open, plane, positionOf, test } from "./page.ts";

const solver = { method: "exact" };
const three = {
  data: {
    points: [
      [-0.5, 0.3, 1],
      [0.4, -0.3, -1],
      [0.1, 0.6, 1],
    ],
  },
  solver,
};
const view = (name, options = {}) => ({
  lens: "function",
  options: { "function.view": name, "function.line": [-0.8, 0, 0.8, 0], ...options },
});
const panel = (page) => page.getByRole("tabpanel");
const section = (page) => page.getByTestId("section").getAttribute("d");

test("The section follows the line, and a point lights its bump", async ({ page }) => {
  await open(page, three, view("bumps"));
  await expect(page.getByTestId("bump")).toHaveCount(3);
  await expectAccessible(page);
  const first = await section(page);
  await drag(page, [0.8, 0], [0.7, 0.7]);
  await expect.poll(() => section(page)).not.toBe(first);
  await expect(plane(page)).toHaveAttribute("data-points", "3");
  const line = await page.getByTestId("function-line").getAttribute("d");
  await page.getByRole("button", { name: "The whole line" }).press("ArrowDown");
  await expect(page.getByTestId("function-line")).not.toHaveAttribute("d", line);

  await page.mouse.move(...(await positionOf(page, 0.4, -0.3)));
  await expect(page.getByTestId("lit-bump")).toContainText("point 2, α = −");
  await page.getByRole("switch", { name: "Envelope" }).click();
  await expect(page.getByTestId("envelope")).toHaveCount(0);
});

for (const offset of ["none", "penalised", "free"]) {
  test(`With the offset ${offset}, the inner product reproduces the value as x slides`, async ({ page }) => {
    await open(page, { ...three, offset }, view("reproducing"));
    const read = async () => (await page.getByTestId("value-at-x").textContent()).split(" = ")[1];
    const first = await read();
    await expect(page.getByTestId("sum-of-products")).toContainText(first);
    await page.getByRole("slider", { name: "Slide x" }).fill("0.8");
    await expect.poll(read).toMatch(/^−/);
    expect(await read()).not.toBe(first);
    await expect(page.getByTestId("sum-of-products")).toContainText(await read());
    if (offset === "free") await expectAccessible(page);
  });
}

test("f⊥ bends the boundary, keeps the pins and the loss, and Project removes it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(
    page,
    { ...three, problem: { form: "soft", lambda: 0.5 } },
    view("representer", { "function.place": [-0.4, -0.4] }),
  );
  const norm = async () => Number((await page.getByTestId("whole-norm").textContent()).split(" = ")[1]);
  const pins = () =>
    page
      .getByTestId("pin")
      .locator(".mark")
      .evaluateAll((marks) => marks.map((mark) => Math.round(mark.getBoundingClientRect().y)));
  const before = {
    norm: await norm(),
    pins: await pins(),
    loss: await page.getByTestId("loss-after").textContent(),
    boundary: await boundary(page),
  };
  expect(before.pins).toHaveLength(3);

  await button(page, "Add f⊥").click();
  await expect(page.getByTestId("bent-boundary")).toBeVisible();
  expect((await norm()) / before.norm).toBeCloseTo(Math.SQRT2, 2);
  expect(await pins()).toEqual(before.pins);
  await expect(page.getByTestId("loss-after")).toHaveText(before.loss);
  await expectAccessible(page);
  const bent = await page.getByTestId("bent-boundary").getAttribute("d");
  await drag(page, [-0.4, -0.4], [0.6, 0.3]);
  await expect(page.getByTestId("bent-boundary")).not.toHaveAttribute("d", bent);

  await button(page, "Project").click();
  await expect(page.getByTestId("bent-boundary")).toHaveCount(0);
  expect([await norm(), await boundary(page)]).toEqual([before.norm, before.boundary]);
});

test("Where there is no f⊥ or no norm, the lens says why and offers a scene", async ({ page }) => {
  await open(page, { ...three, kernel: { type: "linear" } }, view("representer"));
  await expect(panel(page)).toContainText("these 3 points span all the directions");
  await button(page, "Try it with twelve points").click();
  await expect(button(page, "Add f⊥")).toBeVisible();

  await open(page, { data: three.data, kernel: { type: "sigmoid" } }, view("bumps"));
  await expect(page.getByTestId("section")).toBeVisible();
  await expect(page.getByTestId("envelope")).toHaveCount(0);
  await button(page, "Reproducing").click();
  await expect(panel(page)).toContainText("no inner product");
});

test("A wide Gaussian's f⊥ is said to be too small to compute, and not to be absent", async ({ page }) => {
  await open(
    page,
    { data: { population: "xor" }, kernel: { type: "gaussian", sigma: 1 } },
    { lens: "function", options: { "function.view": "representer" } },
  );
  await expect(page.getByRole("tabpanel")).toContainText("there is always an f⊥");
});
