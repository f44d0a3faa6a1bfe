import { button, drag, expect, expectAccessible, open, positionOf, test, typeValue } from "./page.ts";

const solver = { method: "exact" };
// So far apart that K is the identity, and the hinge gives α = ±min(1, 1/2λ).
const apart = {
  data: {
    points: [
      [-0.5, 0, 1],
      [0.5, 0, -1],
    ],
  },
  kernel: { type: "wendland" },
  solver,
};
const ball = { lens: "loss", options: { "loss.view": "ball" } };
const panel = (page) => page.getByRole("tabpanel");
const lead = (page) => panel(page).locator(".lead");

test("Every point is a bead, linked both ways, on the loss that is chosen", async ({ page }) => {
  await open(page, { ...apart, problem: { form: "soft", lambda: 1 } }, { lens: "loss" });
  const beads = page.getByTestId("beads").locator("path");
  await expect(beads).toHaveCount(2);
  await expect(lead(page)).toContainText("hinge loss, 0.5,");
  // With M = 1: L = 2(1 + M), c = ½ and γ = ½.
  await expect(page.getByTestId("constants-squared-hinge").locator("text")).toHaveText([
    "Squared hinge",
    "4",
    "0.5",
    "0.5",
  ]);
  await page.mouse.move(...(await positionOf(page, 0.5, 0)));
  await expect(page.getByTestId("lit-bead")).toContainText("point 2: m = 0.5, loss 0.5");
  await expectAccessible(page);

  const box = await beads.first().boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await expect(page.getByTestId("selected")).toHaveCount(1);

  await panel(page).getByRole("button", { name: "Squared hinge" }).click();
  await expect(lead(page)).toContainText("squared hinge loss, 0.25,");
});

test("Many points are drawn as a stated subsample", async ({ page }) => {
  await open(page, { data: { population: "moons", n: 2000 }, solver }, { lens: "loss" });
  await expect(page.getByTestId("beads").locator("path")).toHaveCount(300);
  await expect(panel(page)).toContainText("300 of 2,000");
});

test("The penalty and the radius move together, until the ball stops growing", async ({ page }) => {
  await open(page, apart, ball);
  await expect(lead(page)).toContainText("λ = 1 and the ball B = 0.707");
  await expectAccessible(page);
  await typeValue(page, "Pair’s radius", "0.283");
  await expect(lead(page)).toContainText("λ = 2.5 and the ball B = 0.283");
  await typeValue(page, "Pair’s penalty", "2");
  await expect(lead(page)).toContainText("λ = 2 and the ball B = 0.354");
  await typeValue(page, "Pair’s radius", "9");
  await expect(panel(page).getByRole("alert")).toContainText("Pair’s radius must be a number from");
  await page.getByRole("slider", { name: "Pair’s penalty" }).press("Home");
  await expect(lead(page)).toContainText("stops growing at B = 1.41");

  await drag(page, [0.5, 0], [-0.3, 0]);
  await expect(lead(page)).not.toContainText("1.41");
});

test("Without an ellipse the lens says why, and offers a scene that has one", async ({ page }) => {
  await open(page, { ...apart, kernel: { type: "linear" } }, ball);
  await expect(panel(page)).toContainText("lie in one direction");
  await button(page, "Try it with two points").click();
  await expect(page.getByTestId("touching")).toBeVisible();
});
