import { useLayoutEffect, useRef, type ComponentProps, type RefObject } from "react";

interface FloatingProps extends ComponentProps<"div"> {
  readonly anchor: RefObject<HTMLElement | null>;
  readonly onClose: () => void;
}

const gap = 8;

/** A box in the top layer, beside its anchor and inside the screen. Escape or a press elsewhere closes it. */
export function Floating({ anchor, onClose, className = "", ...rest }: FloatingProps) {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [box, target] = [ref.current, anchor.current];
    if (!box || !target) return undefined;
    if (!box.matches(":popover-open")) box.showPopover();
    const place = () => {
      const { left, right, top, bottom } = target.getBoundingClientRect();
      const { offsetWidth: width, offsetHeight: height } = box;
      const fitsBelow = bottom + height + gap <= innerHeight;
      box.style.left = `${Math.max(gap, Math.min(innerWidth - width - gap, (left + right - width) / 2))}px`;
      box.style.top = `${fitsBelow ? bottom + gap / 2 : Math.max(gap, top - height - gap / 2)}px`;
    };
    const closeOutside = (event: Event) => {
      const pressed = event.target;
      if (!(pressed instanceof Element) || box.contains(pressed) || target.contains(pressed)) return;
      // A finger has no Escape key, and the plane is most of what it can tap instead: that tap must add no point.
      if (event instanceof PointerEvent && event.pointerType === "touch" && pressed.closest(".plane"))
        event.stopPropagation();
      onClose();
    };
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      if (box.contains(document.activeElement)) target.focus();
      onClose();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("scroll", place, options);
    addEventListener("pointerdown", closeOutside, options);
    addEventListener("focusin", closeOutside, options);
    addEventListener("keydown", closeOnEscape, options);
    place();
    return () => listening.abort();
  });

  return <div ref={ref} popover="manual" className={`floating ${className}`} {...rest} />;
}
