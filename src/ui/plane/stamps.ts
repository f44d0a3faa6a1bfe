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
/** More than so many at a time would hold up the page. */
const mostAtOnce = 6000;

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

function repaintPatch(context: CanvasRenderingContext2D, stamps: Stamps, { left, top, image }: Stamp): void {
  const side = image.width;
  context.save();
  context.beginPath();
  context.rect(left, top, side, side);
  context.clip();
  context.clearRect(left, top, side, side);
  for (const stamp of stamps) {
    if (stamp && Math.abs(stamp.left - left) < side && Math.abs(stamp.top - top) < side)
      context.drawImage(stamp.image, stamp.left, stamp.top);
  }
  context.restore();
}

/**
 * Brings a canvas that shows `before` towards `wanted`, and returns the part of `wanted` that it then shows. The stamps
 * are of one size. An edit changes a handful among thousands, so only the patches around those are painted again.
 */
export function paintStamps(context: CanvasRenderingContext2D, before: Stamps, wanted: Stamps): Stamps {
  const kept = wanted.slice(0, before.length);
  const changed = changesBetween(before, kept);
  let slot = changed.length > mostPatches ? 0 : kept.length;
  if (slot === 0) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  else for (const stamp of changed) repaintPatch(context, kept, stamp);
  for (let added = 0; slot < wanted.length && added < mostAtOnce; slot++) {
    const stamp = wanted[slot];
    if (!stamp) continue;
    context.drawImage(stamp.image, stamp.left, stamp.top);
    added++;
  }
  return wanted.slice(0, slot);
}
