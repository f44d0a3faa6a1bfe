import type { Measure } from "../../../scene/tune/grid-search.ts";
import { CurveKey } from "../../charts/CurveKey.tsx";
import { usePlot } from "../../charts/Plot.tsx";
import { Dot, Line } from "../../charts/shapes.tsx";
import { known, type ShownScores } from "./shown-scores.ts";
import { measureNames } from "./use-grid.ts";

const looks: Record<Measure, string> = {
  validation: "ink-loss",
  training: "ink-muted dotted",
  support: "ink-loss",
  truth: "dashed",
};

/** The measures that share an axis with this one, and are known. */
export const companionsOf = (props: ShownScores): Measure[] =>
  props.measure === "support"
    ? ["support"]
    : (["validation", "training", "truth"] as const).filter((measure) => known(props, measure).length > 0);

export function Curves(props: ShownScores) {
  const { left, top, em } = usePlot();
  const shown = companionsOf(props);
  const pointsOf = (measure: Measure) =>
    props.scores[0].flatMap((cell, column) =>
      cell && cell[measure] !== null ? [[column, cell[measure]]] : [],
    );
  return (
    <>
      {shown.map((measure) => (
        <Line
          key={measure}
          className={`curve ${looks[measure]} ${measure === props.measure ? "heavy" : ""}`}
          points={pointsOf(measure)}
        />
      ))}
      {pointsOf(props.measure).map((at) => (
        <Dot
          key={at[0]}
          className={`mark ${looks[props.measure]}`}
          at={at}
          r={0.25}
          data-testid="tune-cell"
        />
      ))}
      <CurveKey
        x={left + 0.6 * em}
        y={top + 0.7 * em}
        keys={shown.map((measure) => ({ name: measureNames[measure], className: looks[measure] }))}
      />
    </>
  );
}
