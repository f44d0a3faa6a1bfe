import { memo } from "react";
import { mapBox, type Box } from "../../core/geometry.ts";
import { windowOf } from "../../scene/axes.ts";
import { rowsOf } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import { PointCloud } from "./marks.tsx";

const mostPoints = 200;
const inside: Box = { xMin: -18, xMax: 18, yMin: 18, yMax: -18 };

/** A scene's points at the size of an icon. */
export const Miniature = memo(function Miniature({ data, axes }: Pick<Scene, "data" | "axes">) {
  // The first points of a recipe are a sample from it too.
  const rows = rowsOf({ data: "points" in data ? data : { ...data, n: Math.min(data.n, mostPoints) }, axes });
  const stride = Math.ceil(rows.length / mostPoints);
  const shown = rows.filter((_, row) => row % stride === 0);

  return (
    <svg className="miniature" viewBox="-20 -20 40 40" aria-hidden>
      <PointCloud
        points={shown}
        pixelOf={mapBox(windowOf(axes), inside)}
        radius={shown.length > 20 ? 0.95 : 2}
      />
    </svg>
  );
});
