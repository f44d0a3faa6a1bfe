import { useLayoutEffect, useRef, useState, type RefObject } from "react";

export interface Size {
  readonly width: number;
  readonly height: number;
  /** The font size in pixels. Margins and gaps given in it grow with the labels on a projector. */
  readonly em: number;
}

/** The size of an element's box, once it has one. */
export function useSize<Target extends Element>(): [RefObject<Target | null>, Size | null] {
  const ref = useRef<Target>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => {
      const { width, height } = element.getBoundingClientRect();
      const em = parseFloat(getComputedStyle(element).fontSize);
      if (width > 0 && height > 0) {
        setSize((old) =>
          old?.width === width && old.height === height && old.em === em ? old : { width, height, em },
        );
      }
    };
    // The observer reports before the first paint too.
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
