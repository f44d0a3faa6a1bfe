import { useLayoutEffect, useRef } from "react";
import type { Place } from "../../../core/geometry.ts";
import { chordOf } from "../../../core/inspect/own-line.ts";
import { between } from "../../../core/inspect/space.ts";
import { classify } from "../../../core/sample.ts";
import { snap } from "../../../scene/point-edits.ts";
import { useActions, useOption } from "../../context.ts";
import { usePlane, type Pixel } from "../../plane/geometry.ts";
import { Handle, Knob } from "../common/Handle.tsx";
import type { LensProps } from "../lens.ts";
import { ownLineOptions, useOwnLine } from "./use-own-line.ts";
import "./own-line.css";

/** Past this many, crosses would hide the points. */
const mostCrossed = 200;

/** Keeps the solver's boundary off the plane until it is revealed. */
export function FitCover() {
  const [revealed] = useOption(ownLineOptions.revealed);
  const ref = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const panel = ref.current?.closest(".plane-panel");
    panel?.toggleAttribute("data-fit-hidden", !revealed);
    return () => panel?.removeAttribute("data-fit-hidden");
  }, [revealed]);
  return <g ref={ref} />;
}

/** The student's line on the plane: its margins, a cross on each of its mistakes, and three handles. */
export function OwnLineMarks({ frame }: LensProps) {
  const { setOption } = useActions();
  const { x, y, radius, placeAt, pixelOfKernel } = usePlane();
  const { line, scaled, ends } = useOwnLine(frame);
  const { box, sample } = frame.problem;

  const level = (value: number, className: string) => {
    const [from, to] = chordOf(line, value, box)?.map((end) => pixelOfKernel(...end)) ?? [];
    return (
      from && <line className={`curve ${className}`} x1={from.left} y1={from.top} x2={to.left} y2={to.top} />
    );
  };
  const wrong = frame.points.filter(
    ([, , label], i) => classify(line[0] * sample.x1[i] + line[1] * sample.x2[i] + line[2]) !== label,
  );
  // Four arms that leave the mark itself in view.
  const cross = ([px, py]: (typeof wrong)[number]) =>
    [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]
      .map(
        ([dx, dy]) =>
          `M${x(px) + 1.1 * radius * dx},${y(py) + 1.1 * radius * dy}l${radius * dx},${radius * dy}`,
      )
      .join("");

  function moveTo(...places: Place[]): void {
    setOption(ownLineOptions.typed, null);
    setOption(
      ownLineOptions.through,
      places.flatMap((place) => snap(frame.scene.axes, place)),
    );
  }
  const handle = (label: string, [atX, atY]: Place, sign: string, onMove: (to: Place) => void) => (
    <Handle label={label} at={{ left: x(atX), top: y(atY) }} onMove={(to: Pixel) => onMove(placeAt(to))}>
      <Knob>{sign}</Knob>
    </Handle>
  );
  const middle = ends && between(...ends, 0.5);
  return (
    <g className="own-line" data-testid="own-line">
      <g aria-hidden>
        {scaled && level(1, "thin dashed")}
        {scaled && level(-1, "thin dashed")}
        {level(0, "heavy")}
        {wrong.length <= mostCrossed && <path className="curve own-mistakes" d={wrong.map(cross).join("")} />}
      </g>
      {ends && middle && (
        <>
          {handle("One end of your line", ends[0], "", (to) => moveTo(to, ends[1]))}
          {handle("Your whole line", middle, "+", ([toX, toY]) =>
            moveTo(...ends.map(([endX, endY]): Place => [endX + toX - middle[0], endY + toY - middle[1]])),
          )}
          {handle("The other end of your line", ends[1], "", (to) => moveTo(ends[0], to))}
        </>
      )}
    </g>
  );
}
