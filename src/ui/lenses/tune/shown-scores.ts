import type { GridScores, Measure } from "../../../scene/tune/grid-search.ts";

export interface ShownScores extends GridScores {
  readonly measure: Measure;
}

/** The edges of the cell at a place on an axis. */
export const around = (at: number) => [at - 0.5, at + 0.5];

export const known = ({ scores }: GridScores, measure: Measure) =>
  scores.flat().flatMap((cell) => cell?.[measure] ?? []);
