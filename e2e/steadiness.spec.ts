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

test("a crowd that is repainted in patches ends as one painted whole", async ({ page }) => {
  await open(page, { data: { population: "moons", n: 1500 }, solver: { method: "sgd", steps: 2000 } });
  const canvases = () =>
    plane(page)
      .locator("canvas")
      .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
  const before = await canvases();
  await clickAt(page, 0, 0);
  await drag(page, [0, 0], [0.4, 0.7]);
  await settled(page);
  const patched = await canvases();
  expect(patched.map((image, i) => image === before[i])).toEqual([false, false, false]);
  await page.reload();
  await settled(page);
  expect((await canvases()).map((image, i) => image === patched[i])).toEqual([true, true, true]);
});
