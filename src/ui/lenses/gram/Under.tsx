import { useMemo } from "react";
import { cellCentres } from "../../../core/field.ts";
import type { Box, Place } from "../../../core/geometry.ts";
import { classOrder, mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import { columnAt, largestAlone, waterfallOf } from "../../../core/inspect/waterfall.ts";
import { foundNoSeparator } from "../../../core/readouts.ts";
import { classify } from "../../../core/sample.ts";
import { toKernel } from "../../../scene/axes.ts";
import { classNameOf } from "../../charts/marks.tsx";
import { formatCell } from "../../charts/number-text.ts";
import { Dot, Line, Region } from "../../charts/shapes.tsx";
import { Annotation } from "../../charts/text.tsx";
import { useWorkbench } from "../../context.ts";
import { usePlane } from "../../plane/geometry.ts";
import { onGrid } from "../common/Field.tsx";
import { heatClass, largestOf } from "../common/heat.ts";
import { Heat } from "../common/Heat.tsx";
import type { LensProps } from "../lens.ts";
import { useChosenEigenvalue, usePainting } from "./focus.ts";

const nodes = 96;
const mostSpokes = 8;

/** K(xᵢ, ·) in the place of the shading. */
function Bump({ frame, index }: LensProps & { readonly index: number }) {
  const { width, height, part, kernelBox } = usePlane();
  const { problem } = frame;
  const heat = useMemo(() => {
    const { kernel, sample } = problem;
    const over = (box: Box) => {
      const [xs, ys] = [cellCentres(box.xMin, box.xMax, nodes), cellCentres(box.yMax, box.yMin, nodes)];
      return onGrid((a, b) => kernel.at(sample.x1[index], sample.x2[index], a, b), xs, ys);
    };
    // A colour keeps its meaning under a zoom.
    const whole = over(problem.box);
    return { values: part ? over(kernelBox) : whole, largest: largestOf(whole) };
  }, [problem, index, part, kernelBox]);
  return (
    <g data-testid="gram-bump">
      <Region fill="var(--paper)" />
      <Heat smooth pale {...heat} columns={nodes} width={width} height={height} />
    </g>
  );
}

/** An eigenvector: on each point a disc with the area of its weight, filled if that is positive and open if negative. */
function Weights({ frame }: LensProps) {
  const { x, y, em, width } = usePlane();
  const chosen = useChosenEigenvalue(frame);
  if (!chosen) return null;
  const { indices, weights, outdated } = chosen;
  const few = indices.length <= mostPrinted;
  const scale = (width * (few ? 0.06 : 0.035)) / (em * Math.sqrt(largestOf(weights)));
  return (
    <g className={outdated ? "lens-late" : undefined}>
      <Region fill="var(--paper)" />
      {indices.map((index, k) => {
        const [point, radius] = [frame.points[index], scale * Math.sqrt(Math.abs(weights[k]))];
        return (
          point && (
            <g key={index} className={heatClass(weights[k])}>
              <Dot
                className={`gram-weight ${weights[k] < 0 ? "minus" : ""}`}
                data-testid="gram-weight"
                at={point}
                r={radius}
              />
              {few && (
                <Annotation
                  at={[x(point[0]), y(point[1])]}
                  sides={["S", "N"]}
                  gaps={[0.2 + Math.max(radius, 1)]}
                >
                  {formatCell(weights[k])}
                </Annotation>
              )}
            </g>
          )
        );
      })}
    </g>
  );
}

/** Lines from the test point to the points with the largest terms, as wide as those terms. */
function Spokes({ frame, probe }: LensProps & { readonly probe: Place }) {
  const { em } = usePlane();
  const { f, points, scene } = frame;
  const column = columnAt(f, ...toKernel(scene.axes)(...probe));
  const spokes = waterfallOf(
    f,
    column,
    largestAlone(f.alpha, column, classOrder(f.sample), mostSpokes + 1, null),
  ).falls.filter(({ indices, term }) => indices.length === 1 && term !== 0);
  const largest = largestOf(spokes.map(({ term }) => term));
  return spokes.map(({ indices: [j], term }) => (
    <Line
      key={j}
      className={`gram-spoke ${classNameOf(classify(term))}`}
      points={[probe, points[j]]}
      strokeWidth={(0.5 * em * Math.abs(term)) / largest}
    />
  ));
}

export function Under({ frame }: LensProps) {
  const probe = useWorkbench((state) => state.view.probe);
  const { bump, weights } = usePainting(frame);
  if (probe) return foundNoSeparator(frame.solution) ? null : <Spokes frame={frame} probe={probe} />;
  if (weights) return <Weights frame={frame} />;
  return bump === null ? null : <Bump frame={frame} index={bump} />;
}
