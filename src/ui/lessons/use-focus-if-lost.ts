import { useEffect, type RefObject } from "react";

/** The link that opened a page has gone with the last page, and the keyboard's focus with it. This page takes it. */
export function useFocusIfLost(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    // A page that was merely loaded, perhaps in a frame of another, leaves the focus alone.
    if (document.activeElement === document.body && navigator.userActivation?.hasBeenActive)
      element.current?.focus({ preventScroll: true });
  }, [element]);
}
