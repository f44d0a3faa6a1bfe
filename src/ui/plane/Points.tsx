import { memo, useLayoutEffect, useRef } from "react";
import { cssColour } from "../../charts/colour.ts";
import { markPath, PointMark } from "../../charts/marks.tsx";
import type { Label, Point } from "../../core/geometry.ts";
import { resolveScene, type Resolved } from "../../scene/resolve.ts";
import { useStore } from "../../state/store.ts";
import { useTheme } from "../../state/theme.ts";
import { usePlane, type PlaneGeometry } from "./geometry.ts";

/** Past this many, points go on a canvas, which a drag does not have to redraw. */
const mostInSvg = 400;

export const isCrowded = ({ rows, scene }: Resolved) =>
  rows.length + (scene.data.test?.length ?? 0) > mostInSvg;

/** The points as SVG: all of them, or in a crowd only the one being dragged. */
export function Points() {
  const { x, y, radius } = usePlane();
  const resolved = resolveScene(useStore((state) => state.scene));
  const dragged = useStore((state) => state.dragged);
  const { rows, indexOfRow, scene } = resolved;
  const mark = ([px, py, label]: Point, key: number, hollow: boolean) => (
    <PointMark
      key={key}
      x={x(px)}
      y={y(py)}
      label={label}
      radius={hollow ? 0.85 * radius : radius}
      hollow={hollow}
    />
  );
  if (isCrowded(resolved))
    return dragged !== null && rows[dragged] && mark(rows[dragged], dragged, indexOfRow[dragged] < 0);
  return (
    <>
      <g>{scene.data.test?.map((point, i) => mark(point, i, true))}</g>
      <g>{rows.map((point, row) => mark(point, row, indexOfRow[row] < 0))}</g>
    </>
  );
}

/** One mark, drawn once and stamped many times. */
function sprite(label: Label, hollow: boolean, radius: number): HTMLCanvasElement {
  const side = 2 * Math.ceil(1.25 * radius + 2);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const colours = [cssColour(label === 1 ? "--positive" : "--negative"), cssColour("--paper")].map(String);
  [context.fillStyle, context.strokeStyle] = hollow ? colours.toReversed() : colours;
  context.lineWidth = radius / (hollow ? 3 : 5);
  const path = new Path2D(markPath(label, side / 2, side / 2, radius));
  context.fill(path);
  context.stroke(path);
  return canvas;
}

function paint(
  canvas: HTMLCanvasElement,
  { x, y, width, height, radius }: PlaneGeometry,
  { rows, indexOfRow, scene }: Resolved,
  skipped: number | null,
): void {
  const density = Math.max(2, devicePixelRatio);
  [canvas.width, canvas.height] = [Math.round(density * width), Math.round(density * height)];
  const context = canvas.getContext("2d");
  const sprites = [false, true].flatMap((hollow) =>
    ([1, -1] as const).map((label) => sprite(label, hollow, density * radius)),
  );
  const stamp = (point: Point, hollow: boolean) => {
    const image = sprites[(hollow ? 2 : 0) + (point[2] === 1 ? 0 : 1)];
    context?.drawImage(
      image,
      Math.round(density * x(point[0]) - image.width / 2),
      Math.round(density * y(point[1]) - image.width / 2),
    );
  };
  scene.data.test?.forEach((point) => stamp(point, true));
  rows.forEach((point, row) => row !== skipped && stamp(point, indexOfRow[row] < 0));
}

export const Crowd = memo(function Crowd() {
  const plane = usePlane();
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const dragged = useStore((state) => state.dragged);
  // While one point is dragged the others stand still.
  const data = useStore((state) => (state.dragged === null ? state.scene.data : null));
  const holdout = useStore((state) => state.scene.holdout);
  useLayoutEffect(() => {
    if (ref.current) paint(ref.current, plane, resolveScene(useStore.getState().scene), dragged);
  }, [plane, theme, dragged, data, holdout]);
  return <canvas ref={ref} />;
});
