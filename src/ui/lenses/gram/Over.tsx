import { formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import { mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import { snap } from "../../../scene/point-edits.ts";
import { subscript } from "../../charts/number-text.ts";
import { Dot, Line } from "../../charts/shapes.tsx";
import { useActions, useWorkbench } from "../../context.ts";
import { usePlane } from "../../plane/geometry.ts";
import { PlaneLabel } from "../../plane/PlaneLabel.tsx";
import { Handle } from "../common/Handle.tsx";
import { heatClass } from "../common/heat.ts";
import { numberOf, PointNumber } from "../common/PointNumber.tsx";
import type { LensProps } from "../lens.ts";
import { useChosenEigenvalue, useFocus, usePainting } from "./focus.ts";

/** Lets the test point be moved whichever tool is in hand. */
function ProbeHandle({ frame, probe }: LensProps & { readonly probe: Place }) {
  const { setView } = useActions();
  const { x, y, placeAt } = usePlane();
  return (
    <Handle
      label={`Test point at ${formatNumber(probe[0])}, ${formatNumber(probe[1])}`}
      at={{ left: x(probe[0]), top: y(probe[1]) }}
      onMove={(pixel) => setView({ probe: snap(frame.scene.axes, placeAt(pixel)) })}
    >
      <circle fill="transparent" r={22} />
    </Handle>
  );
}

function WeightsKey({ frame }: LensProps) {
  const { em, keyCorner } = usePlane();
  const chosen = useChosenEigenvalue(frame);
  if (!chosen) return null;
  return (
    <g
      className={chosen.outdated ? "lens-late" : undefined}
      transform={`translate(${keyCorner.left},${keyCorner.top + 0.35 * em})`}
    >
      <text
        className={`halo ${chosen.value < 0 ? "gram-negative" : ""}`}
        fontWeight={650}
        data-testid="gram-form"
      >
        aᵀKa = {formatNumber(chosen.value)}
      </text>
      <text className="halo" y={1.3 * em}>
        <tspan className={heatClass(1)}>● aᵢ &gt; 0</tspan>
        <tspan className={heatClass(-1)} dx="0.8em">
          ◌ aᵢ &lt; 0
        </tspan>
      </text>
    </g>
  );
}

export function Over({ frame }: LensProps) {
  const { x, y, em, radius } = usePlane();
  const probe = useWorkbench((state) => state.view.probe);
  const { bump, weights } = usePainting(frame);
  const { point, cell } = useFocus(frame);
  const pair = probe ? null : cell;
  const { points } = frame;
  const numbered =
    points.length <= mostPrinted
      ? points.map((_, index) => index)
      : [...new Set(pair ?? (point === null ? [] : [point]))];

  return (
    <>
      <g aria-hidden>
        {pair && (
          <g className="ink-similar" data-testid="gram-pair">
            <Line className="curve" points={pair.map((index) => points[index])} />
            {pair.map((index, end) => (
              <Dot key={end} className="curve heavy" at={points[index]} r={Math.max(10, 2.9 * radius) / em} />
            ))}
          </g>
        )}
        {weights && <WeightsKey frame={frame} />}
        {bump !== null && (
          // The point's own number stands above it, on the right.
          <PlaneLabel
            className="ink-similar"
            at={[x(points[bump][0]), y(points[bump][1])]}
            sides={["S", "W", "SW", "SE", "E", "NW"]}
            points={points}
          >
            K(x{subscript(numberOf(frame, bump))}, ·)
          </PlaneLabel>
        )}
        {numbered.map((index) => (
          <PointNumber key={index} frame={frame} index={index} />
        ))}
      </g>
      {probe && <ProbeHandle frame={frame} probe={probe} />}
    </>
  );
}
