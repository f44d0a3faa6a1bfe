/** A small square image at a position on a canvas, in whole pixels. */
export interface Stamp {
  readonly left: number;
  readonly top: number;
  readonly image: HTMLCanvasElement;
}

/** In drawing order. A point keeps its slot from one painting to the next, and leaves it empty when it is not drawn. */
export type Stamps = readonly (Stamp | undefined)[];

/** Past so many changes, painting everything is quicker than patching. */
const mostPatches = 60;

/** An image that reaches so far from its centre, where the pen starts. */
export function stampImage(reach: number, draw: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const side = 2 * Math.ceil(reach + 2);
  const image = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = image.getContext("2d");
  pen?.translate(side / 2, side / 2);
  if (pen) draw(pen);
  return image;
}

function changesBetween(before: Stamps, now: Stamps): Stamp[] {
  const changed: Stamp[] = [];
  for (let slot = 0; slot < Math.max(before.length, now.length) && changed.length <= mostPatches; slot++) {
    const [old, fresh] = [before[slot], now[slot]];
    if (old?.left === fresh?.left && old?.top === fresh?.top && old?.image === fresh?.image) continue;
    if (old) changed.push(old);
    if (fresh) changed.push(fresh);
  }
  return changed;
}

/**
 * Paints stamps of one size. An edit changes a handful among thousands, so only the patches around those are painted
 * again; with nothing `before`, everything is.
 */
export function paintStamps(
  context: CanvasRenderingContext2D,
  side: number,
  before: Stamps | null,
  now: Stamps,
): void {
  const paint = (x: number, y: number, width: number, height: number) => {
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    for (const stamp of now) {
      if (
        stamp &&
        stamp.left < x + width &&
        stamp.top < y + height &&
        stamp.left > x - side &&
        stamp.top > y - side
      ) {
        context.drawImage(stamp.image, stamp.left, stamp.top);
      }
    }
    context.restore();
  };
  const changed = before && changesBetween(before, now);
  if (!changed || changed.length > mostPatches) paint(0, 0, context.canvas.width, context.canvas.height);
  else for (const { left, top } of changed) paint(left, top, side, side);
}
