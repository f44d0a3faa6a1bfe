import { scaleLinear } from "d3";
import { formatCount, formatPercent } from "../../../../core/format.ts";
import type { Picking } from "../../../../scene/picking/run.ts";
import { AxisBottom, AxisLeft } from "../../../charts/Axis.tsx";
import { CurveKey } from "../../../charts/CurveKey.tsx";
import { Plot } from "../../../charts/Plot.tsx";
import { Clip, Dot, Line, Rule } from "../../../charts/shapes.tsx";
import { Progress } from "../../common/Progress.tsx";

interface ClimbProps {
  readonly picking: Picking;
  readonly picks: number;
  /** n − |W|. */
  readonly candidates: number;
  /** Of the last classifier, once that is on show. */
  readonly trueRisk: number | null;
  readonly done: boolean;
}

/** With each pick the bound rises and the mistakes fall, until there are none. */
export function Climb({ picking: { bounds, wrongCounts }, picks, candidates, trueRisk, done }: ClimbProps) {
  const total = bounds.length - 1;
  const shares = wrongCounts.map((count) => count / Math.max(1, candidates));
  // Without a warm start nearly everything is wrong at first, which would flatten the rest.
  const highest = Math.max(bounds[total], trueRisk ?? 0, Math.min(shares[0], 2 * bounds[total]));
  const risks = scaleLinear().domain([0, highest]).nice(4);
  const counts = scaleLinear().domain([0, Math.max(1, total)]);
  const curves = [
    { name: "bound", className: "ink-trial", values: bounds },
    { name: "still wrong", className: "", values: shares },
  ];
  return (
    <Plot x={counts} y={risks} margin={{ left: 3.2, right: 1, top: 2, bottom: 2.9 }}>
      {({ em }) => (
        <>
          <CurveKey
            inRow
            x={0}
            y={0.6 * em}
            keys={[...curves, ...(trueRisk === null ? [] : [{ name: "true risk", className: "dashed" }])]}
          />
          <AxisLeft grid format={(tick) => formatPercent(tick)} />
          <AxisBottom
            ticks={counts.ticks(5).filter(Number.isInteger)}
            format={formatCount}
            title="points picked, k"
          />
          {trueRisk !== null && <Rule className="curve dashed" y={trueRisk} />}
          {curves.map(({ name, className, values }) => (
            <g key={name} className={className}>
              <Clip ys={[-highest, risks.domain()[1]]}>
                <Line
                  className="curve heavy"
                  points={values.slice(0, picks + 1).map((value, k) => [k, value])}
                />
              </Clip>
              {values[picks] <= risks.domain()[1] && <Dot at={[picks, values[picks]]} />}
            </g>
          ))}
          <Progress share={done ? 1 : total / (total + wrongCounts[total] + 1)} />
        </>
      )}
    </Plot>
  );
}
