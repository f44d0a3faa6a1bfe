import { expect, test } from "vitest";
import { readMarkup } from "./markup.ts";

const plain = (text) => ({ kind: "plain", text });

test("Formulas, emphasis and colours are told from plain words, and can nest", () => {
  expect(readMarkup("A *b* **$c$** [positive:d e]!")).toEqual([
    plain("A "),
    { kind: "emphasis", spans: [plain("b")] },
    plain(" "),
    { kind: "strong", spans: [{ kind: "tex", text: "c" }] },
    plain(" "),
    { kind: "ink", ink: "positive", spans: [plain("d e")] },
    plain("!"),
  ]);
});

test("Stars and brackets in a formula are left to TeX", () => {
  expect(readMarkup("$R^*$ and $P^* [a:b]$").map(({ text }) => text)).toEqual(["R^*", " and ", "P^* [a:b]"]);
});

test("Punctuation stays with the formula before it", () => {
  expect(readMarkup("$x$, y")).toEqual([{ kind: "tex", text: "x\\text{,}" }, plain(" y")]);
});
