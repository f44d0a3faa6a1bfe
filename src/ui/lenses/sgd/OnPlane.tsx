import { useAnalysis } from "../../../state/analysis.ts";
import { useStore } from "../../../state/store.ts";
import { useOption } from "../../../state/view.ts";
import { mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import { Curve } from "../../plane/Curves.tsx";
import { usePlane } from "../../plane/geometry.ts";
import { planeOptions } from "../../plane/options.ts";
import { PointNumber } from "../gram/PointNumber.tsx";
import type { LensProps } from "../lens.ts";
import { hasRun, outputNames, useLine } from "./lines.ts";
import { sgdOptions } from "./options.ts";

/** The current and the exact boundary, to go with the plane's own, and a key to the three. */
export function Under({ frame: { scene, solution, optimum, step } }: LensProps) {
  const { em } = usePlane();
  const [wanted] = useOption(sgdOptions.iterate);
  const [ghost] = useOption(planeOptions.ghost);
  const moving = useStore(({ playing, dragged }) => playing || dragged !== null);
  const output = scene.solver.method === "sgd" ? scene.solver.output : null;
  const iterate = wanted && output !== "last" ? solution.sgd?.iterate : null;
  const { value, outdated } = useAnalysis("iterateBoundary", iterate ? { scene, iterate } : null, {
    live: true,
  });
  if (!output || !solution.sgd) return null;
  const keys = [
    { name: outputNames[output], className: "heavy" },
    ...(iterate ? [{ name: "current", className: "ink-optimisation" }] : []),
    ...(ghost && optimum ? [{ name: "exact", className: "ghost ink-exact" }] : []),
  ];
  return (
    <>
      {value && !solution.noBetterThanZero && (
        <g className={outdated && !moving ? "sgd-late" : undefined}>
          <Curve lines={value} className="ink-optimisation" testId="iterate-boundary" />
        </g>
      )}
      {/* During a replay the plane draws the exact boundary itself. */}
      {ghost && optimum && step === null && (
        <Curve lines={optimum.boundary} className="ghost ink-exact" testId="exact-boundary" />
      )}
      {keys.map(({ name, className }, k) => (
        <g key={name} transform={`translate(${3 * em},${(2.5 + 1.25 * k) * em})`}>
          <path className={`curve ${className}`} d={`M0,0H${1.3 * em}`} />
          <text className={`halo ${className}`} x={1.8 * em} dy="0.35em" fontWeight={600}>
            {name}
          </text>
        </g>
      ))}
    </>
  );
}

/** The drawn point, pulsing, and the numbers that the panel uses. */
export function Over({ frame }: LensProps) {
  const { x, y, radius } = usePlane();
  const line = useLine();
  const { points, solution } = frame;
  if (!solution.sgd) return null;
  const { drawn } = solution.sgd;
  const shown = hasRun("draw", line);
  const ring = { cx: x(points[drawn][0]), cy: y(points[drawn][1]), r: Math.max(10, 2.7 * radius) };
  const numbered = points.length <= mostPrinted ? points.map((_, index) => index) : shown ? [drawn] : [];
  return (
    <g aria-hidden>
      {shown && (
        <g className="ink-optimisation">
          <circle key={solution.sgd.step} className="sgd-pulse" {...ring} />
          <circle className="curve heavy" data-testid="drawn-point" {...ring} />
        </g>
      )}
      {numbered.map((index) => (
        <PointNumber key={index} frame={frame} index={index} />
      ))}
    </g>
  );
}
