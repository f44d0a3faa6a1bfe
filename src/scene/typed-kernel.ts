// Validates a kernel that the user wrote.
import * as v from "valibot";
import { FormulaError } from "../core/formula/parse.ts";
import type { Tree } from "../core/formula/tree.ts";
import { isTyped, type KernelSpec } from "../core/kernels/index.ts";
import {
  letterRange,
  lettersIn,
  mostFeatures,
  parseFeature,
  parseKernel,
} from "../core/kernels/typed/names.ts";
import { numberIn, SceneError } from "./validation.ts";

const formula = v.string("must be text");
const values = v.optional(v.record(v.string(), numberIn({ range: letterRange })), {});

export const typedKernelSchemas = [
  v.strictObject({ type: v.literal("formula"), formula, values }),
  v.strictObject({
    type: v.literal("features"),
    features: v.pipe(
      v.array(formula),
      v.check(
        (list) => list.length > 0 && list.length <= mostFeatures,
        `must list 1 to ${mostFeatures} formulas`,
      ),
    ),
    values,
  }),
];

function treeOf(text: string, field: string, parse: (text: string) => Tree): Tree {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    throw new SceneError(`kernel.${field}, at character ${error.from + 1}: ${error.message}`);
  }
}

/** Reads a typed kernel's formulas, and keeps the values of the letters in them. */
export function completeKernel(spec: KernelSpec): KernelSpec {
  if (!isTyped(spec)) return spec;
  const trees =
    spec.type === "formula"
      ? [treeOf(spec.formula, "formula", parseKernel)]
      : spec.features.map((feature, k) => treeOf(feature, `features[${k}]`, parseFeature));
  const used = lettersIn(trees).map((letter) => {
    const hint = letter === "e" ? " For the exponential, write exp(…)." : "";
    if (!(letter in spec.values)) throw new SceneError(`kernel.values.${letter} is missing.${hint}`);
    return [letter, spec.values[letter]] as const;
  });
  return { ...spec, values: Object.fromEntries(used) };
}
