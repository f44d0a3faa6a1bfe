import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { kernels } from "../core/kernels/index.ts";
import { crossValidate, fit, pickToLearn } from "../index.ts";
import { faultPath } from "../io/fixtures/read.ts";
import { workbook } from "../io/fixtures/workbook.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";

const folder = mkdtempSync(join(tmpdir(), "kernelscope-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function command(...args) {
  const printed = { out: "", err: "" };
  const code = await run(args, {
    out: (text) => (printed.out += text),
    err: (text) => (printed.err += text),
  });
  return { code, ...printed };
}
const json = async (...args) => JSON.parse((await command("fit", ...args, "--json")).out);
const sceneOf = async (...args) => JSON.parse((await command("fit", ...args, "--export", "scene")).out);

const moons = { data: { population: "moons", n: 20 }, solver: { steps: 500 } };
const scene = file("scene.json", JSON.stringify(moons));
const table = file("table.csv", "age,pay,buys\n1,0,no\n3,0,yes\n5,1,yes\nNA,1,no\n");

test("one column of numbers and a label are points on a line", async () => {
  const points = [
    [1, 0, -1],
    [3, 0, 1],
    [5, 0, 1],
  ];
  const line = file("line.txt", "(1, −1), (3, +1), (5, +1)");
  expect(await sceneOf(line)).toMatchObject({ data: { points }, axes: { dimensions: 1 } });
  expect((await json(table, "--y", "none")).points).toEqual(points);
});

test("--pick-to-learn adds the library's certificate, with the conditions that are not met", async () => {
  const listed = { data: { points: fit(moons).points }, solver: { method: "exact" } };
  const { bound, picked, model } = pickToLearn(listed, { warm: 0 });
  const printed = (await json(file("listed.json", JSON.stringify(listed)), "--pick-to-learn", "--warm", "0"))
    .pickToLearn;
  expect(printed).toMatchObject({ bound, picked, warm: [], model: { alpha: model.alpha } });
  expect(printed.risk).toMatchObject({ supportVectorBound: null, independence: "assumed" });
  const { out } = await command("fit", table, "--pick-to-learn");
  expect(out).toMatch(/its own classifier.*Risk bound +\d.*Window set beforehand: stretched/s);
  expect((await command("fit", scene, "--warm", "0")).err).toContain("only with --pick-to-learn");
});

test("a scene gives the library's model", async () => {
  const { alpha, objective, supportVectors } = fit(moons);
  const printed = await json(scene);
  expect(printed).toMatchObject({ status: "ok", n: 20, skipped: 0, alpha, objective, supportVectors });
  expect(printed.risk.kMax).toBe(1);
  expect(printed).not.toHaveProperty("testError");
});

test("--cv adds the library's error, and holds --C fixed in every fold", async () => {
  const fixed = { ...moons, problem: { form: "soft", C: 0.5 } };
  const { error, mistakes } = crossValidate(fixed, { folds: "loo" });
  expect((await json(scene, "--cv", "loo", "--C", "0.5")).cvError).toBe(error);
  const { out } = await command("fit", scene, "--cv", "loo", "--C", "0.5");
  expect(out).toContain("loss, C = 0.5,");
  expect(out).toContain(`(${mistakes} of 20 wrong, leaving one out)`);
  expect((await json(scene, "--cv", "4")).cvError).toBe(crossValidate(moons, { folds: 4 }).error);
  expect(await json(scene)).not.toHaveProperty("cvError");
  expect((await command("fit", scene, "--cv", "21")).err).toContain("from 2 to 20");
});

test("class weights come from a flag or the scene, and outlive another penalty", async () => {
  const weighted = await sceneOf(scene, "--class-weights", "4,1");
  expect(weighted.problem.classWeights).toEqual([4, 1]);
  const saved = file("weighted.json", JSON.stringify(weighted));
  expect((await sceneOf(saved, "--lambda", "0.1")).problem).toEqual({
    form: "soft",
    lambda: 0.1,
    classWeights: [4, 1],
  });
  expect((await command("fit", saved)).out).toMatch(
    /class weights 4 and 1[^]*stated for a fit without class weights/,
  );
  expect((await command("fit", scene, "--class-weights", "4")).err).toContain("two weights such as 4,1");
});

test("a bound is not promised for tuned settings", async () => {
  const tuned = file("tuned.json", JSON.stringify({ ...moons, tuned: true }));
  expect((await command("fit", tuned)).out).toContain("tuned on this sample, so nothing is promised");
  expect((await command("fit", scene)).out).not.toContain("tuned");
});

test("inseparable points get no numbers of a fit", async () => {
  const xor = file("xor.json", JSON.stringify({ data: { population: "xor" } }));
  const flags = ["fit", xor, "--hard", "--kernel", "linear", "--offset", "none"];
  const { out } = await command(...flags);
  expect(out).toContain("not-separable");
  expect(out).not.toMatch(/Norm|Support vectors|Warning/);
  expect((await command(...flags, "--export", "csv")).out.split("\n")[1]).toMatch(/1,,,,,train$/);
});

test("a table is fitted in its own units, and scored on a test set", async () => {
  const held = file("held.csv", "buys,pay,age\nyes,0,4\nyes,0,1.5\nno,0,0\nno,0,1\n");
  const flags = "--kernel linear --offset free --C 100 --scale none".split(" ");
  // The margin lies between ages 1 and 3, so f = age − 2.
  expect(await json(table, ...flags, "--test", held)).toMatchObject({
    n: 3,
    positives: 2,
    skipped: 1,
    offset: expect.closeTo(-2, 4),
    testError: 0.25,
  });
});

test("the guess and the skipped rows are reported, on standard error under --json", async () => {
  const report = /x = “age” \(guessed\).*\+1 = “yes”.*line 5: “age” has no value/s;
  expect((await command("fit", table)).out).toMatch(report);
  expect((await command("fit", table, "--json")).err).toMatch(report);
});

test("columns are chosen by name or position, and a class may be negative", async () => {
  const signs = file("signs.csv", "a,b,c\n1,2,-1\n3,5,1\n");
  expect((await json(signs, "--x", "B", "--y", "1", "--positive", "-1")).points).toEqual([
    [2, 1, 1],
    [5, 3, -1],
  ]);
});

test("γ and C are converted, and a free offset brings the exact solver", async () => {
  expect(await sceneOf(scene, "--gamma", "2", "--C", "5", "--offset", "free")).toMatchObject({
    kernel: { sigma: 0.5 },
    problem: { lambda: 0.01 },
    solver: { method: "exact" },
  });
});

test("every parameter of every kernel is a flag", async () => {
  for (const { type, parameters } of Object.values(kernels)) {
    for (const name of Object.keys(parameters))
      expect((await sceneOf(scene, "--kernel", type, `--${name}`, "2")).kernel).toMatchObject({
        type,
        [name]: 2,
      });
  }
});

test.each([
  [["fit"], "takes one file"],
  [["plot"], 'no command "plot"'],
  [["--port", "http"], "--port must be a whole number"],
  [["fit", join(folder, "absent.csv")], "no such file"],
  [["fit", folder], "folder"],
  [["fit", file("bad.json", '{"data":{"points":[[0,0,2]]}}')], "data.points[0][2]"],
  [["fit", table, "--sigmaa", "1"], "no option --sigmaa"],
  [["fit", table, "--sigma"], "needs a value"],
  [["fit", table, "--sigma", "0"], "--sigma must be"],
  [["fit", table, "--kernel", "cubic"], "must be one of"],
  [["fit", table, "--degree", "2"], "does not apply to the gaussian kernel"],
  [["fit", table, "--C", "1", "--lambda", "1"], "not both"],
  [["fit", table, "--offset", "free", "--solver", "sgd"], "free offset"],
  [["fit", table, "--x", "height"], "no column “height”"],
  [["fit", scene, "--x", "1"], "applies to tables"],
  [["fit", faultPath("train.csv"), "--test", faultPath("test-without-label.csv")], "no column “label”"],
  [["fit", faultPath("train-from-1.svm"), "--header", "no"], "does not apply to LIBSVM"],
  [["fit", table, "--test-sheet", "2"], "only with --test"],
])("%j fails with one line", async (args, cause) => {
  const { code, out, err } = await command(...args);
  expect({ code, out }).toEqual({ code: 1, out: "" });
  expect(err).toMatch(/^kernelscope: .+\n$/);
  expect(err).toContain(cause);
});

test("a layout in doubt is refused with the flag that settles it, for the test set too", async () => {
  const across = file("across.txt", "1 2 5 7\n4 6 1 2\n1 1 -1 -1\n");
  expect((await command("fit", across)).err).toMatch(
    /may run across.* --layout rows, columns or side-by-side/,
  );
  const flags = [across, "--layout", "columns", "--test", across];
  expect((await command("fit", ...flags)).err).toContain("--test-layout");
  expect(await json(...flags, "--test-layout", "columns")).toMatchObject({
    n: 4,
    positives: 2,
    testError: 0,
  });
});

test("LIBSVM files that count from 0 and from 1 are matched, with a word", async () => {
  const { out, err } = await command(
    "fit",
    faultPath("train-from-1.svm"),
    "--test",
    faultPath("test-from-0.svm"),
    "--hard",
    "--json",
  );
  expect(JSON.parse(out).testError).toBe(0);
  expect(err).toContain("numbers its features from 0 and the data from 1");
});

test("a workbook as its own test set needs a sheet", async () => {
  const header = ["a", "b", "class"];
  const book = file(
    "book.xlsx",
    workbook({ train: [header, [0, 0, "p"], [4, 4, "q"]], test: [header, [0, 1, "q"]] }),
  );
  expect((await command("fit", book, "--test", book)).err).toMatch(
    /“train” holds the fitted.*“test”.*--test-sheet/,
  );
  expect((await json(book, "--test", book, "--test-sheet", "test")).testError).toBe(1);
});

test("a column that could as well be the label is named", async () => {
  expect((await command("fit", faultPath("label-loses-to-words.csv"))).out).toContain("could also be “Port”");
});

test("control codes in a file never reach the terminal", async () => {
  const name = "a\x1b]0;title\x9b2J\r";
  const hostile = [
    file("codes.csv", `"${name}",y,class\n1,2,"${name}"\n3,4,b\n"${name}",5,b\n`),
    file(
      "codes.json",
      JSON.stringify({ data: { points: [[0, 0, 1]], classes: [name, "b"] }, axes: { x: { label: name } } }),
    ),
  ];
  for (const path of hostile) {
    for (const flags of [
      [],
      ["--json"],
      ...["csv", "scene", "python"].map((format) => ["--export", format]),
    ]) {
      const { code, out, err } = await command("fit", path, "--steps", "10", ...flags);
      expect(code).toBe(0);
      expect(out + err).not.toMatch(/[^\P{Cc}\n]/u);
    }
  }
  expect((await sceneOf(hostile[1])).data.classes[0]).toBe(name);
});

test("it has help and a version", async () => {
  expect((await command("fit", "--help")).out).toContain("--positive CLASS");
  expect((await command("--version")).out).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("the site is served on loopback, and a port in use is named", async () => {
  file("index.html", "<title>Site</title>");
  const { address, server } = await serve(0, folder);
  try {
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(address)).text()).toBe("<title>Site</title>");
    expect((await fetch(`${address}absent`)).status).toBe(404);
    await expect(serve(server.address().port, folder)).rejects.toThrow("is in use");
  } finally {
    server.close();
  }
});

test("--textbook gives the book's answer, which --explain works out", async () => {
  const path = file("book.csv", "x,y,label\n0,0,-1\n2,2,-1\n2,0,1\n3,0,1\n");
  const book = [path, "--textbook", "--kernel", "linear"];
  expect((await command("fit", ...book, "--hard", "--explain")).out).toContain("f = x₁ − x₂ − 1");
  expect((await json(...book, "--hard", "--explain")).explanation).toMatchObject({ w: [1, -1], offset: -1 });
  expect(await sceneOf(...book)).toMatchObject({
    problem: { C: 1 },
    offset: "free",
    axes: { scale: "none" },
  });
  expect((await sceneOf(...book, "--C", "5")).problem).toEqual({ form: "soft", C: 5 });
  expect((await sceneOf(path, "--C", "5")).problem).toEqual({ form: "soft", lambda: 0.05 });
  expect(await command("fit", path, "--loss", "logistic", "--explain")).toMatchObject({
    code: 1,
    err: expect.stringContaining("logistic loss"),
  });
});

test("--formula and --features fit a typed kernel, and report its verdict", async () => {
  const path = file(
    "typed.json",
    JSON.stringify({ data: { points: fit({ data: { population: "moons", n: 20 } }).points } }),
  );
  const typed = await json(path, "--formula", "exp(-||x-z||^2/(2s^2))", "--values", "s=0.35");
  expect(typed.kernelCheck.verdict).toBe("valid");
  expect(typed.objective).toBeCloseTo((await json(path)).objective, 10);
  const scene = await sceneOf(path, "--features", "a x1, max(x1, x2)", "--values", "a=2");
  expect(scene.kernel).toEqual({ type: "features", features: ["a x1", "max(x1, x2)"], values: { a: 2 } });
  expect((await sceneOf(file("map.json", JSON.stringify(scene)), "--values", "a=-1")).kernel.values).toEqual({
    a: -1,
  });

  const invalid = await command("fit", path, "--formula", "-(x.z)", "--offset", "free");
  expect([invalid.code, invalid.out]).toEqual([
    0,
    expect.stringMatching(/invalid-kernel.*Verdict +invalid: aᵀKa < 0 on \(/s),
  ]);
  expect((await command("fit", path, "--formula", "cos(x1 - z1)")).out).toMatch(
    /optimum \(assumed\).*assumed to be valid/s,
  );

  for (const [message, ...flags] of [
    ["--formula, at character 5: This “(” is never closed.", "--formula", "1 + (x.z"],
    ["--values a=1", "--formula", "a x.z"],
    ["not a letter of the kernel", "--formula", "x.z", "--values", "b=1"],
    ["must be like a=3", "--formula", "a x.z", "--values", "a"],
    ["--sigma does not apply", "--formula", "x.z", "--sigma", "1"],
    ["not both", "--formula", "x.z", "--kernel", "linear"],
    ["--values does not apply", "--values", "a=1"],
    ["not finite at x = (0, 0) and z = (0, 0)", "--formula", "1/dist(x,z)"],
  ])
    expect((await command("fit", path, ...flags)).err).toContain(message);
});
