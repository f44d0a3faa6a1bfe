import { useInsertionEffect, useSyncExternalStore } from "react";
import { layoutOf, type Use } from "../../app/layout.ts";

/** The box that the app is given. Its size does not depend on what the app puts in it. */
const room = () => document.getElementById("root")!;

function watchRoom(onResize: () => void): () => void {
  const observer = new ResizeObserver(onResize);
  observer.observe(room());
  return () => observer.disconnect();
}

/** Tells the style sheets the layout's name, and whether the type is to be large. */
export function useLayout(use: Use): void {
  const layout = useSyncExternalStore(watchRoom, () => layoutOf(room().getBoundingClientRect(), use));
  // This kind of effect runs before any in which a figure measures itself.
  useInsertionEffect(() => {
    document.documentElement.dataset.layout = layout;
    document.documentElement.toggleAttribute("data-presenting", use === "presenting");
  }, [layout, use]);
}
