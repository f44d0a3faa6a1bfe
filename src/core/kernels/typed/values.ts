// The values of a lowered formula, one at a time, along a row or as a matrix.
import { formatNumber } from "../../format.ts";
import { blockSize, programOf } from "../../formula/blocks.ts";
import { compile } from "../../formula/evaluate.ts";
import type { Tree } from "../../formula/tree.ts";
import type { Place } from "../../geometry.ts";
import type { FeatureMap, KernelFunction, KernelRow } from "../definition.ts";
import { coordinates } from "./lower.ts";

/** The same limit as for the built-in kernels. */
const largest = 1e100;

const place = ([a, b]: Place) => `(${formatNumber(a, 6)}, ${formatNumber(b, 6)})`;

/** K has no usable value at two points. */
export class KernelValueError extends Error {
  constructor(what: string, x: Place, z: Place) {
    super(`K(x, z) ${what} x = ${place(x)} and z = ${place(z)}.`);
  }
}

function refuse(value: number, x: Place, z: Place): never {
  throw new KernelValueError(Number.isFinite(value) ? "exceeds 1e100 at" : "is not finite at", x, z);
}

/** Throws a KernelValueError for a value that no solver could use. */
export function kernelFunction(tree: Tree): KernelFunction {
  const evaluate = compile(tree, coordinates);
  const at = new Float64Array(4);
  return (x1, x2, z1, z2) => {
    at[0] = x1;
    at[1] = x2;
    at[2] = z1;
    at[3] = z2;
    const value = evaluate(at);
    return Math.abs(value) <= largest ? value : refuse(value, [x1, x2], [z1, z2]);
  };
}

/** A formula in x1 and x2 alone. */
export function placeFunction(tree: Tree): (x1: number, x2: number) => number {
  const evaluate = compile(tree, coordinates);
  const at = new Float64Array(2);
  return (x1, x2) => {
    at[0] = x1;
    at[1] = x2;
    return evaluate(at);
  };
}

export function kernelRow(tree: Tree): KernelRow {
  const program = programOf(tree, ["z1", "z2"], ["x1", "x2"]);
  const [first, second] = program.inputs;
  return (x1, x2, weight, z1, z2, sums) => {
    program.fix([x1, x2], sums.length);
    for (let from = 0; from < sums.length; from += blockSize) {
      const size = Math.min(blockSize, sums.length - from);
      for (let i = 0; i < size; i++) {
        first[i] = z1[from + i];
        second[i] = z2[from + i];
      }
      const values = program.run(size);
      for (let i = 0; i < size; i++) {
        if (!(Math.abs(values[i]) <= largest)) refuse(values[i], [x1, x2], [first[i], second[i]]);
        sums[from + i] += weight * values[i];
      }
    }
  };
}

/** Entry (i, j) is K(pᵢ, pⱼ). A matrix that is taken to be symmetric is made from half as many values. */
export type GramOn = (points: readonly Place[], isSymmetric?: boolean) => number[][];

export function kernelGram(tree: Tree): GramOn {
  const program = programOf(tree, coordinates);
  const [x1, x2, z1, z2] = program.inputs;
  const [rows, columns] = [new Int32Array(blockSize), new Int32Array(blockSize)];
  return (points, isSymmetric = false) => {
    const matrix = points.map(() => points.map(() => NaN));
    let size = 0;
    function flush(): void {
      const values = program.run(size);
      for (let k = 0; k < size; k++) {
        if (!(Math.abs(values[k]) <= largest)) refuse(values[k], points[rows[k]], points[columns[k]]);
        matrix[rows[k]][columns[k]] = values[k];
        if (isSymmetric) matrix[columns[k]][rows[k]] = values[k];
      }
      size = 0;
    }
    for (let i = 0; i < points.length; i++) {
      for (let j = 0; j < (isSymmetric ? i + 1 : points.length); j++) {
        rows[size] = i;
        columns[size] = j;
        x1[size] = points[i][0];
        x2[size] = points[i][1];
        z1[size] = points[j][0];
        z2[size] = points[j][1];
        if (++size === blockSize) flush();
      }
    }
    flush();
    return matrix;
  };
}

/** Holds f as its weights on these features. */
export function featureMap(features: readonly Tree[], cost: number): FeatureMap {
  const shapes = features.map(placeFunction);
  const read = (k: number, x1: number, x2: number) => {
    const value = shapes[k](x1, x2);
    return value * value <= largest ? value : refuse(value * value, [x1, x2], [x1, x2]);
  };
  return {
    size: shapes.length,
    cost,
    error: 0,
    add(w, x1, x2, weight) {
      for (let k = 0; k < shapes.length; k++) w[k] += weight * read(k, x1, x2);
    },
    value(w, x1, x2) {
      let sum = 0;
      for (let k = 0; k < shapes.length; k++) sum += w[k] * read(k, x1, x2);
      return sum;
    },
  };
}
