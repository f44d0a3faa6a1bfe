import { expect, open, test } from "./page.ts";

const scene = { data: { population: "moons", n: 6 }, kernel: { type: "polynomial" } };

for (const lens of ["risk", "sgd", "gram", "lift", "function", "loss", "solution"]) {
  test(`The ${lens} lens opens with its sentence, over a switch that keeps its place and the focus`, async ({
    page,
  }) => {
    await open(page, scene, { lens, options: { "risk.view": "conditions" } });
    const panel = page.getByRole("tabpanel");
    const views = panel.getByRole("group", { name: "View", exact: true });
    const place = await views.boundingBox();
    const sentence = await panel.locator(".lead").boundingBox();
    expect(sentence.y + sentence.height).toBeLessThanOrEqual(place.y);

    for (const view of (await views.getByRole("button").all()).reverse()) {
      await view.press("Enter");
      await expect(view).toHaveAttribute("aria-pressed", "true");
      await expect(panel.locator(".lead")).not.toBeEmpty();
      await expect(view).toBeFocused();
      expect(await views.boundingBox()).toEqual(place);
    }
  });
}
