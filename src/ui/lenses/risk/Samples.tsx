import { scaleLinear } from "d3";
import { memo } from "react";
import { countOf, formatNumber, formatPercent } from "../../../core/format.ts";
import { recipeOf } from "../../../scene/resolve.ts";
import { boundNames, type BoundName } from "../../../scene/risk/bounds.ts";
import { conditionsOf } from "../../../scene/risk/conditions.ts";
import { methodForRefits } from "../../../scene/risk/refit.ts";
import { trialCount, violates, type Trial } from "../../../scene/risk/resample.ts";
import type { Frame } from "../../../workbench/state.ts";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { Figure } from "../../charts/Figure.tsx";
import { Plot, usePlot } from "../../charts/Plot.tsx";
import { useAnalysis, useOption } from "../../context.ts";
import { Callout } from "../../kit/Callout.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { Failure } from "../common/Failure.tsx";
import { HoldoutControls } from "../common/HoldoutControls.tsx";
import { Progress } from "../common/Progress.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { DeltaSlider, TreatAsPopulation, WarmSlider } from "./controls.tsx";
import { riskOptions } from "./options.ts";
import { untuned } from "./steady.ts";
import { foundBy } from "./Sweeps.tsx";

/** Moving a point changes nothing about fresh samples, so only the number of points is passed on. */
export function useTrials({ scene, rows }: Frame) {
  const recipe = recipeOf(scene.data);
  const wanted =
    recipe && rows.length > 0 ? { scene: untuned({ ...scene, data: { ...recipe, n: rows.length } }) } : null;
  const [name] = useOption(riskOptions.bound);
  const [share] = useOption(riskOptions.warm);
  const analysis = useAnalysis(
    "riskTrials",
    wanted && name === "pick-to-learn" ? { ...wanted, share } : wanted,
  );
  return { ...foundBy(analysis), analysis };
}

const names: Record<BoundName, string> = {
  holdout: "hold-out",
  "support-vector": "support-vector",
  "pac-bayes": "PAC-Bayes",
  margin: "margin",
  excess: "excess",
  "pick-to-learn": "Pick-to-Learn",
};

const remarks: Partial<Record<BoundName, string>> = {
  holdout: "This bound has little slack: raise δ and watch it break.",
  "pick-to-learn": "The boundaries and risks are those of Pick-to-Learn's own classifiers.",
};

type PairProps = Record<"x" | "risk" | "radius", number> & { bound: number | null; violated: boolean };

const Pair = memo(function Pair({ x, risk, bound, radius, violated }: PairProps) {
  return (
    <g className={`risk-pair ${violated ? "violated" : ""}`}>
      {bound !== null && <line x1={x} x2={x} y1={bound} y2={risk} />}
      {bound !== null && <circle className="bound" cx={x} cy={bound} r={1.15 * radius} />}
      <circle cx={x} cy={risk} r={violated ? 1.8 * radius : radius} />
    </g>
  );
});

interface ChartProps {
  readonly trials: readonly Trial<unknown>[];
  readonly name: BoundName;
  readonly progress: number;
}

function Pairs({ trials, name }: Omit<ChartProps, "progress">) {
  const { x, y, left, right, em } = usePlot();
  return trials.map((trial, i) => {
    const bound = trial.bounds[name] ?? null;
    return (
      <Pair
        key={i}
        x={x(i + 1)}
        risk={y(trial.trueRisk)}
        bound={bound === null ? null : y(bound)}
        radius={Math.max(0.13 * em, (right - left) / 280)}
        violated={violates(trial, name)}
      />
    );
  });
}

function Chart({ trials, name, progress }: ChartProps) {
  const highest = Math.max(0.1, ...trials.flatMap(({ trueRisk, bounds }) => [trueRisk, bounds[name] ?? 0]));
  const risks = scaleLinear()
    .domain([0, Math.min(1e300, highest)])
    .nice(5)
    .clamp(true);
  return (
    <Plot x={[0, trialCount]} y={risks} margin={{ left: 3.4, right: 1, top: 2.2, bottom: 2.9 }}>
      <text className="risk-label" dy="0.9em">
        <tspan>● true risk</tspan>
        <tspan className="ink-muted" dx="1em">
          ○ its bound
        </tspan>
        <tspan className="risk-violation" dx="1em">
          ● bound violated
        </tspan>
      </text>
      <AxisLeft
        grid
        ticks={5}
        format={(tick) => (highest > 5 ? formatNumber(tick, 1) : formatPercent(tick))}
      />
      <AxisBottom ticks={4} title="fresh sample" />
      <Pairs trials={trials} name={name} />
      <Progress share={progress} />
    </Plot>
  );
}

/** "With probability 1 − δ", by doing it 200 times. */
export function Samples({ frame }: LensProps) {
  const [name, setName] = useOption(riskOptions.bound);
  const { items, progress, analysis } = useTrials(frame);
  if (!recipeOf(frame.scene.data) || frame.rows.length === 0) {
    return (
      <>
        <Lead>“With probability 1 − δ” speaks of drawing the sample again and again.</Lead>
        <Callout actions={<TreatAsPopulation frame={frame} />}>
          That takes some points, and a population to draw them from.
        </Callout>
      </>
    );
  }
  const { delta } = frame.scene;
  const tested = items.filter(({ bounds }) => typeof bounds[name] === "number").length;
  const violations = items.filter((trial) => violates(trial, name)).length;
  const failed =
    name === "holdout" && !frame.scene.holdout
      ? { reason: "No points of the fresh samples are held out." }
      : tested === 0 && conditionsOf(name, frame).find(({ state }) => state === "fails");
  const unfitted = progress === 1 && !analysis.error ? trialCount - items.length : 0;
  return (
    <>
      <Lead>
        {failed ? (
          `There is no ${names[name]} bound to test. ${failed.reason}`
        ) : (
          <>
            In <b>{tested}</b> fresh {tested === 1 ? "sample" : "samples"} of{" "}
            {countOf(frame.rows.length, "point")}, the true risk broke its {names[name]} bound{" "}
            <b data-testid="violations">{countOf(violations, "time")}</b>. With δ = {formatNumber(delta)} the
            theorem allows {formatNumber(delta * tested, 2)} on average.
          </>
        )}
      </Lead>
      <Segmented
        className="risk-tabs"
        label="Bound to test"
        choices={boundNames.map((value) => ({ value, title: names[value].replace("-vector", "") }))}
        value={name}
        onChange={setName}
      />
      <Figure
        role="group"
        className="risk-plot"
        aria-busy={progress < 1}
        summary={`The true risks of ${items.length} fresh samples beside their bounds: ${violations} are above them.`}
      >
        <Chart trials={items} name={name} progress={progress} />
      </Figure>
      <Failure analysis={analysis} />
      <DeltaSlider />
      {name === "holdout" && <HoldoutControls />}
      {name === "pick-to-learn" && <WarmSlider />}
      <p className="small muted detail">
        Each grey line on the plane is one sample's boundary
        {methodForRefits(frame.scene).method === "exact" && ", solved exactly"}.{" "}
        {unfitted > 0 && `${countOf(unfitted, "sample")} had no solution. `}
        {!failed && (remarks[name] ?? "This bound has room to spare. The hold-out bound has little.")}
      </p>
    </>
  );
}
