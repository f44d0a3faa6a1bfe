// Evaluates a tree at many places at once, one operation at a time.
import { decay } from "../kernels/fast/decay.ts";
import { compile, operations, raise } from "./evaluate.ts";
import { namesIn, type Tree } from "./tree.ts";

type Loop = (out: Float64Array, a: Float64Array, b: Float64Array, size: number) => void;

/** The common operations each have a loop of their own, which engines compile far better than a call for each value. */
const loops: Record<string, Loop> = {
  "+"(out, a, b, size) {
    for (let i = 0; i < size; i++) out[i] = a[i] + b[i];
  },
  "-"(out, a, b, size) {
    for (let i = 0; i < size; i++) out[i] = a[i] - b[i];
  },
  "*"(out, a, b, size) {
    for (let i = 0; i < size; i++) out[i] = a[i] * b[i];
  },
  "/"(out, a, b, size) {
    for (let i = 0; i < size; i++) out[i] = a[i] / b[i];
  },
  "^"(out, a, b, size) {
    for (let i = 0; i < size; i++) out[i] = raise(a[i], b[i]);
  },
  neg(out, a, _, size) {
    for (let i = 0; i < size; i++) out[i] = -a[i];
  },
  sqrt(out, a, _, size) {
    for (let i = 0; i < size; i++) out[i] = Math.sqrt(a[i]);
  },
  abs(out, a, _, size) {
    for (let i = 0; i < size; i++) out[i] = Math.abs(a[i]);
  },
  sin(out, a, _, size) {
    for (let i = 0; i < size; i++) out[i] = Math.sin(a[i]);
  },
  cos(out, a, _, size) {
    for (let i = 0; i < size; i++) out[i] = Math.cos(a[i]);
  },
  exp(out, a, _, size) {
    for (let i = 0; i < size; i++) out[i] = a[i] <= 0 ? decay(-a[i]) : Math.exp(a[i]);
  },
};

const loopOver =
  (operation: (a: number, b: number) => number): Loop =>
  (out, a, b, size) => {
    for (let i = 0; i < size; i++) out[i] = operation(a[i], b[i]);
  };

/** Values worked out together: few enough to stay in the processor's cache. */
export const blockSize = 256;

export interface Program {
  /** To be filled in: a block for each name that varies. */
  readonly inputs: readonly Float64Array[];
  /** Sets the other names, for blocks of up to this size. */
  fix(values: ArrayLike<number>, size: number): void;
  /** The result, which holds until the next run. */
  run(size: number): Float64Array;
}

/** Parts in which no name varies are worked out once for each `fix`. */
export function programOf(tree: Tree, varying: readonly string[], fixed: readonly string[] = []): Program {
  const inputs = varying.map(() => new Float64Array(blockSize));
  const constants: { out: Float64Array; value: ReturnType<typeof compile> }[] = [];
  const steps: { loop: Loop; out: Float64Array; a: Float64Array; b: Float64Array }[] = [];
  const isFixed = (node: Tree) =>
    fixed.length > 0 && [...namesIn(node)].every((name) => fixed.includes(name));

  function plan(node: Tree): Float64Array {
    if (typeof node === "string" && varying.includes(node)) return inputs[varying.indexOf(node)];
    const out = new Float64Array(blockSize);
    if (typeof node === "number") return out.fill(node);
    if (typeof node === "string" || isFixed(node)) constants.push({ out, value: compile(node, fixed) });
    else {
      const isSquare = node.op === "^" && node.args[1] === 2;
      const [a, b = a] = (isSquare ? node.args.slice(0, 1) : node.args).map(plan);
      steps.push({ loop: loops[isSquare ? "*" : node.op] ?? loopOver(operations[node.op]), out, a, b });
    }
    return out;
  }

  const result = plan(tree);
  return {
    inputs,
    fix(values, size) {
      for (const { out, value } of constants) out.fill(value(values), 0, size);
    },
    run(size) {
      for (const { loop, out, a, b } of steps) loop(out, a, b, size);
      return result;
    },
  };
}
