import { boundary, button, clickAt, drag, expect, fragmentOf, open, plane, settled, test } from "./page.ts";

const pair = [
  [-0.5, 0, 1],
  [0.5, 0, -1],
];
const verdict = (page) => page.getByTestId("verdict");

/** The shading's colour at a place in [−1, 1]². */
const shadeAt = (page, x, y) =>
  plane(page)
    .locator("canvas")
    .first()
    .evaluate(
      (canvas: HTMLCanvasElement, [u, v]) => {
        const [red, , blue, opacity] = canvas
          .getContext("2d")
          .getImageData(Math.round(u * (canvas.width - 1)), Math.round(v * (canvas.height - 1)), 1, 1).data;
        return opacity === 0 ? "none" : blue > red ? "blue" : "orange";
      },
      [(x + 1) / 2, (1 - y) / 2],
    );

for (const [name, points, sentence] of [
  ["one point", [[0, 0, -1]], /class/],
  [
    "one class",
    [
      [0, 0, 1],
      [0.5, 0.5, 1],
    ],
    /class/,
  ],
  [
    "coincident opposite points",
    [
      [0.2, 0.2, 1],
      [0.2, 0.2, -1],
    ],
    /f = 0/,
  ],
] as const) {
  test(`${name}: a sentence, no boundary, and every lens stands`, async ({ page }) => {
    await open(page, { data: { points } });
    await expect(verdict(page)).toContainText(sentence);
    expect(await boundary(page)).toBe("");
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await expect(page.getByRole("tabpanel")).not.toBeEmpty();
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });
}

test("a blank plane invites a click", async ({ page }) => {
  await open(page, { data: { points: [] } });
  await expect(page.getByText("Click to add a point")).toBeVisible();
  await expect(button(page, "Watch SGD")).toBeDisabled();
});

test("XOR under the linear kernel strokes nothing and says why", async ({ page }) => {
  await open(page, {
    data: {
      points: [
        [0.5, 0.5, 1],
        [-0.5, -0.5, 1],
        [0.5, -0.5, -1],
        [-0.5, 0.5, -1],
      ],
    },
    kernel: { type: "linear" },
    offset: "penalised",
  });
  await expect(verdict(page)).toContainText(/no better than f = 0/i);
  expect(await boundary(page)).toBe("");
});

test("a tiny C still draws a shaded boundary", async ({ page }) => {
  await open(page, {
    data: { points: pair },
    problem: { form: "soft", lambda: 5e4 },
    solver: { method: "exact" },
  });
  expect(await boundary(page)).toMatch(/^M/);
  expect(await shadeAt(page, -0.5, 0)).toBe("blue");
});

for (const kernel of [
  { type: "gaussian", sigma: 0.02 },
  { type: "wendland", radius: 0.3 },
]) {
  test(`under a narrow ${kernel.type} kernel each point lies in its own colour, and a flat zero is unshaded`, async ({
    page,
  }) => {
    await open(page, {
      data: {
        points: [
          [-0.8, 0, 1],
          [0.8, 0, -1],
        ],
      },
      kernel,
    });
    expect([await shadeAt(page, -0.8, 0), await shadeAt(page, 0, 0.95), await shadeAt(page, 0.8, 0)]).toEqual(
      ["blue", "none", "orange"],
    );
    await expect(page.getByTestId("support-vector")).toHaveCount(2);
    expect(await boundary(page)).toBe("");
    await expect(page.getByRole("list", { name: "Legend" })).toContainText("no opinion");
  });
}

test("unscaled axes get the same pixels per unit, and ticks are in the user's units", async ({ page }) => {
  const data = {
    points: [
      [20, 30_000, 1],
      [60, 90_000, -1],
    ],
  };
  await open(page, { data });
  await expect(plane(page).getByText("60,000")).toBeVisible();
  await open(page, {
    data: { points: pair },
    axes: { x: { min: -2, max: 2 }, y: { min: -1, max: 1 }, scale: "none" },
  });
  const { width, height } = await plane(page).boundingBox();
  expect(width / height).toBeCloseTo(2, 2);
});

test("names stay text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>$\\beta$";
  await open(page, { data: { points: pair, classes: [name, "b"] }, axes: { x: { label: name } } });
  await expect(plane(page)).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);
});

for (const [fragment, sentence] of [
  ["#scene=%7B%22data", "This link is damaged"],
  ["#scene=%E0%A4%A", "This link is damaged"],
  [fragmentOf({ data: { points: pair }, kernel: { type: "gaussian", sigma: 0 } }), "kernel.sigma"],
  [fragmentOf({ version: 2, data: { points: pair } }), "newer version"],
]) {
  test(`the link ${fragment.slice(0, 40)} is named as unusable, over a working page`, async ({ page }) => {
    await page.goto(`./${fragment}`);
    await expect(page.getByRole("alert")).toContainText(sentence);
    expect(await boundary(page)).toMatch(/^M/);
  });
}

test("a hopeless problem leaves the page live, and an edit cancels it", async ({ page }) => {
  await page.goto(
    `./${fragmentOf({ data: { population: "moons", n: 1000, noise: 0.3 }, solver: { method: "sgd", steps: 1e8 } })}`,
  );
  await expect(page.getByRole("progressbar", { name: "Solving" })).toBeVisible();
  await button(page, "Blank").click();
  await settled(page);
  await expect(plane(page)).toHaveAttribute("data-points", "0");
});

test("a worker that cannot load is reported, the points are kept, and Retry recovers", async ({ page }) => {
  await page.route("**/solver.worker*", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("The solver has stopped");
  await clickAt(page, 0, 0.8);
  await expect(plane(page)).toHaveAttribute("data-points", "121");
  await expect(page.getByRole("alert")).toContainText("Your points are kept");
  await page.unroute("**/solver.worker*");
  await button(page, "Retry").click();
  expect(await boundary(page)).toMatch(/^M/);
  await expect(plane(page)).toHaveAttribute("data-points", "121");
});

test("a worker killed in mid-solve is replaced, and the result is the same", async ({ page }) => {
  const scene = { data: { points: pair }, solver: { method: "sgd", steps: 3e7 } };
  await open(page, scene);
  await drag(page, [-0.5, 0], [-0.5, 0.5], 2);
  const expected = await boundary(page);

  await page.addInitScript(() => {
    const Native = Worker;
    Object.assign(window, { workers: [] });
    window.Worker = class extends Native {
      constructor(url, options) {
        super(url, options);
        window["workers"].push(this);
      }
    };
  });
  await open(page, scene);
  await drag(page, [-0.5, 0], [-0.5, 0.5], 2);
  const stateAtDeath = await plane(page).evaluate((element: HTMLElement) => {
    for (const worker of window["workers"]) worker.terminate();
    return element.dataset.state;
  });
  expect(stateAtDeath).toBe("busy");
  expect(await boundary(page)).toBe(expected);
});

test("a fit that names one class everywhere says so", async ({ page }) => {
  await open(page, {
    data: { population: "circles", n: 61 },
    kernel: { type: "linear" },
    offset: "penalised",
  });
  await expect(verdict(page)).toContainText("This fit puts every point in class +1");
  await button(page, "Gaussian").click();
  await settled(page);
  await expect(verdict(page)).toBeEmpty();
});
