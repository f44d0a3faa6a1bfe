import { readFileSync } from "node:fs";
import { workbook } from "../src/io/fixtures/workbook.ts";
import { boundary, button, expect, expectAccessible, open, plane, settled, test } from "./page.ts";

const birds = [
  '"";Länge (mm);Masse (g);Art',
  "1;39,1;3750;Adélie",
  "2;46,5;4500;Gentoo",
  "3;NA;NA;Adélie",
  "4;49,3;3650;Zügel",
  "5;38,2;3900;Adélie",
  "6;50,1;5700;Gentoo",
].join("\r\n");
const pair = {
  data: {
    points: [
      [-0.5, 0, 1],
      [0.5, 0, -1],
    ],
  },
  kernel: { type: "linear" },
  solver: { method: "exact" },
};

const dialog = (page) => page.getByRole("dialog");
const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

async function choose(page, name, chosen) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, name).click();
  await (await chooser).setFiles(chosen);
}

async function openFile(page, name, content) {
  await button(page, "Open data").click();
  await choose(page, "Choose a file", file(name, content));
}

function send(page, type, text) {
  return page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([text], "dropped"));
      else data.setData("text/plain", text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init),
      );
    },
    [type, text],
  );
}

async function saved(page, name) {
  const download = page.waitForEvent("download");
  await dialog(page).getByRole("button", { name }).click();
  return readFileSync(await (await download).path());
}

async function sceneOnPage(page) {
  await button(page, "Export").click();
  const json = JSON.parse(String(await saved(page, "Scene as JSON")));
  await page.keyboard.press("Escape");
  return json.scene ?? json;
}

async function openTable(page) {
  await button(page, "Show on the plane").click();
  await button(page, "Edit the points as a table").click();
}

test("a file is previewed, changed and opened with a test set, and Undo brings the old points back", async ({
  page,
}) => {
  await open(page);
  await openFile(page, "birds.csv", Buffer.from(birds, "latin1"));
  await expect(dialog(page).getByRole("img")).toHaveAccessibleName("5 points: Masse (g) against Länge (mm)");
  await dialog(page).getByText("1 row skipped: line 4").click();
  await expect(dialog(page)).toContainText("line 4: “Länge (mm)” has no value");
  await expectAccessible(page);

  await page.getByLabel("Across (x)").selectOption({ label: "Masse (g)" });
  await expect(page.getByLabel("Up (y)").locator(":checked")).toHaveText("Länge (mm)");
  await page.getByLabel("Class −1").selectOption("Gentoo");
  const held = workbook({
    held: [
      ["Art", "Masse (g)", "Länge (mm)"],
      ["gentoo", 5000, 48],
    ],
  });
  await choose(page, "Add a second file", file("held.xlsx", held));
  await expect(dialog(page)).toContainText("held.xlsx, 1 row");
  await button(page, "Open 4 points").click();
  await expect(plane(page)).toHaveAttribute("data-points", "4");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("Adélie");
  expect((await sceneOnPage(page)).data).toEqual({
    points: [
      [3750, 39.1, 1],
      [4500, 46.5, -1],
      [3900, 38.2, 1],
      [5700, 50.1, -1],
    ],
    classes: ["Adélie", "Gentoo"],
    test: [[5000, 48, -1]],
  });
  await button(page, "Undo").click();
  await expect(plane(page)).toHaveAttribute("data-points", "120");
});

test("pasted cells are read, an ambiguous number is asked about, and a dropped scene opens", async ({
  page,
}) => {
  await open(page);
  await send(page, "paste", "age\tpay\tbuys\n25\t45,000\tno\n40\t120,500\tyes\n");
  await expect(page.getByRole("alert")).toContainText("“45,000” in “pay”, line 2, is ambiguous");
  await page.getByLabel("Decimal mark").selectOption("point");
  await button(page, "Open 2 points").click();
  await send(page, "paste", "age\tpay\tbuys\n30\t900\tno\n41\t800\tyes\n");
  await button(page, "Use as the test set").click();
  expect((await sceneOnPage(page)).data).toMatchObject({
    points: [
      [25, 45000, -1],
      [40, 120500, 1],
    ],
    test: [
      [30, 900, -1],
      [41, 800, 1],
    ],
  });
  await send(page, "drop", JSON.stringify({ data: { population: "xor", n: 33 } }));
  await expect(plane(page)).toHaveAttribute("data-points", "33");
  await expect(dialog(page)).toBeHidden();
});

test("one line of tuples opens wherever it is pasted, and a layout in doubt is asked about", async ({
  page,
}) => {
  await open(page);
  await send(page, "paste", "(0,0,−1), (2,2,−1), (2,0,+1), (3,0,+1)");
  await button(page, "Open 4 points").click();
  await expect(plane(page)).toHaveAttribute("data-points", "4");
  await send(page, "paste", "1 2 5 7 3\n4 6 1 2 5\n1 1 -1 -1 1");
  await expect(page.getByRole("alert")).toContainText("may run across");
  await expect(button(page, "Open")).toBeDisabled();
  await dialog(page).getByLabel("Layout").selectOption("columns");
  await expect(button(page, "Open 5 points")).toBeEnabled();
});

test("a workbook is its own test set by another sheet, and a later file is matched or told why not", async ({
  page,
}) => {
  const header = ["width", "mass", "class"];
  const book = workbook({ train: [header, [0, 0, "p"], [4, 4, "q"]], test: [header, [0, 1, "q"]] });
  await open(page);
  await openFile(page, "book.xlsx", book);
  await choose(page, "Add a second file", file("book.xlsx", book));
  await expect(page.getByRole("alert")).toContainText("holds the fitted points themselves");
  await page.getByLabel("Test sheet").selectOption("test");
  await expect(dialog(page)).toContainText("book.xlsx, 1 row");
  await button(page, "Open 2 points").click();
  await send(page, "paste", "width,height,class\n1,2,p\n3,4,q");
  await expect(dialog(page)).toContainText("The test set has no column “mass”");
  await send(page, "paste", "Class,Mass,Width\nP,2,1\nP,4,3");
  await button(page, "Use as the test set").click();
  expect((await sceneOnPage(page)).data.test).toEqual([
    [1, 2, 1],
    [3, 4, 1],
  ]);
});

test("a file that cannot be used is refused with its cause, and the work stays", async ({ page }) => {
  await open(page);
  const before = await boundary(page);
  await openFile(page, "cats.csv", "x,y,label\n1,2,cat\n3,1,Cat\n");
  await expect(page.getByRole("alert")).toContainText("only one class");
  await expect(button(page, "Open")).toBeDisabled();
  await send(page, "drop", '{"data":{"points":[[0,0,2]]}}');
  await expect(page.getByRole("alert")).toContainText("data.points[0][2]");
  await expectAccessible(page);
  await choose(page, "Choose a file", file("huge.csv", Buffer.alloc(25_000_001)));
  await expect(page.getByRole("alert")).toContainText("limit of 25 MB");
  await page.keyboard.press("Escape");
  expect(await boundary(page)).toBe(before);
});

test("a table past the limit is offered as a subsample, and its table of points draws few rows", async ({
  page,
}) => {
  await open(page, { ...pair, solver: { steps: 100 } });
  const rows = Array.from({ length: 50_010 }, (_, i) => `${Math.sin(i).toFixed(4)},${(i % 97) / 8},${i % 2}`);
  await openFile(page, "long.csv", rows.join("\n"));
  await expect(dialog(page)).toContainText("50,010 usable rows, over the limit of 50,000");
  await page.getByRole("textbox", { name: "Rows kept value" }).fill("50000");
  await page.keyboard.press("Enter");
  await button(page, "Open 50,000 points").click();
  await openTable(page);
  await page.locator(".point-table").evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await expect(button(page, "Remove point 50000")).toBeInViewport();
  expect(await dialog(page).getByRole("row").count()).toBeLessThan(50);
  await button(page, "Add a point").click();
  await expect(page.getByRole("alert")).toContainText("at most 50,000 points");
});

test("points are typed, relabelled, added and removed in the table", async ({ page }) => {
  await open(page, pair);
  await openTable(page);
  await page.getByLabel("x₁ of point 1").fill("far");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Point 1: x₁ must be a number");
  await page.getByLabel("x₁ of point 1").fill("-0,25");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("x₁ of point 2")).toBeFocused();
  // f = −4x₁ now, so the other point's margin is 2.
  await expect(dialog(page).getByRole("row").nth(2).getByRole("cell").nth(5)).toHaveText("2");
  await expectAccessible(page);
  await button(page, "Add a point").click();
  await page.keyboard.type("3\n");
  await page.getByRole("button", { name: "relabel point 3" }).click();
  await button(page, "Remove point 2").click();
  await page.keyboard.press("Escape");
  const { data, axes } = await sceneOnPage(page);
  expect(data.points).toEqual([
    [-0.25, 0, 1],
    [3, 0, 1],
  ]);
  expect(axes.x.max).toBeGreaterThan(3);
});

test("the plane and the points are exported, and names stay text", async ({ page }) => {
  const name = "=<script>&\u0001";
  await open(page, { ...pair, data: { ...pair.data, classes: [name, "b"] }, axes: { x: { label: name } } });
  await button(page, "Export").click();
  const svg = String(await saved(page, "SVG"));
  await expectAccessible(page);
  expect(svg).not.toMatch(/<script|class=|var\(--|="http(?!:\/\/www\.w3)/);
  expect(svg).toContain("=&lt;script&gt;&amp;");
  expect(svg).toContain("Linear kernel");
  expect(svg).toContain("boundary");

  const png = await saved(page, "PNG");
  expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBeGreaterThanOrEqual(2400);
  const [left, right] = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(100, 100).getContext("2d");
    context.drawImage(image, 0, 0, 100, 100);
    return [15, 85].map((x) => [...context.getImageData(x, 20, 1, 1).data]);
  }, png.toString("base64"));
  expect(left[2]).toBeGreaterThan(left[0] + 10);
  expect(right[0]).toBeGreaterThan(right[2] + 10);

  expect(String(await saved(page, "Points as CSV"))).toMatch(/^\ufeff'=<script>.*\n-0.5,0,1,'=/);
  expect(String(await saved(page, "Points for LIBSVM"))).toBe("+1 1:-0.5 2:0\n-1 1:0.5 2:0\n");
  expect(String(await saved(page, "Python script"))).toContain('AXES = ["=<script>& ", "x₂"]');
  await page.keyboard.press("Escape");
  await settled(page);
});

test("every lens is exported as an SVG that parses, with its sentence and the parameters", async ({
  page,
}) => {
  await open(page, { data: { population: "moons", n: 20 }, solver: { steps: 2000 } });
  await button(page, "Export").click();
  for (const lens of ["Risk", "SGD", "Gram", "Lift", "Function", "Loss"]) {
    await dialog(page).getByRole("button", { name: lens, exact: true }).click();
    const { text, marks, bitmaps } = await page.evaluate(
      (svg) => {
        const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
        const texts = Array.from(root.querySelectorAll("text"), (node) => node.textContent);
        return {
          text: texts.join("").replace(/\s/g, " "),
          bitmaps: root.querySelectorAll("image[*|href^='data:image/png']").length,
          marks: root.querySelectorAll("path, image").length,
        };
      },
      String(await saved(page, "SVG")),
    );
    const [firstWord] = (await page.locator("[role=tabpanel] .lead").first().textContent()).split(" ");
    expect(text.startsWith(firstWord), lens).toBe(true);
    expect(text, lens).toContain("Gaussian kernel, σ = 0.35");
    if (lens === "Risk") expect(text).toMatch(/Radius\s?fixed\s?beforehand:\s?stretched/);
    if (lens === "Gram") expect(bitmaps).toBeGreaterThan(0);
    expect(marks, lens).toBeGreaterThan(0);
  }
});
