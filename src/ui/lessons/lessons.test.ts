import { describe, expect, test } from "vitest";
import { lessons } from "../../lessons/index.ts";
import { readMarkup } from "../../lessons/markup.ts";
import { typeset } from "../kit/typeset.ts";

const declared = Object.values(
  import.meta.glob(["../lenses/*/options.ts", "../plane/options.ts"], { eager: true }),
)
  .flatMap((module) => Object.entries(module).filter(([name]) => name.endsWith("Options")))
  .flatMap(([, options]) => Object.values(options));

const inks = [
  "positive",
  "negative",
  "approximation",
  "complexity",
  "confidence",
  "optimisation",
  "exact",
  "trial",
];

function blocksOf({ gist, text, theorem, question, challenge }) {
  const answers = question?.answers.flatMap((answer) => [answer.text, answer.reason]);
  const parts = [gist, text, theorem?.statement, theorem?.proof, question?.prompt, answers];
  return [...parts, challenge?.goal, challenge?.hint, challenge?.moral].flat().filter(Boolean);
}

const flatten = (spans) => spans.flatMap((span) => [span, ...flatten(span.spans ?? [])]);

describe.each(lessons)("$title", ({ steps }) => {
  test("Every option that it sets belongs to the plane or the step's lens, which accepts the value", () => {
    for (const { lens, options, question } of steps) {
      for (const [key, value] of [options, question?.reveal.options].flatMap((set) =>
        Object.entries(set ?? {}),
      )) {
        expect(["plane", lens]).toContain(key.split(".")[0]);
        expect(declared.find((option) => option.key === key)?.accepts(value), key).toBe(true);
      }
    }
  });

  test("Every formula typesets, and no markup is left in the words", () => {
    const blocks = steps.flatMap(blocksOf);
    const spans = blocks.flatMap((block) => (typeof block === "string" ? flatten(readMarkup(block)) : []));
    const ofKind = (wanted) => spans.filter(({ kind }) => kind === wanted);
    const displayed = blocks.flatMap(({ formula, explains }) =>
      formula ? [formula, ...explains.map(([symbol]) => symbol)] : [],
    );
    for (const formula of [...displayed, ...ofKind("tex").map(({ text }) => text)]) {
      expect(typeset(formula)).toContain("katex");
      // A backslash outside a raw string leaves a control character, or a command's bare name.
      expect(formula).not.toMatch(/\p{Cc}|(?<![\\a-z])(lambda|sigma|alpha|delta|psi|cdot|kmax)/u);
    }
    for (const { text } of ofKind("plain")) expect(text).not.toMatch(/[$*\\[\]]/);
    for (const { ink } of ofKind("ink")) expect(inks).toContain(ink);
  });
});
