import { useLayoutEffect, useMemo, useRef } from "react";
import { cssColour } from "../../charts/colour.ts";
import { liesInsideMargin } from "../../core/readouts.ts";
import type { Frame } from "../../state/store.ts";
import { useTheme } from "../../state/theme.ts";
import { usePlane } from "./geometry.ts";
import { ringedIn, ringSize } from "./Rings.tsx";

/** A ring's top left corner on the canvas. */
interface Stamp {
  readonly left: number;
  readonly top: number;
  readonly image: HTMLCanvasElement;
}

/** Past so many changed rings, painting them all is quicker than patching. */
const mostPatches = 60;

function ringImage(radius: number, lineWidth: number): HTMLCanvasElement {
  const side = 2 * Math.ceil(radius + 2);
  const image = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = image.getContext("2d");
  if (!pen) return image;
  Object.assign(pen, { lineWidth, strokeStyle: String(cssColour("--ink")), globalAlpha: 0.7 });
  pen.arc(side / 2, side / 2, radius, 0, 2 * Math.PI);
  pen.stroke();
  return image;
}

function missingFrom(others: Map<number, Stamp>, stamps: Map<number, Stamp>): Stamp[] {
  const missing: Stamp[] = [];
  stamps.forEach((stamp, index) => {
    const other = others.get(index);
    if (other?.left !== stamp.left || other.top !== stamp.top || other.image !== stamp.image)
      missing.push(stamp);
  });
  return missing;
}

/** A drag changes a handful of rings among thousands, so only the patches around those are painted again. */
function repaint(
  context: CanvasRenderingContext2D,
  before: Map<number, Stamp>,
  now: Map<number, Stamp>,
): void {
  const changed = [...missingFrom(now, before), ...missingFrom(before, now)];
  const stamps = [...now.values()];
  const side = changed.at(0)?.image.width ?? 0;
  const paint = (x: number, y: number, width: number, height: number) => {
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    for (const { left, top, image } of stamps) {
      if (left < x + width && top < y + height && left > x - side && top > y - side)
        context.drawImage(image, left, top);
    }
    context.restore();
  };
  if (changed.length > mostPatches) paint(0, 0, context.canvas.width, context.canvas.height);
  else for (const { left, top } of changed) paint(left, top, side, side);
}

export function CrowdRings({ frame }: { readonly frame: Frame }) {
  const { x, y, width, height, radius } = usePlane();
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const density = devicePixelRatio;
  // Resizing a canvas wipes it, so a new size starts from nothing too.
  const sheet = useMemo(
    () => ({
      theme,
      width,
      height,
      images: [0.5, 0.9].map((line) => ringImage(density * ringSize * radius, density * line)),
    }),
    [theme, width, height, radius, density],
  );
  const painted = useRef<{ sheet: typeof sheet; stamps: Map<number, Stamp> }>(null);

  useLayoutEffect(() => {
    const context = ref.current?.getContext("2d");
    if (!context) return;
    const half = sheet.images[0].width / 2;
    const stamps = new Map<number, Stamp>();
    for (const index of ringedIn(frame)) {
      const point = frame.points[index];
      const image = sheet.images[Number(liesInsideMargin(frame.problem, frame.solution, index))];
      stamps.set(index, {
        left: Math.round(density * x(point[0]) - half),
        top: Math.round(density * y(point[1]) - half),
        image,
      });
    }
    const before = painted.current?.sheet === sheet ? painted.current.stamps : null;
    if (!before) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    repaint(context, before ?? new Map(), stamps);
    painted.current = { sheet, stamps };
  }, [frame, x, y, density, sheet]);

  return (
    <canvas
      ref={ref}
      className="solved"
      width={Math.round(density * width)}
      height={Math.round(density * height)}
    />
  );
}
