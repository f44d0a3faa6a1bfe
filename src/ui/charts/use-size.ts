import { useLayoutEffect, useRef, useState, type RefObject } from "react";
import { textWidthIn, type TextWidth } from "./text-width.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
  /** The font size in pixels. Margins and gaps given in it grow with the labels on a projector. */
  readonly em: number;
  readonly textWidth: TextWidth;
}

/** The size of an element's box and of its type, once it has a box. */
export function useSize<Target extends Element>(): [RefObject<Target | null>, Size | null] {
  const ref = useRef<Target>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (newFont: boolean) => {
      const { width, height } = element.getBoundingClientRect();
      const { fontSize, fontFamily } = getComputedStyle(element);
      const em = parseFloat(fontSize);
      if (width === 0 || height === 0) return;
      setSize((old) =>
        !newFont && old?.width === width && old.height === height && old.em === em
          ? old
          : { width, height, em, textWidth: textWidthIn(fontFamily, em) },
      );
    };
    const onFont = () => measure(true);
    // The observer reports before the first paint too.
    const observer = new ResizeObserver(() => measure(false));
    observer.observe(element);
    document.fonts.addEventListener("loadingdone", onFont);
    measure(false);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", onFont);
    };
  }, []);
  return [ref, size];
}
