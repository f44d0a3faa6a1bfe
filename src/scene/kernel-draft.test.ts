import { expect, test } from "vitest";
import { readDraft } from "./kernel-draft.ts";

test("a letter keeps its value, and a new one starts where its role suits", () => {
  const { values } = readDraft("formula", "a (1 + x·z)^d + gaussian(s) + b e^(x·z)", { a: 7, unused: 1 });
  expect(values).toEqual({ a: 7, d: 2, s: 0.5, b: 1, e: Math.E });
});

test.each([
  ["x1, max(x1, x2)", ["x1", "max(x1, x2)"]],
  ["ψ(x) = (x1^2, <x,x>)", ["x1^2", "<x,x>"]],
  ["[x1, x2]", ["x1", "x2"]],
  ["(x1 + 1), (x2 + 1)", ["(x1 + 1)", "(x2 + 1)"]],
  ["(x1 + 1)(x2 + 1)", ["(x1 + 1)(x2 + 1)"]],
])("%s lists its features", (text, features) => {
  expect(readDraft("features", text, {}).features).toEqual(features);
});

test("a mistake in a list is placed in the whole text", () => {
  expect(readDraft("features", "(x1, x2 + z1)", {})).toMatchObject({ from: 10, to: 12 });
  expect(readDraft("features", "x1,", {}).message).toBe("A feature is missing here.");
  expect(readDraft("features", "x1,".repeat(40), {}).message).toContain("at most 32 features");
});
