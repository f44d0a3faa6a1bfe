import { autoUpdate, computePosition, flip, offset, shift } from "@floating-ui/dom";

const padding = 8;

/**
 * Keeps a box inside the screen: under its anchor, or else over it, or with `sideways`, to one side if there is room.
 * Returns the function that stops this.
 */
export function keepBeside(
  anchor: Element,
  box: HTMLElement,
  onPlaced: () => void,
  sideways = false,
): () => void {
  const place = async () => {
    const { x, y } = await computePosition(anchor, box, {
      strategy: "fixed",
      placement: sideways ? "right-start" : "bottom",
      middleware: [
        offset(padding / 2),
        flip({ padding, crossAxis: false, fallbackAxisSideDirection: sideways ? "end" : "none" }),
        shift({ padding, crossAxis: true }),
      ],
    });
    Object.assign(box.style, { left: `${x}px`, top: `${y}px` });
    onPlaced();
  };
  return autoUpdate(anchor, box, () => void place());
}
