import { Random } from "../src/core/random.ts";
import { boundary, button, clickAt, drag, expect, open, plane, settled, test } from "./page.ts";

test("after 300 rapid random actions the picture is the one that a fresh load gives", async ({
  page,
  browser,
}) => {
  test.slow();
  await open(page, { data: { population: "moons", n: 60 } });
  const random = new Random(8, "spray");
  const pick = (items) => items[random.index(items.length)];
  const box = await plane(page).boundingBox();
  // The lower part is left out, since a verdict's buttons may lie there.
  const somewhere = (): [number, number] => [
    box.x + box.width * random.uniform(),
    box.y + box.height * (0.15 + 0.6 * random.uniform()),
  ];
  const press = (name) => button(page, name).dispatchEvent("click");
  const click = async () => page.mouse.click(...somewhere());
  const actions = [
    click,
    click,
    async () => {
      await page.mouse.move(...somewhere());
      await page.mouse.down();
      await page.mouse.move(...somewhere(), { steps: 3 });
      await page.mouse.up();
    },
    () => press(pick(["Add +1", "Add −1", "Add +1", "Add −1", "Select", "Spray", "Erase", "Probe"])),
    () => press(pick(["Undo", "Undo", "Redo"])),
    () =>
      page
        .getByRole("region", { name: "Settings" })
        .getByRole("button", {
          name: pick(["Linear", "Polynomial", "Gaussian", "Circles", "XOR"]),
          exact: true,
        })
        .dispatchEvent("click"),
    () => page.getByRole("tab").nth(random.index(6)).dispatchEvent("click"),
    () =>
      page
        .getByRole("region", { name: "Settings" })
        .getByRole("slider", { name: "Penalty" })
        .fill(String((-400 + random.index(300)) / 100)),
    () => page.locator(".transport .watch").dispatchEvent("click"),
  ];
  for (let i = 0; i < 300; i++) await pick(actions)();

  await press("Add +1");
  await click();
  const picture = await boundary(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const fresh = await (await browser.newContext({ viewport: page.viewportSize() })).newPage();
  await fresh.goto(link);
  expect(picture).toMatch(/^M/);
  expect(await boundary(fresh)).toBe(picture);
  expect(await fresh.getByTestId("support-vector").count()).toBe(
    await page.getByTestId("support-vector").count(),
  );
  await fresh.context().close();
});

for (const n of [1500, 14_000]) {
  test(`a crowd of ${n} that is repainted in patches ends as one painted afresh`, async ({ page }) => {
    await open(page, { data: { population: "moons", n }, solver: { method: "sgd", steps: 2000 } });
    const canvases = async () => {
      await expect(page.locator("[data-painting]")).toHaveCount(0);
      return plane(page)
        .locator("canvas")
        .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
    };
    const before = await canvases();
    await clickAt(page, 0.9, 0.8);
    await drag(page, [0.9, 0.8], [-0.6, -0.3]);
    await settled(page);
    const patched = await canvases();
    expect(patched.map((image, i) => image === before[i])).toEqual([false, false, false]);
    await page.reload();
    await settled(page);
    expect((await canvases()).map((image, i) => image === patched[i])).toEqual([true, true, true]);
  });
}

test("the last of 20,000 points is painted too", async ({ page }) => {
  await open(page, { data: { population: "blobs", n: 20_000, noise: 0.02 } });
  await clickAt(page, 0.9, -0.8);
  await page.reload();
  await expect(plane(page)).toHaveAttribute("data-points", "20001");
  const opacityThere = () =>
    plane(page)
      .locator("canvas:not(.solved)")
      .evaluate(
        (canvas: HTMLCanvasElement) =>
          canvas.getContext("2d").getImageData(0.95 * canvas.width, 0.9 * canvas.height, 1, 1).data[3],
      );
  await expect.poll(opacityThere).toBeGreaterThan(200);
});

test("no sweep starts while a point is held", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { sweeps: 0 });
    window.Worker = class extends Worker {
      postMessage(message, transfers) {
        if (message.argumentList[1]?.value?.name === "riskBySize") window["sweeps"]++;
        super.postMessage(message, transfers);
      }
    };
  });
  const sweeps = () => page.evaluate(() => window["sweeps"]);
  await open(page, {
    data: {
      points: [
        [0, 0, 1],
        [0.5, 0.5, -1],
      ],
    },
  });
  await expect.poll(sweeps).toBe(1);
  const box = await plane(page).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 4, box.y + box.height / 2);
  await settled(page);
  await page.waitForTimeout(800);
  expect(await sweeps()).toBe(1);
  await page.mouse.up();
  await expect.poll(sweeps).toBe(2);
});
