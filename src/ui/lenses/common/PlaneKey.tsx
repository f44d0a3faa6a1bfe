import { CurveKey, type Key } from "../../charts/CurveKey.tsx";
import { usePlane } from "../../plane/geometry.ts";

/** Names for the curves that a lens adds to the plane, which its legend lacks. */
export function PlaneKey({ keys }: { readonly keys: readonly Key[] }) {
  const { keyCorner } = usePlane();
  return (
    <g aria-hidden>
      <CurveKey keys={keys} x={keyCorner.left} y={keyCorner.top} />
    </g>
  );
}
