import { CurveKey, type Key } from "../../../charts/CurveKey.tsx";
import { usePlane } from "../../plane/geometry.ts";

/** Names for the curves that a lens adds to the plane, which its legend lacks. */
export function PlaneKey({ keys }: { readonly keys: readonly Key[] }) {
  const { em } = usePlane();
  return (
    <g aria-hidden>
      <CurveKey keys={keys} x={3 * em} y={1.3 * em} em={em} />
    </g>
  );
}
