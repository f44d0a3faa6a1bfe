import { useLayoutEffect, useRef, useState, type ComponentProps, type RefObject } from "react";
import { createPortal } from "react-dom";

interface FloatingProps extends ComponentProps<"div"> {
  readonly anchor: RefObject<HTMLElement | null>;
  readonly onClose: () => void;
  /** Selects an ancestor of the anchor that the box should not cover. */
  readonly clearOf?: string;
}

/** Before Safari 17 and Firefox 125, a box escapes its containers only by being drawn outside them. */
const hasTopLayer = () => "showPopover" in HTMLElement.prototype;

/** No box is open before the first boundary, so the code that places one comes after it. */
export const loadPlacer = () => import("./place.ts");

/** Escape, a press elsewhere or the focus going elsewhere. Returns the function that stops listening. */
function onDismissal(box: HTMLElement, anchor: HTMLElement, close: () => void): () => void {
  const closeOutside = (event: Event) => {
    const pressed = event.target;
    if (!(pressed instanceof Element) || box.contains(pressed) || anchor.contains(pressed)) return;
    // A finger has no Escape key, and the plane is most of what it can tap instead: that tap must add no point.
    if (event instanceof PointerEvent && event.pointerType === "touch" && pressed.closest(".plane"))
      event.stopPropagation();
    close();
  };
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    if (box.contains(document.activeElement)) anchor.focus();
    close();
  };
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", closeOutside, options);
  addEventListener("focusin", closeOutside, options);
  addEventListener("keydown", closeOnEscape, options);
  return () => listening.abort();
}

/** A box beside its anchor. Escape or a press elsewhere closes it. */
export function Floating({ anchor, onClose, clearOf, className = "", ...rest }: FloatingProps) {
  const ref = useRef<HTMLDivElement>(null);
  // If the placer cannot be fetched, the box stands in the middle of the screen.
  const [place, setPlace] = useState<"unplaced" | "beside" | "centred">("unplaced");

  useLayoutEffect(() => {
    const [box, target] = [ref.current, anchor.current];
    if (!box || !target) return undefined;
    box.showPopover?.();
    // Outside its containers it is not next in the order of Tab.
    if (!hasTopLayer() && !box.matches("[role=tooltip]")) box.focus({ preventScroll: true });
    const whole = clearOf ? target.closest(clearOf) : null;
    const placing = loadPlacer().then(
      ({ keepBeside }) => keepBeside(whole ?? target, box, () => setPlace("beside"), whole !== null),
      () => setPlace("centred"),
    );
    return () => void placing.then((stop) => stop?.());
  }, [anchor, clearOf]);

  useLayoutEffect(() =>
    ref.current && anchor.current ? onDismissal(ref.current, anchor.current, onClose) : undefined,
  );

  const box = (
    <div
      ref={ref}
      popover="manual"
      tabIndex={hasTopLayer() ? undefined : -1}
      className={`floating ${place} ${className}`}
      {...rest}
    />
  );
  return hasTopLayer() ? box : createPortal(box, document.querySelector("dialog[open]") ?? document.body);
}
