import { useEffect, type RefObject } from "react";
import { useActions, useApp, useWorkbench } from "../context.ts";

/** Pan and zoom by pointer. Its code is fetched once there is a picture, which it must not hold up. */
export function useZoom(element: RefObject<HTMLElement | null>, isTaken: (event: Event) => boolean): void {
  const actions = useActions();
  const embedded = useApp((state) => state.embed !== null);
  const drawn = useWorkbench((state) => state.picture !== null);
  useEffect(() => {
    const plane = element.current;
    if (!plane || !drawn) return undefined;
    // If it cannot be fetched, the keys and the menu still zoom.
    const attached = import("./zoom.ts").then(
      ({ attachZoom }) => attachZoom(plane, actions, { embedded, isTaken }),
      () => null,
    );
    return () => void attached.then((detach) => detach?.());
  }, [element, actions, embedded, isTaken, drawn]);
}
