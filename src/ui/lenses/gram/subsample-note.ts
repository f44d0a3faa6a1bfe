import { formatCount } from "../../../core/format.ts";

export const subsampleNote = (shown: number, n: number) =>
  shown < n ? `Shown: a random ${shown} of the ${formatCount(n)} points.` : undefined;
