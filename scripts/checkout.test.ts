import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("a checkout as Git makes it on Windows has LF in the source, and samples as they were saved", () => {
  const cwd = mkdtempSync(join(tmpdir(), "kernelscope-checkout-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const files = {
    "src/a.ts": "a\nb\n",
    "src/fixtures/dos.csv": "a\r\nb\r\n",
    "src/fixtures/unix.csv": "a\nb\n",
  };
  mkdirSync(join(cwd, "src/fixtures"), { recursive: true });
  cpSync(".gitattributes", join(cwd, ".gitattributes"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  for (const command of ["init -q", "add .", "checkout-index --all --prefix=out/"])
    execFileSync("git", ["-c", "core.autocrlf=true", ...command.split(" ")], { cwd, stdio: "ignore" });
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(cwd, "out", name), "utf8")).toBe(text);
});

test("the Pages workflow uses no action from before the move to Node 24", () => {
  const first = { checkout: 5, "setup-node": 5, "upload-pages-artifact": 5, "deploy-pages": 5 };
  const uses = [...readFileSync(".github/workflows/pages.yml", "utf8").matchAll(/actions\/(\S+)@v(\d+)/g)];
  expect(uses.length).toBeGreaterThan(0);
  for (const [, action, major] of uses) expect(Number(major), action).toBeGreaterThanOrEqual(first[action]);
});

test("a browser that is missing and cannot be installed fails under CI, and only there", () => {
  const present = { CHROME_PATH: process.execPath, FIREFOX_PATH: process.execPath };
  const run = (CI) =>
    spawnSync(process.execPath, ["scripts/browser.js"], {
      env: { ...present, PATH: "", CI },
      encoding: "utf8",
    });
  expect(run("true")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("WebKit is missing, and the tests need it"),
  });
  expect(run("")).toMatchObject({ status: 0, stderr: expect.stringContaining("its test will be skipped") });
});
