import { useMemo } from "react";
import { contains, type Place } from "../../../core/geometry.ts";
import { chordOf, lineThrough, restated, type Line } from "../../../core/inspect/own-line.ts";
import { between } from "../../../core/inspect/space.ts";
import { fromKernel, toKernel, windowOf } from "../../../scene/axes.ts";
import { option } from "../../../workbench/option.ts";
import type { Frame } from "../../../workbench/state.ts";
import { useOption } from "../../context.ts";

export const ownLineOptions = {
  /** Two places on a line that was dragged, as [x, y, x, y] in the user's units. */
  through: option.numbers("line.through", 4),
  /** [w₁, w₂, b] of a line that was typed, in the user's units. It stands until the next drag. */
  typed: option.numbers("line.typed", 3),
  /** Whether the solver's boundary is drawn too. */
  revealed: option.flag("line.revealed"),
};

export interface OwnLine {
  /** In the kernel's coordinates. */
  readonly line: Line;
  /** Whether f has a steepness, and so margins. */
  readonly scaled: boolean;
  /** Where its handles lie, in the user's units; null if a typed line misses the window. */
  readonly ends: readonly [Place, Place] | null;
}

/** The student's line. Until it is moved, it slants across the lower half of the window. */
export function useOwnLine({ scene: { axes }, problem }: Frame): OwnLine {
  const [through] = useOption(ownLineOptions.through);
  const [typed] = useOption(ownLineOptions.typed);
  return useMemo(() => {
    const box = windowOf(axes);
    if (typed) {
      const line: Line = [typed[0], typed[1], typed[2]];
      const chord = chordOf(line, 0, box);
      const ends = chord && ([between(...chord, 0.15), between(...chord, 0.85)] as const);
      return { line: restated(line, fromKernel(axes)), scaled: true, ends };
    }
    const at = (across: number, up: number): Place => [
      box.xMin + across * (box.xMax - box.xMin),
      box.yMin + up * (box.yMax - box.yMin),
    ];
    const given =
      through &&
      ([
        [through[0], through[1]],
        [through[2], through[3]],
      ] as const);
    // Places from another window would leave the handles out of reach.
    const ends = given?.every((end) => contains(box, ...end))
      ? given
      : ([at(0.12, 0.2), at(0.88, 0.42)] as const);
    const inward = toKernel(axes);
    return { ...lineThrough(inward(...ends[0]), inward(...ends[1]), problem), ends };
  }, [axes, problem, through, typed]);
}
