import { fit } from "../src/index.ts";
import {
  boundary,
  button,
  clickAt,
  drag,
  expect,
  open,
  openMoreSettings,
  plane,
  positionOf,
  settled,
  test,
  typeValue,
} from "./page.ts";

const pair = {
  data: {
    points: [
      [-0.5, 0, 1],
      [0.5, 0, -1],
    ],
  },
};
const bound = (page) => page.getByTestId("bound-value").first();
const card = (page) => page.getByRole("group", { name: "Selected point" });

test("it opens on a solved example that fits the screen and asks nothing of any other host", async ({
  page,
  baseURL,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  await expect(plane(page)).toHaveAttribute("data-points", "120");
  await expect(page.getByText("Click to add a point")).toBeVisible();
  await expect(page.getByTestId("support-vector")).toHaveCount(
    fit({ data: { population: "moons" } }).supportVectors.length,
  );
  await expect(page.getByTestId("readout")).toHaveText(/step 100,000 within 0\.\d+% of the optimum/);
  await expect(page.getByTestId("bound-plot")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  expect(requests.filter((url) => !url.startsWith(baseURL) && !url.startsWith("data:"))).toEqual([]);
});

test("a newcomer clicks XOR, switches kernels and loads the penguins, and everything follows", async ({
  page,
}) => {
  await open(page);
  await button(page, "Blank").click();
  await expect(plane(page)).toHaveAttribute("data-points", "0");
  for (const [tool, x, y] of [
    ["Add +1", 0.5, 0.5],
    ["Add +1", -0.5, -0.5],
    ["Add −1", 0.5, -0.5],
    ["Add −1", -0.5, 0.5],
  ] as const) {
    await button(page, tool).click();
    await clickAt(page, x, y);
  }
  await expect(plane(page)).toHaveAttribute("data-points", "4");
  await expect(page.getByText("Click to add a point")).toBeHidden();
  let before = await boundary(page);
  expect(before).toMatch(/^M/);
  await expect(page.getByTestId("support-vector")).toHaveCount(4);

  for (const name of ["Polynomial", "Penguins", "Gaussian"]) {
    const value = await bound(page).innerText();
    await button(page, name).click();
    expect(await boundary(page)).not.toBe(before);
    await expect(bound(page)).not.toHaveText(value);
    before = await boundary(page);
  }
  await expect(plane(page)).toHaveAttribute("data-points", "342");
  await expect(plane(page)).toContainText("Bill length (mm)");
  await expect(plane(page).getByText("50", { exact: true })).toBeVisible();
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("Gorman");
});

test("a click on a point selects it, and a drag moves it, redrawing on the way, as one undo", async ({
  page,
}) => {
  await open(page, pair);
  const start = await boundary(page);
  await page.mouse.move(...(await positionOf(page, -0.5, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await positionOf(page, -0.3, 0.6)), { steps: 6 });
  await expect(page.getByTestId("boundary")).not.toHaveAttribute("d", start);
  await page.mouse.up();
  await expect(plane(page)).toHaveAttribute("data-points", "2");
  const moved = await boundary(page);

  await button(page, "Undo").click();
  expect(await boundary(page)).toBe(start);
  await button(page, "Redo").click();
  expect(await boundary(page)).toBe(moved);

  await drag(page, [0.7, 0.7], [0.2, 0.7]);
  await expect(plane(page)).toHaveAttribute("data-points", "2");
  await clickAt(page, 0.5, 0);
  await expect(card(page)).toContainText("Point 2");
  await expect(plane(page)).toHaveAttribute("data-points", "2");
  await page.mouse.dblclick(...(await positionOf(page, 0, -0.3)));
  await expect(card(page)).toContainText("Point 3");
  await expect(plane(page)).toHaveAttribute("data-points", "3");
});

test("Select shows a point's α, margin and loss, and relabels and deletes it", async ({ page }) => {
  await open(page, { ...pair, kernel: { type: "linear" }, problem: { form: "hard" } });
  await button(page, "Select").click();
  await clickAt(page, -0.5, 0);
  await expect(card(page)).toContainText(/Point 1.*α \d.*margin 1.*loss/);
  await button(page, "Relabel").click();
  await expect(card(page)).toContainText("class −1");
  await button(page, "Delete").click();
  await expect(plane(page)).toHaveAttribute("data-points", "1");
  await expect(card(page)).toBeHidden();
});

test("Spray adds, Erase removes and Clear empties, each as one undo", async ({ page }) => {
  await open(page, pair);
  const count = async () => Number(await plane(page).getAttribute("data-points"));
  await button(page, "Spray").click();
  await drag(page, [-0.5, 0.6], [0.5, 0.6], 20);
  const sprayed = await count();
  expect(sprayed).toBeGreaterThan(20);
  await button(page, "Erase").click();
  await drag(page, [-0.5, 0.6], [0.5, 0.6], 20);
  const erased = await count();
  expect(erased).toBeLessThan(sprayed - 10);
  await button(page, "Clear").click();
  for (const expected of [0, erased, sprayed]) {
    expect(await count()).toBe(expected);
    await button(page, "Undo").click();
  }
  expect(await count()).toBe(2);
});

test("the linear kernel turns the offset on in plain view", async ({ page }) => {
  await open(page);
  const offset = page.getByTestId("offset");
  await expect(offset).toBeEmpty();
  await button(page, "Linear").click();
  await expect(offset).toContainText("The offset b is penalised");
  await expect(offset).toBeInViewport();
});

test("values can be typed, and a bad one is named and changes nothing", async ({ page }) => {
  await open(page);
  await typeValue(page, "Points", "200");
  await typeValue(page, "Penalty", "0,01");
  await expect(plane(page)).toHaveAttribute("data-points", "200");
  await openMoreSettings(page);
  await expect(page.getByTestId("equivalents")).toContainText(/C\s=\s0\.5, λ′\s=\s0\.005/);
  const before = await boundary(page);
  await typeValue(page, "Width", "0");
  await expect(page.getByRole("alert")).toContainText("Width must be a number from");
  expect(await boundary(page)).toBe(before);
  await button(page, "New sample").click();
  expect(await boundary(page)).not.toBe(before);
});

test("a drag of a slider is one undo", async ({ page }) => {
  await open(page);
  const box = await page.getByRole("slider", { name: "Points" }).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 6, box.y + box.height / 2, { steps: 5 });
  await page.mouse.up();
  await expect(plane(page)).not.toHaveAttribute("data-points", "120");
  await button(page, "Undo").click();
  await expect(plane(page)).toHaveAttribute("data-points", "120");
});

test("every slider gives a picture at both of its ends", async ({ page }) => {
  await open(page);
  for (const name of ["Noise", "Width", "Penalty"]) {
    for (const key of ["Home", "End"]) {
      await page.getByRole("slider", { name, exact: true }).press(key);
      expect(await boundary(page)).not.toContain("NaN");
      expect(await page.locator("main").innerText()).not.toContain("NaN");
    }
  }
});

test("the replay starts at step 1, pauses, steps both ways and scrubs back to the same picture", async ({
  page,
}) => {
  await open(page);
  const finished = await boundary(page);
  const readout = page.getByTestId("readout");
  await button(page, "Watch SGD").click();
  await expect(readout).toHaveText(/^step \d{1,2} /);
  await expect(page.getByTestId("exact-boundary")).toHaveAttribute("d", /^M/);
  await button(page, "Pause").click();

  const scrubber = page.getByRole("slider", { name: "SGD step" });
  await scrubber.fill("2");
  await expect(readout).toContainText("step 100 ");
  const atHundred = await boundary(page);
  await button(page, "Step forward").click();
  await expect(readout).toContainText("step 101 ");
  await button(page, "Step back").click();
  expect(await boundary(page)).toBe(atHundred);
  await scrubber.press("End");
  expect(await boundary(page)).toBe(finished);
  await scrubber.fill("2");
  expect(await boundary(page)).toBe(atHundred);

  await page.getByRole("tab", { name: "Gram" }).click();
  await button(page, "Dark theme").click();
  expect(await boundary(page)).toBe(atHundred);
  await expect(readout).toContainText("step 100 ");
});

test("an edit in mid-run shows the finished run of the new scene", async ({ page }) => {
  await open(page, { data: { population: "moons" }, kernel: { type: "polynomial" } });
  const expected = await boundary(page);
  await open(page, { data: { population: "moons" } });
  await button(page, "Watch SGD").click();
  await button(page, "Polynomial").click();
  await settled(page);
  await expect(button(page, "Watch SGD")).toBeVisible();
  expect(await boundary(page)).toBe(expected);
});

test("a formula explains its symbols on focus", async ({ page }) => {
  await open(page);
  await button(page, "Gaussian").focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("tooltip")).toContainText("How far the bump");
});
