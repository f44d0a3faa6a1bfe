import type { Point } from "../../core/geometry.ts";
import { boxBeside } from "../charts/place-labels.ts";
import { Annotation, type AnnotationProps } from "../charts/text.tsx";
import { usePlane } from "./geometry.ts";

/** A label beside a mark on the plane, over as few points as can be. */
export function PlaneLabel({
  points,
  ...label
}: Omit<AnnotationProps, "points"> & { readonly points: readonly Point[] }) {
  const { x, y, radius } = usePlane();
  // In a crowd every spot is covered, and counting would only slow a drag.
  const marks = (points.length > 2000 ? [] : points).map((point) =>
    boxBeside([x(point[0]), y(point[1])], [4 * radius, 4 * radius], [0, 0]),
  );
  return <Annotation gaps={[1.15, 2]} marks={marks} {...label} />;
}
