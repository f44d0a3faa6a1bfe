import { useLayoutEffect, useRef } from "react";
import { cssColour } from "../../charts/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { everyPointSupports, liesInsideMargin } from "../../core/readouts.ts";
import { rowsOf } from "../../scene/resolve.ts";
import { useStore, type Frame } from "../../state/store.ts";
import { useTheme } from "../../state/theme.ts";
import { usePlane } from "./geometry.ts";

/** Up to this many points, each ring is an element of its own. */
export const mostWithSvgRings = 1000;
/** Past this many, rings would be one dark smear, and only their count is given. */
const mostRings = 4000;

export function ringedIn({ problem, solution }: Frame): readonly number[] {
  const hidden =
    everyPointSupports(problem) ||
    solution.status === "not-separable" ||
    solution.supportVectors.length > mostRings;
  return hidden ? [] : solution.supportVectors;
}

export function Rings({ frame }: { readonly frame: Frame }) {
  const { x, y, radius } = usePlane();
  // A dragged point is a moment ahead of the frame, and takes its ring along.
  const moving = useStore(({ dragged, scene }) => (dragged === null ? null : rowsOf(scene)[dragged]));
  const dragged = useStore((state) => state.dragged);
  const placeOf = (index: number): Point =>
    moving && frame.rowOfIndex[index] === dragged ? moving : frame.points[index];
  return (
    <g className="solved">
      {ringedIn(frame).map((index) => (
        <circle
          key={index}
          data-testid="support-vector"
          className={liesInsideMargin(frame.problem, frame.solution, index) ? "ring inside" : "ring"}
          cx={x(placeOf(index)[0])}
          cy={y(placeOf(index)[1])}
          r={1.9 * radius}
        />
      ))}
    </g>
  );
}

export function CrowdRings({ frame }: { readonly frame: Frame }) {
  const { x, y, width, height, radius } = usePlane();
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const density = devicePixelRatio;
  useLayoutEffect(() => {
    const context = ref.current?.getContext("2d");
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const side = 2 * Math.ceil(density * (1.9 * radius + 1));
    const stamps = [0.5, 0.9].map((lineWidth) => {
      const stamp = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const pen = stamp.getContext("2d");
      if (!pen) return stamp;
      Object.assign(pen, {
        lineWidth: density * lineWidth,
        strokeStyle: String(cssColour("--ink")),
        globalAlpha: 0.7,
      });
      pen.arc(side / 2, side / 2, density * 1.9 * radius, 0, 2 * Math.PI);
      pen.stroke();
      return stamp;
    });
    for (const index of ringedIn(frame)) {
      const [px, py] = frame.points[index];
      const stamp = stamps[Number(liesInsideMargin(frame.problem, frame.solution, index))];
      context.drawImage(
        stamp,
        Math.round(density * x(px) - side / 2),
        Math.round(density * y(py) - side / 2),
      );
    }
  }, [frame, x, y, radius, density, theme]);
  return (
    <canvas
      ref={ref}
      className="solved"
      width={Math.round(density * width)}
      height={Math.round(density * height)}
    />
  );
}
