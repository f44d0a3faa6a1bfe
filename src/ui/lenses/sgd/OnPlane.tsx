import { mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import { useAnalysis } from "../../../state/analysis.ts";
import { useStore, type Frame } from "../../../state/store.ts";
import { useOption } from "../../../state/view.ts";
import { Curve } from "../../plane/Curves.tsx";
import { usePlane } from "../../plane/geometry.ts";
import { planeOptions } from "../../plane/options.ts";
import { PointNumber } from "../gram/PointNumber.tsx";
import type { LensProps } from "../lens.ts";
import { CurveKey } from "./CurveKey.tsx";
import { hasRun, outputNames, useLine } from "./lines.ts";
import { sgdOptions } from "./options.ts";

/** Which boundaries join the plane's own. When SGD outputs its last iterate, the plane's own is the current one. */
function useBoundaries({ scene: { solver }, solution, optimum }: Frame) {
  const [current] = useOption(sgdOptions.iterate);
  const [exact] = useOption(planeOptions.ghost);
  const output = solver.method === "sgd" ? solver.output : null;
  return {
    output,
    iterate: current && output !== "last" && !solution.noBetterThanZero ? solution.sgd?.iterate : null,
    exact: exact ? optimum?.boundary : null,
  };
}

export function Under({ frame }: LensProps) {
  const { iterate, exact } = useBoundaries(frame);
  const moving = useStore(({ playing, dragged }) => playing || dragged !== null);
  const { value, outdated } = useAnalysis(
    "iterateBoundary",
    iterate ? { scene: frame.scene, iterate } : null,
    { live: true },
  );
  return (
    <>
      {value && (
        <g className={outdated && !moving ? "sgd-late" : undefined}>
          <Curve lines={value} className="ink-optimisation" testId="iterate-boundary" />
        </g>
      )}
      {/* During a replay the plane draws the exact boundary itself. */}
      {exact && frame.step === null && (
        <Curve lines={exact} className="ghost ink-exact" testId="exact-boundary" />
      )}
    </>
  );
}

/** The drawn point, pulsing, the numbers that the panel uses, and a key to the boundaries. */
export function Over({ frame }: LensProps) {
  const { x, y, em, radius } = usePlane();
  const { output, iterate, exact } = useBoundaries(frame);
  const line = useLine();
  const { points, solution } = frame;
  if (!output || !solution.sgd) return null;
  const keys = [
    { name: outputNames[output], className: "heavy" },
    ...(iterate ? [{ name: "current", className: "ink-optimisation" }] : []),
    ...(exact?.length ? [{ name: "exact", className: "ghost ink-exact" }] : []),
  ];
  const { drawn } = solution.sgd;
  const shown = hasRun("draw", line);
  const ring = { cx: x(points[drawn][0]), cy: y(points[drawn][1]), r: Math.max(10, 2.7 * radius) };
  const numbered = points.length <= mostPrinted ? points.map((_, index) => index) : shown ? [drawn] : [];
  return (
    <g aria-hidden>
      <CurveKey keys={keys} x={3 * em} y={2.5 * em} em={em} />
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
