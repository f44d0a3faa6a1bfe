import { definitionTex, texOf, treesOf } from "../../../core/kernels/typed/read.ts";
import type { TypedSpec } from "../../../core/kernels/typed/types.ts";
import { Formula } from "../../kit/Formula.tsx";
import { liftSymbols } from "./symbols.ts";

/** A typed feature map, and the kernel that it induces. */
export function MapCaption({ spec }: { readonly spec: TypedSpec }) {
  return (
    <>
      <Formula
        explains={[liftSymbols.psi, ["x_1, x_2", "The two coordinates of x, as the kernel sees them."]]}
      >
        {definitionTex(spec)}
      </Formula>
      <Formula
        explains={[["K(x, z)", "The kernel that your map induces: the inner product of ψ(x) and ψ(z)."]]}
      >
        {`K(x, z) = ${texOf(treesOf(spec).tree)}`}
      </Formula>
    </>
  );
}
