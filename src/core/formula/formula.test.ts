import fc from "fast-check";
import katex from "katex";
import { describe, expect, test } from "vitest";
import { anyFormula } from "../kernels/typed/fixtures/formulas.ts";
import { coordinates, lower } from "../kernels/typed/lower.ts";
import { parseFeature, parseKernel } from "../kernels/typed/names.ts";
import { numpyOf, texOf, textOf } from "../kernels/typed/read.ts";
import { compile } from "./evaluate.ts";
import { rangeOf } from "./interval.ts";
import { FormulaError, parseFormula } from "./parse.ts";

const [x1, x2, z1, z2, a] = [0.3, -0.7, 0.9, 0.2, 1.5];
const valueOf = (text) => compile(lower(parseKernel(text), { a, σ: 2, e: 3 }), coordinates)([x1, x2, z1, z2]);
const [dot, dist] = [x1 * z1 + x2 * z2, Math.hypot(x1 - z1, x2 - z2)];

function mistakeIn(text, parse = parseKernel) {
  try {
    parse(text);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return { marked: text.slice(error.from, error.to), message: error.message };
  }
  return null;
}

describe("a formula means what people mean by it", () => {
  test.each([
    ["-x1^2", -(x1 ** 2)],
    ["2^-1", 0.5],
    ["2^3^2", 512],
    ["-2^2 + 2*-3", -10],
    ["8/4/2 - 1 - 1", -1],
    ["1/2*a", 0.75],
    ["x·z^2", dot ** 2],
    ["1/x·z", 1 / dot],
    ["2x1 + ax2", 2 * x1 + a * x2],
    ["x1^a z1^a", (x1 * z1) ** a],
    ["x1^2z1^2", (x1 * z1) ** 2],
    ["x1x2 z1(z2 + 1)", x1 * x2 * z1 * (z2 + 1)],
    ["x.z + x·x' + dot(z, x) + <x,z> + ⟨x, x′⟩ + x^T z + xᵀz + x ⋅ z", 8 * dot],
    ["x1' + x'2 + x_1 + z₂", z1 + z2 + x1 + z2],
    ["||x-z|| + ‖x − x'‖ + dist(z,x) + |x-z|", 4 * dist],
    ["||x||^2 + z·z", x1 ** 2 + x2 ** 2 + z1 ** 2 + z2 ** 2],
    ["|x2||x1 - z1|", Math.abs(x2 * (x1 - z1))],
    ["1e-3 + 2E2 + .5 + 2e", 206.501],
    ["x1**2 − x2² + z1⁻¹ + x1^{2}", 2 * x1 ** 2 - x2 ** 2 + 1 / z1],
    ["2·x1 × π ÷ pi", 2 * x1],
    ["K(x, z) = exp(-||x-z||²/(2σ²))", Math.exp(-(dist ** 2) / 8)],
    ["gaussian(σ) + laplacian(1/a)", Math.exp(-(dist ** 2) / 8) + Math.exp(-dist * a)],
    ["ln(a) + log(a) + √(a) + Exp[1]", 2 * Math.log(a) + Math.sqrt(a) + Math.E],
    ["min(x1, x2, z1) + max(x1,\nz1) + sin(x1)^2 + cos(x1)^2 + tanh(0)", x2 + z1 + 1],
  ])("%s", (text, expected) => expect(valueOf(text)).toBeCloseTo(expected, 12));
});

test.each([
  ["1/2a", "/2a", "Do you mean /(2 a) or /2 * a?"],
  ["e^2a", "e^2a", "Where does the exponent end?"],
  ["(1 + x·z", "(", "never closed"],
  ["1 + x·z)", ")", "does not belong"],
  ["1 +", "", "stops short"],
  [" ", "", "empty"],
  ["x·y", "x", "The points are x and z"],
  ["x*z", "x", "Write x·z"],
  ["x3", "x3", "x1, x2, z1, z2"],
  ["sigma", "sigma", "one letter"],
  ["asin(x1)", "asin", "is not known"],
  ["constructor(x1)", "constructor", "is not known"],
  ["sin x1", "sin", "Put brackets after sin"],
  ["0,5", ",", "Decimals take a point"],
  ["2 3", "3", "before this number"],
  ["1e999", "1e999", "too large"],
  ["min(x1)", "min(x1)", "two values"],
  ["gaussian(x1)", "gaussian(x1)", "cannot depend on x or z"],
  ["x1\u001b", "\u001b", "invisible"],
  [`${"(".repeat(400)}1`, "(", "nested more than 40 deep"],
  ["1+".repeat(500) + "1", "1", "at most 1,000 characters"],
])("the mistake in %j is marked and named", (text, marked, message) => {
  expect(mistakeIn(text)).toEqual({ marked, message: expect.stringContaining(message) });
});

test("a feature may not mention z", () => {
  expect(mistakeIn("x1 + x·z", parseFeature).marked).toBe("x·z");
  expect(mistakeIn("a x1^2 + ||x||", parseFeature)).toBeNull();
});

test("the grammar takes any vocabulary", () => {
  const read = (text) => /^(risk|n)\b/.exec(text)?.map((name) => ({ name, length: name.length }))[0] ?? null;
  expect(compile(parseFormula("2 risk + 1/sqrt(n)", { read }), ["risk", "n"])([0.1, 4])).toBeCloseTo(0.7);
});

test("mangled text gives a tree that typesets, or a mistake inside the text", () => {
  const noise = fc.oneof(
    fc.constantFrom(...String.raw`()[]{}|^*/-+.,'\$%#_²·‖ e1xzσ`.split("")),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(60), fc.nat(3), noise), { maxLength: 3 });
  fc.assert(
    fc.property(anyFormula, edits, (formula, changes) => {
      const text = changes.reduce((t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut), formula);
      const mistake = mistakeIn(text);
      const shown = mistake?.message ?? katex.renderToString(texOf(parseKernel(text)), { strict: "error" });
      expect(shown).not.toMatch(mistake ? /\p{C}/u : /katex-error/);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test("the longest and deepest formulas typeset", () => {
  for (const text of [
    "1" + "/2".repeat(499),
    "2" + "^2".repeat(38),
    `${"sqrt(".repeat(38)}1${")".repeat(38)}`,
    "1e21^2^-1e-9",
  ])
    expect(katex.renderToString(texOf(parseKernel(text)))).toContain("katex");
});

test("written out and read again, a formula has the same value", () => {
  fc.assert(
    fc.property(anyFormula, (text) => {
      const [before, after] = [valueOf(text), valueOf(textOf(parseKernel(text)))];
      expect(Object.is(before, after) || Math.abs(after - before) <= 1e-12 * Math.abs(before)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("NumPy gets floats, and brackets where Python needs them", () => {
  expect(numpyOf(parseKernel("(-2)^x1 - (x2 - z1)/(a z2) + min(x1, 9^9^9)"), { a: -3 })).toBe(
    "(-2.0)**x1 - (x2 - z1) / ((-3.0) * z2) + np.minimum(x1, np.inf)",
  );
});

test("an interval holds every finite value in its box", () => {
  const side = fc.tuple(fc.integer({ min: -300, max: 300 }), fc.nat(400), fc.nat(10));
  fc.assert(
    fc.property(anyFormula, fc.tuple(side, side, side, side), (text, sides) => {
      const tree = lower(parseKernel(text), {});
      const ranges = sides.map(([from, width], k) => [coordinates[k], [from / 100, (from + width) / 100]]);
      const value = compile(
        tree,
        coordinates,
      )(sides.map(([from, width, step]) => (from + (width * step) / 10) / 100));
      const [low, high] = rangeOf(tree, Object.fromEntries(ranges), 4 * Number.EPSILON);
      expect(!Number.isFinite(value) || (low <= value && value <= high)).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
