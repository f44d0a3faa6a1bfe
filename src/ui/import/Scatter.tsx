import { ticks } from "d3";
import { useMemo } from "react";
import { countOf, formatNumber } from "../../core/format.ts";
import type { Extract } from "../../io/table/extract.ts";
import { dataOf, subsampleOf } from "../../io/table/scene.ts";
import type { Axes } from "../../scene/types.ts";
import { AxisBottom, AxisLeft } from "../charts/Axis.tsx";
import { Figure } from "../charts/Figure.tsx";
import { PointCloud } from "../charts/marks.tsx";
import { Plot, usePlot } from "../charts/Plot.tsx";

/** More would only overlap. */
const mostDrawn = 2000;

interface ScatterProps {
  readonly found: Pick<Extract, "points" | "names" | "classes">;
}

const format = (tick: number) => formatNumber(tick, 7);

function Points({ found, axes }: ScatterProps & { readonly axes: Axes }) {
  const { em, textWidth } = usePlot();
  const drawn = useMemo(() => subsampleOf(found.points, mostDrawn, 1), [found]);
  const radius = drawn.length > 600 ? 2 : drawn.length > 100 ? 3.2 : 4.5;
  const widest = Math.max(0, ...ticks(axes.y.min, axes.y.max, 4).map((tick) => textWidth(format(tick))));
  const margin = { left: 1 + widest / em, right: 1, top: 1.7, bottom: 3 };
  return (
    <Plot x={[axes.x.min, axes.x.max]} y={[axes.y.min, axes.y.max]} margin={margin}>
      {({ x, y }) => (
        <>
          <AxisBottom grid ticks={4} format={format} title={axes.x.label} />
          {axes.dimensions !== 1 && <AxisLeft grid ticks={4} format={format} title={axes.y.label} />}
          <PointCloud points={drawn} pixelOf={(a, b) => [x(a), y(b)]} radius={radius} fillOpacity={0.85} />
        </>
      )}
    </Plot>
  );
}

export function Scatter({ found }: ScatterProps) {
  const { axes } = useMemo(() => dataOf(found, "square"), [found]);
  return (
    <Figure
      className="scatter"
      summary={`${countOf(found.points.length, "point")}: ${axes.dimensions === 1 ? "on a line of" : `${axes.y.label} against`} ${axes.x.label}`}
    >
      <Points found={found} axes={axes} />
    </Figure>
  );
}
