import type { Box } from "../geometry.ts";
import * as all from "./all.ts";
import type { Flaw, KernelDefinition, KernelFunction, KernelRow } from "./definition.ts";

type SpecOf<Definition> =
  Definition extends KernelDefinition<infer Type, infer Name>
    ? Readonly<{ type: Type } & Record<Name, number>>
    : never;

export type KernelType = keyof typeof all;

/** A kernel as a scene names it, such as `{ type: "gaussian", sigma: 0.35 }`. */
export type KernelSpec = SpecOf<(typeof all)[KernelType]>;

export const kernels: Readonly<Record<KernelType, KernelDefinition>> = all;
export const kernelTypes = (Object.keys(all) as KernelType[]).sort();

export interface Kernel {
  readonly spec: KernelSpec;
  readonly definition: KernelDefinition;
  /** The parameters, by name. */
  readonly values: Readonly<Record<string, number>>;
  readonly at: KernelFunction;
  /** Null for a valid kernel. */
  readonly flaw: Flaw | null;
}

/** The kernel's own row loop, or else a plain one. */
export function rowOf({ definition, values, at }: Kernel): KernelRow {
  return (
    definition.row?.(values) ??
    ((a1, a2, weight, x1, x2, sums) => {
      for (let i = 0; i < sums.length; i++) sums[i] += weight * at(a1, a2, x1[i], x2[i]);
    })
  );
}

export function kernelValues({ type: _, ...values }: KernelSpec): Record<string, number> {
  return values;
}

export function createKernel(spec: KernelSpec): Kernel {
  const definition = kernels[spec.type];
  const values = kernelValues(spec);
  return { spec, definition, values, at: definition.create(values), flaw: definition.flaw?.(values) ?? null };
}

/** The kernel at its defaults, but for any values given. */
export function kernelSpec(type: KernelType, values: Record<string, number> = {}): KernelSpec {
  const filled = Object.entries(kernels[type].parameters).map(([name, { initial }]) => [
    name,
    values[name] ?? initial,
  ]);
  return { type, ...Object.fromEntries(filled) } as KernelSpec;
}

/** The largest |K| over a window. For a valid kernel it is the supremum of K(x, x), before any offset. */
export function kernelCeiling(kernel: Kernel, box: Box): number {
  const reach = Math.max(box.xMin ** 2, box.xMax ** 2) + Math.max(box.yMin ** 2, box.yMax ** 2);
  return kernel.definition.kMax(kernel.values, reach);
}
