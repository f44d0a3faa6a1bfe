import { useState } from "react";
import type { Spectrum } from "../../../core/inspect/spectrum.ts";
import type { Frame } from "../../../workbench/state.ts";
import { useAnalysis, useOption, useWorkbench } from "../../context.ts";
import { gramOptions } from "./options.ts";

/** The index of a row; null if it is held out or gone. */
function indexOf({ indexOfRow }: Frame, row: number | null | undefined): number | null {
  const index = indexOfRow[row ?? -1] ?? -1;
  return index < 0 ? null : index;
}

export interface Focus {
  /** The index of the point whose row is lit. */
  readonly point: number | null;
  /** The indices of the lit cell's two points. */
  readonly cell: readonly [number, number] | null;
}

/** What the pointer is on, or else what has been chosen. */
export function useFocus(frame: Frame): Focus {
  const hovered = useWorkbench((state) => state.hovered);
  const selected = useWorkbench((state) => state.view.selected);
  const [chosen] = useOption(gramOptions.cell);
  const rows = hovered.length > 0 ? hovered : selected === null ? (chosen ?? []) : [selected];
  const [first, second] = [indexOf(frame, rows[0]), indexOf(frame, rows[1])];
  return {
    point: rows.length === 1 ? first : null,
    cell: rows.length === 2 && first !== null && second !== null ? [first, second] : null,
  };
}

/** What is painted in the place of the plane's shading: a point's bump, or the weights of an eigenvalue. */
export function usePainting(frame: Frame): { readonly bump: number | null; readonly weights: boolean } {
  const probing = useWorkbench((state) => state.view.probe !== null);
  const [view] = useOption(gramOptions.view);
  const [eigenvalue] = useOption(gramOptions.eigenvalue);
  const { point } = useFocus(frame);
  const bump = !probing && view === "matrix" ? point : null;
  return { bump, weights: !probing && bump === null && eigenvalue !== 0 };
}

/** The eigenvalue that the option names, with its weights and their points. */
export function useChosenEigenvalue(frame: Frame) {
  const { value: spectrum, outdated } = useSpectrum(frame);
  const chosen = chosenIn(spectrum, useOption(gramOptions.eigenvalue)[0]);
  if (!spectrum || chosen === null) return null;
  return {
    indices: spectrum.indices,
    value: spectrum.values[chosen],
    weights: spectrum.vectors[chosen],
    outdated,
  };
}

/** The index of the point that the last edit added, if that is all it did. */
export function useNewest({ scene, points }: Frame): number | null {
  const [seen, setSeen] = useState({ scene, points, newest: null as number | null });
  if (seen.scene === scene) return seen.newest;
  const before = seen.points;
  const appended =
    points.length === before.length + 1 &&
    before.every(([x, y], i) => x === points[i][0] && y === points[i][1]);
  const newest = appended ? before.length : null;
  setSeen({ scene, points, newest });
  return newest;
}

export function useSpectrum({ scene, points }: Frame) {
  return useAnalysis("gramSpectrum", points.length > 0 ? { scene } : null, { live: true });
}

/** The place in the spectrum, from 0, that the option names. */
export function chosenIn(spectrum: Spectrum | null, choice: number): number | null {
  const place = choice < 0 ? (spectrum?.values.length ?? 0) + choice : choice - 1;
  return spectrum?.values[place] === undefined ? null : place;
}
