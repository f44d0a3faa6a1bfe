import { memo, useMemo } from "react";
import type { Polyline } from "../../core/contours.ts";
import { sameBox } from "../../core/geometry.ts";
import { windowOf } from "../../scene/axes.ts";
import { readOption } from "../../workbench/option.ts";
import type { State } from "../../workbench/state.ts";
import { curvesPath } from "../charts/marks.tsx";
import { useAnalysis, useOption, useWorkbench } from "../context.ts";
import { usePlane } from "./geometry.ts";
import { planeOptions } from "./options.ts";

interface CurveProps {
  readonly lines: readonly Polyline[];
  readonly className: string;
  readonly testId?: string;
}

/** Level curves over the window. */
export const Curve = memo(function Curve({ lines, className, testId }: CurveProps) {
  const { width, height } = usePlane();
  const path = useMemo(() => curvesPath(lines, width, height), [lines, width, height]);
  return <path className={`curve ${className}`} d={path} data-testid={testId} />;
});

export const ghostOf = ({ frame, view }: State) =>
  frame?.step && readOption(view, planeOptions.ghost) ? frame.optimum : null;

/** A pinned boundary means something only over the window that it was drawn on. */
export const pinnedOf = ({ view: { pinned }, scene }: State) =>
  pinned && sameBox(windowOf(pinned.scene.axes), windowOf(scene.axes)) ? pinned : null;

export function PinnedBoundary() {
  const { value, outdated } = useAnalysis("pinnedBoundary", useWorkbench(pinnedOf));
  return value && !outdated && <Curve lines={value} className="pinned" testId="pinned-boundary" />;
}

/** The margins, the exact solution's ghost and the boundary. */
export function Curves() {
  const picture = useWorkbench((state) => state.picture);
  const ghost = useWorkbench(ghostOf);
  const [margins] = useOption(planeOptions.margins);
  if (!picture) return null;
  return (
    <g className="solved">
      {margins && <Curve lines={picture.positiveMargin} className="thin dashed positive" testId="margin" />}
      {margins && <Curve lines={picture.negativeMargin} className="thin dashed negative" testId="margin" />}
      {ghost && <Curve lines={ghost.boundary} className="ghost ink-exact" testId="exact-boundary" />}
      <Curve lines={picture.boundary} className="heavy" testId="boundary" />
    </g>
  );
}
