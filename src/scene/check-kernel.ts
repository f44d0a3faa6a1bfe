import * as v from "valibot";
import type { Box } from "../core/geometry.ts";
import { createKernel, isTyped, type KernelSpec } from "../core/kernels/index.ts";
import { textOf, typedOut } from "../core/kernels/typed/read.ts";
import type { Verdict } from "../core/kernels/typed/types.ts";
import { reasonFor, triedFor } from "./proof-words.ts";
import { kernelSchema } from "./schema.ts";
import { completeKernel } from "./typed-kernel.ts";
import type { KernelInput } from "./types.ts";
import { coordinate, read, SceneError } from "./validation.ts";
import "../core/kernels/typed/install.ts";

/** Whether a function is a kernel, with the evidence. What does not apply is null. */
export interface KernelCheck {
  readonly verdict: "valid" | "invalid" | "unknown";
  /** For `valid`: numbered sentences, of which the last is about the whole formula. */
  readonly proof: string[] | null;
  /** For `invalid`: weights a with aᵀKa < 0 on these points. They are null for two points with K(x, z) ≠ K(z, x). */
  readonly witness: { readonly points: [x1: number, x2: number][]; readonly weights: number[] | null } | null;
  /** For `unknown`: what was tried. */
  readonly tried: string | null;
}

export function checkFrom(verdict: Verdict): KernelCheck {
  return {
    verdict: verdict.kind,
    proof:
      verdict.kind === "valid"
        ? verdict.proof.map((step, k) => `${k + 1}. ${textOf(step.part)} is valid. ${reasonFor(step, true)}`)
        : null,
    witness:
      verdict.kind === "invalid"
        ? {
            points: verdict.witness.points.map(([x1, x2]) => [x1, x2]),
            weights: verdict.witness.weights && [...verdict.witness.weights],
          }
        : null,
    tried: verdict.kind === "unknown" ? triedFor(verdict) : null,
  };
}

const side = v.optional(
  v.pipe(
    v.object({ min: coordinate, max: coordinate }),
    v.check(({ min, max }) => max - min >= 1e-100, "must have a max greater than its min"),
  ),
  { min: -1, max: 1 },
);
const windowSchema = v.strictObject({
  x: side,
  y: side,
  scale: v.optional(v.literal("none", 'must be "none"')),
});

interface Side {
  readonly min: number;
  readonly max: number;
}

/** Judges a kernel on [−1, 1]², or on a window in the kernel's coordinates. Throws a SceneError for a bad formula. */
export function checkKernel(
  kernel: KernelInput,
  window: { readonly x?: Side; readonly y?: Side } = {},
): KernelCheck {
  const spec = completeKernel(read(kernelSchema, kernel, "kernel") as KernelSpec);
  const { x, y } = read(windowSchema, window, "window");
  const box: Box = { xMin: x.min, xMax: x.max, yMin: y.min, yMax: y.max };
  const judge = createKernel(typedOut(spec), box);
  const fault = judge.typed?.fault();
  if (fault) throw new SceneError(`kernel: ${fault}`);
  const check = checkFrom(judge.verdict!);
  if (check.verdict !== "unknown" || isTyped(spec)) return check;
  const { flaw, definition } = createKernel(spec);
  const proof = [`1. The ${definition.title} kernel is valid, by a theorem beyond these rules.`];
  return flaw ? check : { ...check, verdict: "valid", proof, tried: null };
}
