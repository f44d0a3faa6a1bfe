import { useState } from "react";
import type { Point } from "../../../../core/geometry.ts";
import type { DrawnRound } from "../../../../engine/analyses/picking.ts";
import { PointCloud } from "../../../charts/marks.tsx";
import { Dot } from "../../../charts/shapes.tsx";
import { useOption, useWorkbench } from "../../../context.ts";
import { Curve } from "../../../plane/Curves.tsx";
import { usePlane } from "../../../plane/geometry.ts";
import { Highlights } from "../../../plane/Highlights.tsx";
import { paperOptions } from "../../../plane/options.ts";
import { PlaneLabel } from "../../../plane/PlaneLabel.tsx";
import { ringSize } from "../../../plane/Rings.tsx";
import { Ticks } from "../../../plane/Ticks.tsx";
import { PlaneField } from "../../common/Field.tsx";
import type { LensProps } from "../../lens.ts";
import { usePicking, useRound } from "../use-picking.ts";
import "./picking.css";

/** Past this many, rings would be one smear. */
const mostRings = 400;

function Key({ warm, wrong }: Pick<DrawnRound, "warm" | "wrong">) {
  const { captionCorner, em } = usePlane();
  const lines = [
    ["— Pick-to-Learn, ○ its picks", "ink-trial"],
    ["– – the SVM", ""],
    ...(wrong.length > 0 ? [["○ still wrong", ""]] : []),
    [warm.length > 0 ? "solid: warm start or picked" : "solid: picked", "ink-muted"],
  ];
  return lines.map(([text, look], i) => (
    <text
      key={text}
      className={`risk-label halo ${look}`}
      x={captionCorner.left}
      y={captionCorner.top - 1.3 * (lines.length - 1 - i) * em}
      textAnchor="end"
    >
      {text}
    </text>
  ));
}

/** Pick-to-Learn's classifier in the place of the fit, with the SVM's boundary across it. */
export default function OnPlane({ frame }: LensProps) {
  const { x, y, radius, em } = usePlane();
  const svm = useWorkbench((state) => state.picture?.boundary);
  const [grid] = useOption(useWorkbench(paperOptions).grid);
  const { picking, analysis } = usePicking(frame);
  const { value } = useRound(frame, picking).round;
  const { points, scene } = frame;
  // The last round stays, greyed, while the next scene's is worked out, so that the plane does not flash.
  const [held, hold] = useState<{ round: DrawnRound; n: number } | null>(null);
  if (value && value !== held?.round) hold({ round: value, n: points.length });
  if (held?.n !== points.length || !(picking ?? analysis.outdated)) return null;

  const { warm, picked, wrong, picture } = held.round;
  const used = new Set([...warm, ...picked]);
  const cloud = (className: string, members: readonly Point[]) => (
    <PointCloud className={className} points={members} pixelOf={(a, b) => [x(a), y(b)]} radius={radius} />
  );
  const rings = (indices: readonly number[], className: string, testId: string) =>
    indices.length <= mostRings &&
    indices.map((index) => (
      <Dot
        key={index}
        className={`curve ${className}`}
        data-testid={testId}
        at={points[index]}
        r={(ringSize * radius) / em}
      />
    ));
  const worst = wrong.length > 0 ? points[wrong[0]] : null;
  return (
    <g aria-hidden className="covers-the-fit" data-testid="picking" pointerEvents="none">
      <PlaneField shades={picture.shades} power={0.6} depth={0.18} />
      <Ticks axes={scene.axes} grid={grid} />
      {cloud(
        "picking-unused",
        points.filter((_, index) => !used.has(index)),
      )}
      {cloud(
        "mark",
        points.filter((_, index) => used.has(index)),
      )}
      {svm && <Curve lines={svm} className="dashed" testId="svm-boundary" />}
      <g className={value ? undefined : "lens-late"}>
        <Curve lines={picture.boundary} className="heavy ink-trial" testId="picking-boundary" />
        {rings(picked, "ink-trial", "picked")}
        {rings(wrong, "thin", "still-wrong")}
        {worst && (
          <>
            <Dot className="curve heavy" at={worst} r={(1.4 * ringSize * radius) / em} />
            <PlaneLabel at={[x(worst[0]), y(worst[1])]} sides={["NE", "SE", "NW", "SW"]} points={points}>
              worst
            </PlaneLabel>
          </>
        )}
      </g>
      <Highlights />
      <Key warm={warm} wrong={wrong} />
    </g>
  );
}
