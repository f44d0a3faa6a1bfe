import {
  boundary,
  button,
  expect,
  expectAccessible,
  fragmentOf,
  open,
  settled,
  test,
  typeValue,
} from "./page.ts";
import { serveSite } from "./serve.js";

const data = { population: "moons", n: 40 };
const typed = (formula, rest = {}) => ({ data, kernel: { type: "formula", formula }, ...rest });
const field = (page) => page.getByRole("textbox", { name: /^Your (kernel|features)/ });
const verdict = (page) => page.getByTestId("kernel-verdict");

async function write(page, text) {
  await field(page).fill(text);
  await field(page).press("Enter");
}

test("a student writes a kernel by keyboard, errs, mends it, reads the proof and undoes it", async ({
  page,
}) => {
  // No formula may need eval, on the page or in a worker.
  const policy = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
  const { server, url } = await serveSite(0, "dist", policy);
  await page.goto(url + fragmentOf({ data }));
  const before = await boundary(page);
  await button(page, "More kernels").click();
  await page.getByRole("button", { name: /^Your own/ }).press("Enter");
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveValue("exp(-||x-z||^2 / (2s^2))");
  await expect(verdict(page)).toHaveText("Valid");
  expect(await boundary(page)).toBe(before);

  await page.keyboard.type(" + 1/2a");
  await expect(page.getByRole("alert").filter({ hasText: "Do you mean" })).toBeVisible();
  await expect(page.locator(".formula-field mark")).toHaveText("/2a");
  await expectAccessible(page, ".controls");

  await write(page, "(1 + x.z)^2 - 1 + a*gaussian(0.3)");
  await expect.poll(() => boundary(page)).not.toBe(before);
  await button(page, "See the proof").click();
  await expect(page.getByRole("list", { name: "Proof" }).getByRole("listitem")).toHaveCount(4);
  await expect(page.getByRole("group", { name: "The coefficient matrix A" }).getByRole("row")).toHaveCount(6);
  await expectAccessible(page);

  await typeValue(page, "a", -1);
  await expect(verdict(page)).toHaveText("Not valid");
  await button(page, "Undo").click();
  await expect(verdict(page)).toHaveText("Valid");
  await page.reload();
  await expect(field(page)).toHaveValue("(1 + x.z)^2 - 1 + a*gaussian(0.3)");
  server.close();
});

test("a formula without a value is refused, and the last good kernel stays", async ({ page }) => {
  await open(page, typed("x·z"));
  const before = await boundary(page);
  await write(page, "1/||x-z||");
  await expect(
    page.getByRole("alert").filter({ hasText: "not finite at x = (0, 0) and z = (0, 0)" }),
  ).toBeVisible();
  expect(await boundary(page)).toBe(before);
  await field(page).press("Escape");
  await expect(field(page)).toHaveValue("x·z");
  await write(page, "gaussian(1)");
  await field(page).press("ControlOrMeta+z");
  await expect(field(page)).toHaveValue("x·z");
});

test("an invalid kernel shows its witness, suits every lens, and offers SGD", async ({ page }) => {
  await open(page, typed("(x·z - 1)^2", { offset: "free", problem: { form: "hard" } }));
  await page.getByRole("button", { name: /^See why/ }).click();
  await expect(page.getByTestId("witness-point")).toHaveCount(2);
  const [, products, total] = (await page.getByTestId("witness-sum").innerText())
    .replaceAll("−", "-")
    .split("\n= ");
  const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);
  const sum = products.split("+").reduce((all, term) => all + numbers(term).reduce((a, b) => a * b), 0);
  expect([sum.toPrecision(3), sum < 0]).toEqual([Number(total).toPrecision(3), true]);
  await expectAccessible(page);
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await expect(page.getByRole("tabpanel")).not.toBeEmpty();
    await expect(page.getByRole("tabpanel").getByRole("alert")).toHaveCount(0);
  }
  await button(page, "Use SGD").click();
  await expect(page.getByTestId("readout")).toHaveText(/step 100,000 no certificate/);
});

test("an unknown kernel marks the gap and the bounds as assumed, and each letter can be swept", async ({
  page,
}) => {
  const kernel = { type: "formula", formula: "a/(1 + ||x-z||^2/s^2)", values: { a: 1, s: 0.5 } };
  await open(page, { data: { ...data, n: 20 }, kernel }, { options: { "risk.view": "theorem" } });
  await expect(verdict(page)).toHaveText("Unknown");
  await expect(page.getByTestId("readout")).toContainText("(assumed)");
  await expect(page.locator(".lead")).toContainText("(assumed)");
  await expect(page.getByTestId("risk-bars")).toContainText("assumed");
  await button(page, "by penalty").click();
  await button(page, "Sweep the letter a").click();
  await button(page, "Sweep the letter s").click();
  await expect(page.getByTestId("bound-plot")).toContainText("width s");
});

test("a feature map is drawn beside the plane, and its points are linked to the plane's", async ({
  page,
}) => {
  await open(page, { ...typed("x·z"), data: { population: "circles", n: 30 } });
  await button(page, "Feature map").click();
  await expect(field(page)).toHaveValue("x1^2, x2^2");
  await button(page, "See the map").click();
  await settled(page);
  const marks = page.getByTestId("lift-flat").locator(".mark");
  await expect(marks).toHaveCount(30);
  await marks.nth(3).click({ force: true });
  await expect(page.getByTestId("lift-lit")).toHaveCount(1);
  await expect(page.getByText("Point 4")).toBeVisible();
  await write(page, "x1, x2, x1^2 + x2^2");
  await expect(page.getByTestId("lift-space").getByTestId("lift-cut")).toBeVisible();
});

test("while presenting, the proof takes the settings' place", async ({ page }) => {
  await open(page, typed("exp(x·z)"), undefined, "&present");
  await button(page, "Settings").click();
  await button(page, "See the proof").click();
  await expect(page.getByRole("list", { name: "Proof" })).toBeVisible();
});

test("step 3.4 lets a student build a kernel", async ({ page }) => {
  await page.goto("./#lesson=valid-kernels&step=4");
  await write(page, "(1 + x.z)^2");
  await expect(page.getByText(/6 positive, 0 negative/)).toBeVisible();
  await button(page, "See the proof").click();
  await expect(page.getByRole("list", { name: "Proof" })).toBeVisible();
  await expect(verdict(page)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the keys under the field write the signs that a keyboard hides", async ({ page }) => {
    await open(page, typed("1"));
    await field(page).tap();
    await field(page).press("End");
    for (const key of ["+", "( )", "x·z"]) await button(page, key).tap();
    await expect(field(page)).toHaveValue("1+(x·z)");
    await expect(field(page)).toBeFocused();
    await expect(page.getByTestId("typeset-kernel")).toContainText("x⋅z");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
