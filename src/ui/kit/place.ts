import { autoUpdate, computePosition, flip, offset, shift } from "@floating-ui/dom";

const padding = 8;

/** Keeps a box under its anchor, or else over it, and inside the screen. Returns the function that stops this. */
export function keepBeside(anchor: Element, box: HTMLElement, onPlaced: () => void): () => void {
  const place = async () => {
    const { x, y } = await computePosition(anchor, box, {
      strategy: "fixed",
      middleware: [
        offset(padding / 2),
        flip({ padding, crossAxis: false }),
        shift({ padding, crossAxis: true }),
      ],
    });
    Object.assign(box.style, { left: `${x}px`, top: `${y}px` });
    onPlaced();
  };
  return autoUpdate(anchor, box, () => void place());
}
