import { createContext } from "react";

/** Brings the lens into view, on a page that shows the controls in its place. Null where another lens cannot be opened. */
export const RevealLens = createContext<(() => void) | null>(null);
