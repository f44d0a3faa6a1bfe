// A typed kernel as it was written: its trees, its letters, and its spellings.
import { call, isCall, namesIn, rewrite, sumOf, type Tree } from "../../formula/tree.ts";
import { writeNumpy, writeTex, writeText, type Spelling } from "../../formula/write.ts";
import type { Parameter } from "../../parameter.ts";
import { isTyped, kernels, kernelValues, type KernelSpec } from "../index.ts";
import { lower } from "./lower.ts";
import { letterRange, lettersIn, parseFeature, parseKernel } from "./names.ts";
import type { Letters, TypedSpec } from "./types.ts";

/** ⟨ψ(x), ψ(z)⟩. */
export const inducedBy = (features: readonly Tree[]): Tree =>
  sumOf(
    features.map((feature) =>
      call(
        "*",
        feature,
        rewrite(feature, (node) => (typeof node === "string" ? node.replaceAll("x", "z") : node)),
      ),
    ),
  );

/** K(x, z), and the features if it was given by them. */
export function treesOf(spec: TypedSpec): { tree: Tree; features: Tree[] | null } {
  if (spec.type === "formula") return { tree: parseKernel(spec.formula), features: null };
  const features = spec.features.map(parseFeature);
  return { tree: inducedBy(features), features };
}

/** A built-in kernel as a formula; a typed one as it is. */
export function typedOut(spec: KernelSpec): TypedSpec {
  if (isTyped(spec)) return spec;
  const values = Object.entries(kernelValues(spec)).map(([name, value]) => [name[0], value] as const);
  return { type: "formula", formula: kernels[spec.type].typedOut, values: Object.fromEntries(values) };
}

type Role = "width" | "degree" | "weight";

/** What a letter does in the formula, which decides its slider. */
function roleOf(letter: string, tree: Tree): Role {
  let role: Role = "weight";
  rewrite(tree, (node) => {
    const [a, b] = typeof node === "object" ? node.args : [];
    const divides = isCall(node, "/") && namesIn(b).has(letter) && !/[xz]/.test([...namesIn(b)].join());
    if (divides || (isCall(node, "gaussian", "laplacian") && namesIn(a).has(letter))) role = "width";
    // A base that may be negative has whole powers only.
    if (isCall(node, "^") && b === letter && (a === "x·z" || isCall(a, "+", "-"))) role = "degree";
    return node;
  });
  return role;
}

const sliders: Record<Role, Pick<Parameter, "title" | "initial" | "slider" | "logarithmic" | "integer">> = {
  width: { title: "Width", initial: 0.5, slider: [0.02, 5], logarithmic: true },
  degree: { title: "Degree", initial: 2, slider: [1, 10], integer: true },
  weight: { title: "Parameter", initial: 1, slider: [-3, 3] },
};

const greek =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega";

/** A slider for each letter. A value that its role rules out gets the plain one. */
export function parametersOf(tree: Tree, values: Letters = {}): Record<string, Parameter> {
  return Object.fromEntries(
    lettersIn([tree]).map((letter) => {
      const usual = sliders[roleOf(letter, tree)];
      const value = values[letter] ?? usual.initial;
      const suits = usual.integer ? Number.isInteger(value) : value > 0;
      const parameter: Parameter = {
        symbol: letter,
        meaning: "A parameter of your kernel.",
        range: letterRange,
        ...(suits ? usual : sliders.weight),
        ...(letter === "e" && { initial: Math.E }),
      };
      return [letter, parameter];
    }),
  );
}

const texName: Spelling = (name) => {
  const symbol = greek.split(" ")[name.charCodeAt(0) - "α".charCodeAt(0)];
  // LaTeX has no \omicron.
  if (symbol === "omicron") return "o";
  if (symbol || name === "pi") return `{\\${symbol ?? name}}`;
  if (name.includes("·")) return { product: `{${name.replace("·", " \\cdot ")}}` };
  return name.startsWith("‖") ? `{\\|${name.slice(1, -1)}\\|}` : name.replace(/\d/, "_$&");
};

const textName: Spelling = (name) => (name.includes("·") ? { product: name } : name.replaceAll("‖", "||"));

export const texOf = (tree: Tree): string => writeTex(tree, texName);
export const textOf = (tree: Tree): string => writeText(tree, textName);

/** In the arrays x1, x2, z1 and z2, with the letters' values filled in. */
export const numpyOf = (tree: Tree, values: Letters): string => writeNumpy(lower(tree, values), String);

/** For reading: numbers that were worked out have four digits. */
export const rounded = (tree: Tree): Tree =>
  rewrite(tree, (node) => (typeof node === "number" ? Number(node.toPrecision(4)) : node));

/** A short feature stays on one line. */
const unbroken = (feature: Tree) => (textOf(feature).length <= 24 ? `{${texOf(feature)}}` : texOf(feature));

/** ψ(x) = (…), free to break after each comma. */
export const listTex = (features: readonly Tree[]): string =>
  `\\psi(x) = (${features.map(unbroken).join(",\\ \\allowbreak ")})`;

/** K(x, z) = …, or ψ(x) = (…). */
export function definitionTex(spec: TypedSpec): string {
  const { tree, features } = treesOf(spec);
  return features ? listTex(features) : `K(x, z) = ${texOf(tree)}`;
}

/** A feature in a few characters, for a figure: x₁²x₂. */
export const labelOf = (feature: Tree): string =>
  textOf(rounded(feature))
    .replace(/x([12])/g, (_, k: string) => `x${"₁₂"[Number(k) - 1]}`)
    .replace(/\^(\d)(?![\d.^])/g, (_, digit: string) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])
    .replace(/ \* (?!\d)/g, "")
    .replaceAll(" * ", " × ")
    .replaceAll("sqrt", "√")
    .replaceAll("||", "‖")
    .replaceAll("-", "−");
