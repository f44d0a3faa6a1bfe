import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newerInScript, newerInStyles } from "./newer-features.ts";
import { oldestInWords } from "./oldest-browsers.ts";

test("the README names the browsers that the build targets", () => {
  expect(readFileSync("README.md", "utf8")).toContain(`${oldestInWords} or later`);
});

test("styles that the oldest browsers lack are told from those that they have", () => {
  expect(
    newerInStyles(
      "@starting-style{a:popover-open{color:light-dark(red,blue);field-sizing:content;&>b{grid-template-rows:subgrid}}}",
    ),
  ).toEqual([
    "&",
    ":popover-open",
    "@starting-style",
    "field-sizing",
    "grid-template-rows: subgrid",
    "light-dark()",
  ]);
  expect(
    newerInStyles("@container (width<9em){a:has(b){height:2lh;color:color-mix(in srgb,red,blue)}}"),
  ).toEqual([]);
});

test("calls that the oldest browsers lack are told from those that they have", () => {
  expect(
    newerInScript(
      "a.showPopover();Object.groupBy(x);s.union(t);requestIdleCallback(f);new Float16Array(2);AbortSignal.any([])",
    ),
  ).toEqual([
    "AbortSignal.any",
    "Float16Array",
    "Object.groupBy",
    "requestIdleCallback",
    "showPopover",
    "union",
  ]);
  expect(newerInScript("a.showPopover?.();x.toSorted();structuredClone(x);new OffscreenCanvas(1,1)")).toEqual(
    [],
  );
});
