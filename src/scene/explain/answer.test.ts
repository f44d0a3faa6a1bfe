import { expect, test } from "vitest";
import { exercise } from "./fixtures/exercises.ts";
import { checkAnswer } from "./index.ts";

test.each([
  ["8.8", { w: "(1, −1)", b: "-1" }],
  ["8.8", { w: "w1 = 1,w2 = - 1", b: "b = −1.0" }],
  ["8.8", { w: "[1,-1]", b: -1 }],
  ["8.8", { alpha: "1/2, 1 / 2, 1, 0" }],
  ["8.8", { alpha: "0,5 0,5 1 0" }],
  ["8.8", { alpha: "α₁ = .5; α₂ = 5e-1; α₃ = 1; α₄ = 0" }],
  ["across", { w: "4/7 2/7", b: "-11/7" }],
  ["across", { w: "0.57, 0.29", b: "-1.57" }],
  ["across", { w: "0.571, 0.285", b: "-1.6" }],
  ["on a line", { alpha: "0, 2.5, 0, 7.333, 4.833" }],
  // Not the multipliers of least norm, and as good.
  ["a square", { alpha: "1/2, 0, 1/2, 0" }],
  ["a square", { alpha: "0.17, 0.33, 0.17, 0.33" }],
  ["9.3", { alpha: "0 2 2 0 1 3 0" }],
])("%s: %j is right", (name, answer) => {
  expect(checkAnswer(exercise(name), answer)).toMatchObject({ correct: true, condition: null });
});

test.each([
  ["8.8", { w: "2, -2", b: "-2" }, "scale", /here they have 2\./],
  ["8.8", { w: "-1, 1", b: "1" }, "scale", /wrong sign/],
  ["8.8", { w: "1, -1", b: "0" }, "margin", /point 1 has 0\./],
  ["8.8", { w: "1.2, -3.2", b: "-1" }, "objective", /yours?.* is 5.84, and the least is 1\./],
  ["across", { w: "1, 0", b: "-2" }, "objective", /is 3, and the least is 2.204/],
  ["across", { w: "0.5, 0.3", b: "-1.6" }, "objective", /not the minimum/],
  ["across", { w: "4/7, 2/7", b: "-3" }, "objective", /look at b/],
  ["8.8", { alpha: "-1/2, -1/2, 1, 0" }, "bounds", /α₁ must not be negative/],
  ["across", { alpha: "0 1 1 0 0 2" }, "bounds", /α₆ must not exceed C = 1/],
  ["8.8", { alpha: "1, 1, 1, 0" }, "balance", /yours is −1/],
  [
    "8.8",
    { alpha: "1/2, 0, 1/2, 0" },
    "kkt",
    /α₂ is 0, so point 2 needs y·f\(x\) ≥ 1. Your α give −1, with b = −1 from point 1/,
  ],
  ["a square", { alpha: "1/2, 0, 0, 1/2" }, "kkt", /point 2/],
  // The kernel's values are so large that these digits leave every margin in doubt.
  ["on a line", { alpha: "0, 2.4, 0, 7.3, 4.9" }, "kkt", /needs/],
])("%s: %j fails on %s", (name, answer, condition, message) => {
  const verdict = checkAnswer(exercise(name), answer);
  expect(verdict).toMatchObject({ correct: false, condition });
  expect(verdict.message).toMatch(message);
});

test("the lecture's α carry their labels' signs", () => {
  const check = (alpha) => checkAnswer(exercise("8.8"), { alpha }, { convention: "lecture" });
  expect(check("-1/2, -1/2, 1, 0").correct).toBe(true);
  expect(check("1/2, 1/2, 1, 0")).toMatchObject({ condition: "bounds", point: 0 });
});

test.each([
  ["8.8", { w: "1", b: "-1" }, "w needs 2 numbers, and has 1."],
  ["8.8", { w: "1, -1", b: "" }, "b needs 1 number, and has 0."],
  ["8.8", { w: "1, one", b: "1" }, "In w, “one” is not a number"],
  ["8.8", { alpha: "1/0, 1, 1, 1" }, "In α, “1/0” is not a number"],
  ["XOR", { w: "1, 1", b: "0" }, "Give α instead"],
])("%s: %j cannot be read", (name, answer, message) => {
  expect(() => checkAnswer(exercise(name), answer)).toThrow(message);
});
