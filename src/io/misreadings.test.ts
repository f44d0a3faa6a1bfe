import { describe, expect, test } from "vitest";
import { solveScene } from "../scene/fit.ts";
import { parseScene } from "../scene/parse.ts";
import { exportFormats } from "./export/index.ts";
import { fault, open, read } from "./fixtures/read.ts";
import { workbook } from "./fixtures/workbook.ts";
import { extract } from "./table/extract.ts";
import { guess } from "./table/guess.ts";
import { extractTest } from "./table/test-set.ts";

const eight = [
  [0.5, 1.25, 1],
  [1.5, 2.75, 1],
  [0.75, 3.5, 1],
  [1.25, 0.25, -1],
  [3.5, 4.25, -1],
  [4.75, 2.5, -1],
  [3.25, 5.5, -1],
  [5.5, 3.75, -1],
];
const body = eight.map(([x, y, label]) => `${x},${y},${Number(label > 0)}\n`).join("");
const whole = "2,5,0\n3,7,1\n4,1,0\n6,2,1\n5,5,0\n9,3,1\n";
const unnamed = ["Column 1", "Column 2", "Column 3"];
const notesOf = async (...args) => (await read(args[0], args[1], args[2])).notes.join(" ");

describe("what stands above the points", () => {
  test.each([
    ["pandas-0-1-y.csv", ["0", "1", "y"], "numbered names"],
    ["pandas-0-1-0.csv", ["0", "1", "0"], "numbered names"],
    ["counts-line.txt", unnamed, "counts"],
    ["counts-as-names.csv", ["Column 1", "Column 2", "Column 5"], "counts"],
    ["orange.tab", ["width", "mass", "ripe"], "types"],
    ["tibble.txt", ["width", "mass", "ripe"], "types"],
  ])("%s", async (name, names, word) => {
    const found = await read(fault(name));
    expect(found).toMatchObject({ names, skipped: [] });
    expect(found.notes.join()).toContain(word);
    expect(found.points.map(([x, y]) => [x, y])).toEqual(eight.map(([x, y]) => [x, y]));
    expect(found.points.filter((point) => point[2] > 0)).toHaveLength(3);
  });

  test.each([
    ["8,2\n", unnamed],
    ["8,2,malignant,benign\n", unnamed],
    ["2019,2020,won\n", ["2019", "2020", "won"]],
    ["a,b,k\nfloat64,float64,int64\n", ["a", "b", "k"]],
    ["a,b,k\nnumeric,numeric,factor\ncm,kg,\n", ["a (cm)", "b (kg)", "k"]],
    ["c,d,s\n", ["c", "d", "s"]],
    ["# rooms,% fat,label\n", ["# rooms", "% fat", "label"]],
    ["% fat,mass,label\n", ["% fat", "mass", "label"]],
    ["area m2, # rooms, label\n", ["area m2", "# rooms", "label"]],
    ["# mass,radius,label\n", ["mass", "radius", "label"]],
  ])("%j", async (head, names) => {
    expect(await read(head + body)).toMatchObject({ points: eight, names, skipped: [] });
  });

  test("Orange's flag names the label wherever it is", async () => {
    const text =
      "ripe\ta\tb\tsite\nd\tc\tc\td\nclass\t\t\t\n" +
      eight.map(([x, y, label], i) => `${label}\t${x}\t${y}\t${"pq"[i % 2]}\n`).join("");
    expect((await read(text)).names[2]).toBe("ripe");
  });

  test("a suspect row that fits in is fitted with a word, and one that half does is asked about", async () => {
    expect(await notesOf(`0,1,0\n${whole}`)).toContain("Line 1 looks like numbered names, but it fits in");
    expect((await read(`0,1,0\n${whole}`, {}, { header: "yes" })).points).toHaveLength(6);
    for (const head of ["0,1,2", "6,2,2", "2019,2020,won"]) {
      await expect(read(`${head}\n${whole}`)).rejects.toMatchObject({ ask: "header" });
      expect((await read(`${head}\n${whole}`, {}, { header: "yes" })).points).toHaveLength(6);
      expect((await read(`${head}\n${whole}`, { label: 2 }, { header: "no" })).points).toHaveLength(7);
    }
    await expect(read(`0.0,1.0,0.0\n${body}`)).rejects.toMatchObject({ ask: "header" });
    expect(await notesOf(whole)).toBe("");
  });
});

describe("layouts", () => {
  test("points run across", async () => {
    expect(await read(fault("points-in-columns.txt"))).toMatchObject({
      names: ["x1", "x2", "y"],
      points: [
        [1, 4, 1],
        [2, 6, 1],
        [5, 1, -1],
        [7, 2, -1],
        [3, 5, 1],
        [6, 0, -1],
      ],
    });
  });

  test("classes stand side by side", async () => {
    const { points, classes } = await read(fault("classes-side-by-side.csv"), { positive: "ripe" });
    expect(classes).toEqual(["ripe", "green"]);
    expect(points.join(" ")).toBe(
      "1,5,1 2,6,1 1,7,1 2,5,1 1,6,1 2,8,1 4,1,-1 5,2,-1 6,1,-1 5,3,-1 4,2,-1 7,1,-1",
    );
  });

  test("classes of unequal size, with a gap between them, lose nothing", async () => {
    const found = await read("a;;;b;\nx;y;;x;y;note\n1;5;;4;1;wet\n2;6;;5;2\n;;;6;3\n;;;7;3\n;;;8;4\n");
    expect(found.points.join(" ")).toBe("1,5,1 2,6,1 4,1,-1 5,2,-1 6,3,-1 7,3,-1 8,4,-1");
    expect(found.skipped).toEqual([]);
  });

  test.each([
    ["x,y,x,y", "Group 1"],
    ["x1,y1,x2,y2", "Group 1"],
    ["ripe x,ripe y,green x,green y", "ripe"],
    ["x_ripe,y_ripe,x_green,y_green", "ripe"],
    ["ripe,,green,", "ripe"],
  ])("the header %s is asked about", async (header, positive) => {
    const text = `${header}\n1,5,4,1\n2,6,5,2\n1,7,6,4\n3,7,6,5\n`;
    await expect(read(text)).rejects.toMatchObject({ ask: "layout" });
    const { points } = await read(text, { positive }, { layout: "side-by-side" });
    expect(points.join(" ")).toBe("1,5,1 2,6,1 1,7,1 3,7,1 4,1,-1 5,2,-1 6,4,-1 6,5,-1");
  });

  test("a short, wide table with a header is left as it is", async () => {
    const text = "name,a,b,c,d,label\nAda,1,1,2,2,p\nBo,2,1,2,1,q\nCy,1,2,1,1,p\n";
    expect((await read(text)).names).toEqual(["a", "b", "label"]);
  });
});

describe("formats", () => {
  test.each(["merged-label.xlsx", "escaped-quote.arff", "matlab-literal.txt", "repeated-id.data"])(
    "%s",
    async (name) => {
      expect(await read(fault(name))).toMatchObject({ points: eight, skipped: [] });
    },
  );

  test("in ARFF, % starts a comment anywhere but in quotes", async () => {
    const head =
      "@relation r\n@attribute a real % cm\n@attribute 'b %' real\n@attribute k {'5%, or so',b}\n@data\n";
    const found = await read(
      `${head}1,2,'5%, or so' % it's "odd"\n3,4,b%no space\n5 6 b\n{0 7, 1 8} % sparse\n`,
    );
    expect(found).toMatchObject({ names: ["a", "b %", "k"], classes: ["5%, or so", "b"], skipped: [] });
    expect(found.points.join(" ")).toBe("1,2,1 3,4,-1 5,6,-1 7,8,1");
  });

  test.each(["chart", "hidden"])("a first sheet that is %s is passed over", async (kind) => {
    const book = workbook(
      {
        first: [
          [9, 8, 1],
          [7, 6, 0],
        ],
        data: eight,
      },
      {},
      { first: kind },
    );
    expect((await read(book)).points).toEqual(eight);
    const first = await read(book, {}, { sheet: "1" }).then(
      ({ points }) => `${points.length} points`,
      String,
    );
    expect(first).toContain(kind === "hidden" ? "2 points" : "is a chart");
  });

  test.each([
    ["array.npy", /NumPy.*savetxt/],
    ["points.mat", /MATLAB.*writematrix/],
    ["uncomputed-formulas.xlsx", /formulas.*save it again/],
  ])("%s is refused with its cause and what to do", async (name, message) => {
    await expect(read(fault(name))).rejects.toThrow(message);
  });
});

describe("columns and classes", () => {
  test("a column of 0 and 1 after the ID wins over a last column of several words", async () => {
    expect((await read(fault("label-loses-to-words.csv"))).names[2]).toBe("Arrived");
  });

  test("the exported CSV comes back with its sides, and with its unseen rows unfitted", async () => {
    const data = { points: eight, classes: ["pear", "apple"], test: [[1, 1, 1]] };
    const fitted = solveScene(
      parseScene({ data, holdout: { fraction: 0.25, seed: 1 }, solver: { steps: 10 } }),
    );
    const found = await read(exportFormats.csv.write(fitted));
    expect(found).toMatchObject({ points: fitted.points, classes: data.classes });
    expect(found.test).toHaveLength(3);
    expect(found.test.at(-1)).toEqual([1, 1, 1]);
  });

  test("AA, Aa and aa are three classes, and other spellings are joined with a word", async () => {
    const text = "a,b,class\n1,2,AA\n3,1,Aa\n2,5,aa\n4,4,Aa\n";
    expect(await read(text, { positive: "Aa" })).toMatchObject({
      classes: ["Aa", "not Aa"],
      negatives: ["AA", "aa"],
    });
    expect(await notesOf("a,b,class\n1,2,R\n3,1,r\n2,5,s\n")).toBe("“R” and “r” are taken as one class.");
  });

  test("a very small class +1 stays the choice, with a note", async () => {
    const rows = Array.from(
      { length: 1599 },
      (_, i) => `${i % 17}.5,${i % 23}.5,${i < 10 ? 3 : 4 + (i % 4)}`,
    );
    const { classes, notes } = await read(rows.join("\n"));
    expect(classes[0]).toBe("3");
    expect(notes).toEqual([expect.stringContaining("Class +1 has only 10 of 1,599 rows")]);
  });
});

describe("a test set", () => {
  async function against(data, text) {
    const { table } = await open(data);
    const choice = guess(table);
    return extractTest((await open(text)).table, { ...extract(table, choice), from: { table, choice } });
  }

  test("is refused where its columns would have to be guessed", async () => {
    await expect(against(fault("train.csv"), fault("test-without-label.csv"))).rejects.toThrow(
      "no column “label”",
    );
    await expect(against(fault("orange.tab"), body)).rejects.toThrow("3 columns where the data have 4");
    await expect(against(fault("train-from-1.svm"), "1 0:1 1:2 2:3")).rejects.toThrow(
      "from 0 and the data from 1",
    );
    expect((await against(fault("pandas-0-1-0.csv"), fault("pandas-0-1-0.csv"))).points).toEqual(eight);
  });

  test("of a scene is matched by its axes in any case and order, or as three bare columns", async () => {
    const scene = { names: ["width", "mass"], classes: ["ripe", "green"] };
    const score = async (text) => extractTest((await open(text)).table, scene).points;
    for (const text of [
      "Kind,site,MASS,Width\nRipe,a,2,1\ngreen,b,4,3",
      "1,2,ripe\n3,4,green",
      "ripe,1,2\ngreen,3,4",
    ])
      expect((await score(text)).join(" ")).toBe("1,2,1 3,4,-1");
    await expect(score("width,height,kind\n1,2,ripe")).rejects.toThrow("no column “mass”");
    await expect(score("1,2,3,ripe\n4,5,6,green")).rejects.toThrow("has 4 columns");
    await expect(score("width,mass,fold\n1,2,0\n3,4,1")).rejects.toThrow("classes “ripe” and “green”");
  });
});
