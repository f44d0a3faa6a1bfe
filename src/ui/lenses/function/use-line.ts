import { useEffect, useMemo } from "react";
import type { Place } from "../../../core/geometry.ts";
import { clampInto } from "../../../core/geometry.ts";
import { lineThroughClasses, type Segment } from "../../../core/inspect/section.ts";
import { fromKernel, toKernel } from "../../../scene/axes.ts";
import type { Frame } from "../../../workbench/state.ts";
import { useActions, useAnalysis, useOption, useWorkbench } from "../../context.ts";
import { functionOptions } from "./options.ts";

/** Places in the kernel's coordinates, as an option holds them: in the user's units, and short enough for a link. */
export function writePlaces({ scene: { axes } }: Frame, places: readonly Place[]): number[] {
  const digits = (span: number) => Math.min(100, Math.max(0, 3 - Math.floor(Math.log10(span))));
  return places.flatMap((place) => {
    const [x, y] = fromKernel(axes)(...place);
    return [
      Number(x.toFixed(digits(axes.x.max - axes.x.min))),
      Number(y.toFixed(digits(axes.y.max - axes.y.min))),
    ];
  });
}

/** A place from an option, in the kernel's coordinates; null if it was set in some other window. */
export function readPlace({ scene, problem: { box } }: Frame, x: number, y: number): Place | null {
  const place = toKernel(scene.axes)(x, y);
  const inside = clampInto(box, ...place);
  const strayed =
    Math.abs(inside[0] - place[0]) / (box.xMax - box.xMin) +
    Math.abs(inside[1] - place[1]) / (box.yMax - box.yMin);
  return strayed < 0.01 ? inside : null;
}

/** The line from U to V, in the kernel's coordinates. */
export function useLine(frame: Frame): Segment {
  const { setOption } = useActions();
  const [ends] = useOption(functionOptions.line);
  const dragging = useWorkbench((state) => state.dragged !== null);
  const line = useMemo((): Segment => {
    const [from, to] = ends ? [readPlace(frame, ends[0], ends[1]), readPlace(frame, ends[2], ends[3])] : [];
    return from && to ? [from, to] : lineThroughClasses(frame.problem.sample, frame.problem.box);
  }, [ends, frame]);
  // The first line runs through two points, and must not follow when one of them is moved.
  useEffect(() => {
    if (dragging && !ends) setOption(functionOptions.line, writePlaces(frame, line));
  }, [dragging, ends, frame, line, setOption]);
  return line;
}

export function useSection({ scene, solution }: Frame, [[x0, y0], [x1, y1]]: Segment) {
  return useAnalysis("functionSection", { scene, solution, x0, y0, x1, y1 }, { live: true });
}
