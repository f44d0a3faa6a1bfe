import {
  boundary,
  button,
  expect,
  expectAccessible,
  open,
  plane,
  positionOf,
  settled,
  test,
} from "./page.ts";

const pair = {
  data: {
    points: [
      [-0.5, 0, 1],
      [0.5, 0, -1],
    ],
  },
};

/** Draws a finger from near the right end of an element, and returns where the element was. */
async function swipe(element, across, down) {
  const session = await element.page().context().newCDPSession(element.page());
  await element.evaluate((node) => node.scrollIntoView({ block: "end" }));
  const box = await element.boundingBox();
  for (let i = 0; i <= 10; i++) {
    const finger = {
      x: box.x + 0.8 * box.width + (across * i) / 10,
      y: box.y + box.height / 2 + (down * i) / 10,
    };
    await session.send("Input.dispatchTouchEvent", {
      type: i ? "touchMove" : "touchStart",
      touchPoints: [finger],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return box;
}

test("points are added, chosen, moved, relabelled and deleted by keyboard alone", async ({ page }) => {
  await open(page, pair);
  while (!(await plane(page).evaluate((element) => element === document.activeElement)))
    await page.keyboard.press("Tab");
  const card = page.getByRole("group", { name: "Selected point" });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("ArrowUp", "ArrowUp", "Enter", "p");
  await expect(card).toContainText("Point 3, class +1, (0, 0.1)");
  await expect(page.locator(".plane-panel > [role=status]")).toContainText(
    "3 points, Gaussian kernel: training error 0%",
  );
  await press("ArrowRight", "r");
  await expect(card).toContainText("Point 3, class −1, (0.05, 0.1)");
  await press("Delete");
  await expect(plane(page)).toHaveAttribute("data-points", "2");
  await press("Control+z");
  await expect(plane(page)).toHaveAttribute("data-points", "3");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the settings or any dialog, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, { data: { population: "moons" } }, { selected: 3 });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await page.getByText("Loss, offset, solver").click();
    await expect(page.getByRole("tabpanel")).toContainText(/true risk/);
    await expectAccessible(page);
    for (const path of [
      ["Show on the plane"],
      ["More kernels"],
      ["Share"],
      ["Share", "Embed"],
      ["Menu", "Deck of slides", "Add this scene"],
      ["Menu", "Earlier work"],
      ["Menu", "Keys"],
    ]) {
      for (const name of path) await button(page, name).click();
      await expect(page.locator("dialog[open], .floating.beside")).toBeVisible();
      await expectAccessible(page, "dialog[open], [popover]");
      await page.keyboard.press("Escape");
    }
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the plane comes first at full width, and targets are large", async ({ page }) => {
    await open(page);
    const box = await plane(page).boundingBox();
    expect(box.width).toBeGreaterThan(375);
    expect(box.y + box.height).toBeLessThan(650);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    for (const name of ["Add +1", "Select", "Watch SGD", "Undo", "Gaussian", "Iris"]) {
      expect((await button(page, name).boundingBox()).height, name).toBeGreaterThanOrEqual(44);
    }
  });

  test("the plane stays in sight while a setting is changed", async ({ page }) => {
    await open(page);
    const before = await boundary(page);
    await page.getByRole("slider", { name: "Penalty" }).tap({ position: { x: 280, y: 20 } });
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(600);
    await expect(plane(page)).toBeInViewport({ ratio: 1 });
    expect(await boundary(page)).not.toBe(before);
  });

  test("a scroll that starts on a slider leaves it alone, and a sideways drag moves it", async ({ page }) => {
    await open(page);
    const slider = page.getByRole("slider", { name: "Points" });
    await swipe(slider, -250, 0);
    await expect(plane(page)).not.toHaveAttribute("data-points", "120");
    await button(page, "Undo").dispatchEvent("click");
    await expect(plane(page)).toHaveAttribute("data-points", "120");

    const before = await swipe(slider, 0, -150);
    await expect.poll(async () => (await slider.boundingBox()).y).toBeLessThan(before.y - 50);
    await expect(plane(page)).toHaveAttribute("data-points", "120");
    await expect(button(page, "Undo")).toBeDisabled();
  });

  for (const { lens, view, figure, reading } of [
    { lens: "SGD", view: "Convergence", figure: "[data-testid=sgd-scrub]", reading: "readout" },
    { lens: "Function", view: "Reproducing", figure: ".function-slide", reading: "value-at-x" },
  ]) {
    test(`a scroll that starts on the ${view} chart leaves it alone, and a sideways drag moves it`, async ({
      page,
    }) => {
      await open(page);
      await page.getByRole("tab", { name: lens }).tap();
      await button(page, view).tap();
      const chart = page.locator(figure);
      await expect(chart).toBeVisible();
      const text = await page.getByTestId(reading).textContent();
      const before = await swipe(chart, 0, 150);
      await expect.poll(async () => (await chart.boundingBox()).y).toBeGreaterThan(before.y + 50);
      await settled(page);
      await expect(page.getByTestId(reading)).toHaveText(text);
      await swipe(chart, -150, 0);
      await expect(page.getByTestId(reading)).not.toHaveText(text);
    });
  }

  test("a deck's caption and arrows are in sight, in the phone's own layout", async ({ page }) => {
    await open(page);
    for (const name of ["Menu", "Deck of slides", "Add this scene", "Add this scene", "Present the deck"])
      await button(page, name).tap();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(button(page, "Next slide")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Leave the deck")).toBeInViewport({ ratio: 1 });
    await expect(plane(page)).toBeInViewport({ ratio: 1 });
  });

  test("the tap that closes a menu adds no point, and the next one does", async ({ page }) => {
    await open(page, pair);
    await button(page, "Menu").tap();
    await expect(button(page, "Earlier work")).toBeVisible();
    await expect(button(page, "Present")).toBeHidden();
    await page.touchscreen.tap(...(await positionOf(page, -0.8, -0.8)));
    await expect(button(page, "Earlier work")).toBeHidden();
    await expect(button(page, "Undo")).toBeDisabled();
    await page.touchscreen.tap(...(await positionOf(page, 0.8, -0.8)));
    await expect(plane(page)).toHaveAttribute("data-points", "3");
  });

  for (const [width, height] of [
    [667, 375],
    [844, 390],
    [768, 1024],
  ]) {
    test(`at ${width} × ${height} the plane stays in sight of the settings and the lens`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await open(page);
      const before = await boundary(page);
      await page.getByRole("slider", { name: "Penalty" }).tap();
      await expect(plane(page)).toBeInViewport({ ratio: 0.99 });
      expect(await boundary(page)).not.toBe(before);
      await page.getByRole("tab", { name: "Gram" }).tap();
      await expect(plane(page)).toBeInViewport({ ratio: 0.99 });
      await plane(page).press("n");
      await expect(page.getByRole("group", { name: "Selected point" })).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  }

  test("a warning hangs under the plane wherever the page is scrolled, and hides nothing at the top", async ({
    page,
  }) => {
    await open(page, {
      data: { population: "spirals" },
      kernel: { type: "linear" },
      problem: { form: "hard" },
    });
    const warning = page.getByTestId("verdict");
    await expect(warning).toContainText("No boundary");
    const bottomOf = ({ y, height }) => y + height;
    expect((await button(page, "Watch SGD").boundingBox()).y).toBeGreaterThanOrEqual(
      bottomOf(await warning.boundingBox()) - 1,
    );
    for (const top of [0, 400, 800]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      await expect(warning).toBeInViewport({ ratio: 0.99 });
      expect((await warning.boundingBox()).y).toBeGreaterThanOrEqual(
        bottomOf(await plane(page).boundingBox()),
      );
    }
  });

  test("on a tablet a maximised lens takes the whole width", async ({ page }) => {
    await page.setViewportSize({ width: 820, height: 1180 });
    await open(page);
    await button(page, "Maximise the lens").tap();
    expect((await page.getByRole("tabpanel").boundingBox()).width).toBe(820);
  });

  test("on a short screen the lens gets all of it", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page);
    const tab = page.getByRole("tab", { name: "Gram" });
    await tab.evaluate((node) => node.scrollIntoView());
    const { x, y } = await tab.boundingBox();
    expect(y).toBeLessThan(100);
    await page.touchscreen.tap(x + 10, y + 10);
    await expect(tab).toHaveAttribute("aria-selected", "true");
  });

  test("one tap adds one point, a drag moves it, and the boundary and the bound follow", async ({
    page,
    context,
  }) => {
    await open(page, pair);
    await button(page, "Add −1").tap();
    await page.touchscreen.tap(...(await positionOf(page, 0, 0.5)));
    await expect(plane(page)).toHaveAttribute("data-points", "3");
    const before = await boundary(page);

    const session = await context.newCDPSession(page);
    for (const [type, height] of [
      ["touchStart", 0.5],
      ["touchMove", 0.2],
      ["touchMove", -0.5],
    ] as const) {
      const [x, y] = await positionOf(page, 0, height);
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.getByTestId("boundary")).not.toHaveAttribute("d", before);
    await expect(plane(page)).toHaveAttribute("data-points", "3");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await settled(page);
    const bound = await page.getByTestId("bound-value").first().innerText();
    await button(page, "Linear").tap();
    await expect(page.getByTestId("bound-value").first()).not.toHaveText(bound);
  });
});
