import { countOf, formatEnough, formatNumber } from "../../../core/format.ts";
import { pointsNeeded, settingOf, termsOf } from "../../../core/risk/theorem.ts";
import { useActions } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Popover } from "../../kit/Popover.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { Bars } from "./Bars.tsx";
import { BoundValue, ConditionsChip, NoBound, NoPlot } from "./bound.tsx";
import { DeltaSlider, OwnSetting } from "./controls.tsx";
import { riskOptions } from "./options.ts";
import { firstRows } from "./rows.ts";
import { ByParameter, BySize, ByStep, type SweepProps } from "./Sweeps.tsx";
import { TheoremFormula } from "./TheoremFormula.tsx";
import type { ReportProps } from "./use-report.ts";
import { useSweep } from "./use-sweep.ts";

function Outlook({
  frame,
  report: { approximationError = null, bayesRisk = null },
  setting,
  terms,
}: SweepProps) {
  if (!setting || !terms) return null;
  const known = approximationError !== null;
  if (terms.total < 0.5) {
    // The risk is bounded by R* + total, and a coin's is ½.
    if (known && bayesRisk !== null && bayesRisk + terms.total >= 0.5)
      return `, which is below ½. But on top of the Bayes risk, ${formatNumber(bayesRisk, 2)}, it promises no better than a coin.`;
    return known
      ? ", which is below ½: at last it says something."
      : ", which is below ½ if the unknown A(B) is small.";
  }
  const needed = pointsNeeded(setting, approximationError);
  if (needed === null)
    return ". At this radius the estimated approximation term is over ½, and more points do not lower it.";
  if (needed <= setting.n)
    return `, which says nothing yet. Only ${frame.scene.offset === "free" ? "ε, which holds the free offset's price," : "the solver's shortfall ε"} keeps it above ½.`;
  if (needed > 1e300) return ", which says nothing at any sample size that could be had.";
  return (
    <>
      , which says nothing yet. At this radius{terms.optimisation > 0.01 && ", and with ε\u00a0=\u00a00,"} it
      needs {known ? "about" : "at least"} <b>{known ? formatEnough(needed) : formatNumber(needed)}</b> points
      to drop below ½.
    </>
  );
}

function Sentence(props: SweepProps) {
  const { frame, terms } = props;
  if (!terms)
    return (
      <Lead>
        <NoBound frame={frame} />
      </Lead>
    );
  const huge = terms.total > 1e300;
  return (
    <Lead>
      With {countOf(frame.points.length, "point")}{" "}
      {huge ? "the bound on the excess risk is" : "the theorem bounds the excess risk by"}{" "}
      <BoundValue frame={frame} terms={terms} />
      <Outlook {...props} />
    </Lead>
  );
}

/** Beside the chip: the other parameter while one is swept, and else the way to the theorem's own setting. */
function Suggestion({ frame }: LensProps) {
  const { sweep, sweepable, next } = useSweep(frame.scene);
  if (sweep === "size" || sweep === "step" || !sweepable.kernel)
    return <OwnSetting frame={frame} kind="link" className="detail" />;
  return (
    <Button kind="link" onClick={next.choose}>
      Sweep the {next.title}
    </Button>
  );
}

function Sweep(props: SweepProps) {
  const { note } = useActions();
  const { scene } = props.frame;
  const { sweep, setSweep, sweepable, kernelName, noSteps, titleOf } = useSweep(scene);
  const name = sweep === "penalty" || sweep === "kernel" ? sweep : null;
  const swept = name && sweepable[name];
  const titles = [
    { value: "size", title: "by sample size" },
    { value: "step", title: "by step", refusal: noSteps },
    { value: name ?? "penalty", title: `by ${titleOf(name ?? "penalty")}` },
  ] as const;
  return (
    <>
      <div className="row risk-sweeps">
        <Segmented
          label="Plot the bound"
          choices={titles}
          value={sweep}
          onChange={setSweep}
          onRefusal={note}
        />
        <Popover
          kind="link"
          aria-label={`δ = ${formatNumber(scene.delta)}, the failure chance`}
          content={() => <DeltaSlider />}
        >
          δ = {formatNumber(scene.delta)}
        </Popover>
      </div>
      {name && swept ? (
        <ByParameter {...props} name={name === "kernel" ? kernelName : name} swept={swept} />
      ) : sweep === "step" ? (
        <ByStep {...props} />
      ) : (
        <BySize {...props} />
      )}
    </>
  );
}

/** The excess-risk theorem, live, and what really happens. */
export function Theorem({ frame, report }: ReportProps) {
  const { setOption } = useActions();
  const setting = settingOf(frame.problem, frame.solution, frame.scene.delta);
  const terms = setting && termsOf(setting, report.approximationError ?? null);
  const props = { frame, report, setting, terms };
  return (
    <>
      <Sentence {...props} />
      <TheoremFormula loss={frame.scene.loss} setting={setting} />
      {frame.points.length > 0 ? <Sweep {...props} /> : <NoPlot />}
      <div className="risk-footer">
        <div className="row wrap spread risk-conditions-row">
          <ConditionsChip frame={frame} onClick={() => setOption(riskOptions.view, "conditions")} />
          <Suggestion frame={frame} />
        </div>
        <div className="row spread risk-question">
          <h3>How often is this boundary wrong?</h3>
          <Button kind="link" onClick={() => setOption(riskOptions.view, "compare")}>
            Compare bounds
          </Button>
        </div>
        <Bars rows={firstRows(frame, report)} />
      </div>
    </>
  );
}
