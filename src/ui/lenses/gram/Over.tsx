import type { KeyboardEvent, PointerEvent } from "react";
import { formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import { mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import { snap } from "../../../scene/point-edits.ts";
import { subscript } from "../../charts/number-text.ts";
import { pathThrough } from "../../charts/paths.ts";
import { useActions, useWorkbench } from "../../context.ts";
import { pixelOf, usePlane, type Pixel } from "../../plane/geometry.ts";
import { PlaneLabel } from "../../plane/PlaneLabel.tsx";
import { heatClass } from "../common/heat.ts";
import { numberOf, PointNumber } from "../common/PointNumber.tsx";
import type { LensProps } from "../lens.ts";
import { useChosenEigenvalue, useFocus, usePainting } from "./focus.ts";

/** Lets the test point be moved whichever tool is in hand. */
function ProbeHandle({ frame, probe }: LensProps & { readonly probe: Place }) {
  const { setView } = useActions();
  const { x, y, width, placeAt } = usePlane();
  const [left, top] = [x(probe[0]), y(probe[1])];
  const moveTo = (pixel: Pixel) => setView({ probe: snap(frame.scene.axes, placeAt(pixel)) });
  function moveByKey(event: KeyboardEvent): void {
    const move = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] }[event.key];
    if (!move) return;
    event.preventDefault();
    event.stopPropagation();
    moveTo({ left: left + (move[0] * width) / 50, top: top + (move[1] * width) / 50 });
  }
  return (
    <circle
      className="handle"
      fill="transparent"
      cx={left}
      cy={top}
      r={22}
      role="button"
      tabIndex={0}
      aria-label={`Test point at ${formatNumber(probe[0])}, ${formatNumber(probe[1])}. Arrow keys move it.`}
      onKeyDown={moveByKey}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={(event: PointerEvent) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && moveTo(pixelOf(event))
      }
    />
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
  const { x, y, radius } = usePlane();
  const probe = useWorkbench((state) => state.view.probe);
  const { bump, weights } = usePainting(frame);
  const { point, cell } = useFocus(frame);
  const pair = probe ? null : cell;
  const { points } = frame;
  const numbered =
    points.length <= mostPrinted
      ? points.map((_, index) => index)
      : [...new Set(pair ?? (point === null ? [] : [point]))];
  const at = (index: number): Place => [x(points[index][0]), y(points[index][1])];
  return (
    <>
      <g aria-hidden>
        {pair && (
          <g className="ink-similar" data-testid="gram-pair">
            <path className="curve" d={pathThrough(pair.map(at))} />
            {pair.map((index, end) => (
              <circle
                key={end}
                className="curve heavy"
                cx={at(index)[0]}
                cy={at(index)[1]}
                r={Math.max(10, 2.9 * radius)}
              />
            ))}
          </g>
        )}
        {weights && <WeightsKey frame={frame} />}
        {bump !== null && (
          // The point's own number stands above it, on the right.
          <PlaneLabel
            className="ink-similar"
            fontWeight={650}
            at={at(bump)}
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
