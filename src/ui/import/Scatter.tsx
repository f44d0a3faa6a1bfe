import { scaleLinear } from "d3";
import { useMemo } from "react";
import { AxisBottom, AxisLeft } from "../charts/Axis.tsx";
import { Figure } from "../charts/Figure.tsx";
import { classNameOf, markPath } from "../charts/marks.tsx";
import { countOf, formatNumber } from "../../core/format.ts";
import type { Extract } from "../../io/table/extract.ts";
import { dataOf, subsampleOf } from "../../io/table/scene.ts";

/** More would only overlap. */
const mostDrawn = 2000;

export function Scatter({ found }: { readonly found: Pick<Extract, "points" | "names" | "classes"> }) {
  const { axes } = useMemo(() => dataOf(found, "square"), [found]);
  const drawn = useMemo(() => subsampleOf(found.points, mostDrawn, 1), [found]);
  const radius = drawn.length > 600 ? 2 : drawn.length > 100 ? 3.2 : 4.5;
  const format = (tick: number) => formatNumber(tick, 7);
  return (
    <Figure
      className="scatter"
      summary={`${countOf(found.points.length, "point")}: ${axes.y.label} against ${axes.x.label}`}
    >
      {({ width, height, em }) => {
        const y = scaleLinear([axes.y.min, axes.y.max], [height - 3 * em, 1.7 * em]);
        const left = em * (1 + 0.62 * Math.max(...y.ticks(4).map((tick) => format(tick).length)));
        const x = scaleLinear([axes.x.min, axes.x.max], [left, width - em]);
        return (
          <>
            <AxisBottom
              scale={x}
              ticks={x.ticks(4)}
              format={format}
              at={height - 3 * em}
              gridTo={1.7 * em}
              title={axes.x.label}
            />
            <AxisLeft
              scale={y}
              ticks={y.ticks(4)}
              format={format}
              at={left}
              gridTo={width - em}
              title={axes.y.label}
            />
            {([-1, 1] as const).map((label) => (
              <path
                key={label}
                className={classNameOf(label)}
                fill="currentColor"
                fillOpacity={0.85}
                d={drawn
                  .map((point) =>
                    point[2] === label ? markPath(label, x(point[0]), y(point[1]), radius) : "",
                  )
                  .join("")}
              />
            ))}
          </>
        );
      }}
    </Figure>
  );
}
