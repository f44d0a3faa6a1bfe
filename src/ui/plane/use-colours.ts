import { useMemo } from "react";
import { cssColour } from "../charts/colour.ts";
import { useTheme } from "../context.ts";

/** The colours for values above and below 0, read once for each theme. */
export function useSignColours(above: string, below: string) {
  const theme = useTheme();
  return useMemo(() => theme && ([cssColour(above), cssColour(below)] as const), [above, below, theme]);
}
