import { ChevronRight } from "lucide-react";
import { countOf, formatNumber } from "../../../core/format.ts";
import { pointsNeeded, settingOf, termsOf } from "../../../core/risk/theorem.ts";
import { knobOf } from "../../../scene/risk/by-knob.ts";
import { conditionsOf } from "../../../scene/risk/conditions.ts";
import { setOption, useOption } from "../../../state/view.ts";
import { Button } from "../../kit/Button.tsx";
import { Popover } from "../../kit/Popover.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { Bars } from "./Bars.tsx";
import { DeltaSlider, OwnSetting } from "./controls.tsx";
import { formatBound } from "./numbers.ts";
import { riskOptions } from "./options.ts";
import { firstRows } from "./rows.ts";
import { ByKnob, BySize, ByStep, type SweepProps } from "./Sweeps.tsx";
import { TheoremFormula } from "./TheoremFormula.tsx";
import type { ReportProps } from "./use-report.ts";

function Outlook({ report: { approximationError = null }, setting, terms }: SweepProps) {
  if (!setting || !terms) return null;
  const known = approximationError !== null;
  if (terms.total < 0.5) {
    return known
      ? ", which is below ½: at last it says something."
      : ", which is below ½ if the unknown A(B) is small.";
  }
  const needed = pointsNeeded(setting, approximationError);
  if (needed === null)
    return ". At this radius the approximation term alone is over ½, however many points there are.";
  if (needed <= setting.n) return ", which says nothing yet. Only the solver's shortfall ε keeps it above ½.";
  if (needed > 1e300) return ", which says nothing at any sample size that could be had.";
  return (
    <>
      , which says nothing yet. At this radius it needs {known ? "about" : "at least"}{" "}
      <b>{formatNumber(known ? Number(needed.toPrecision(2)) : needed)}</b> points to drop below ½.
    </>
  );
}

function Sentence(props: SweepProps) {
  const { frame, terms } = props;
  if (!terms) {
    const { flaw } = frame.problem.kernel;
    return (
      <p className="lead risk-lead">
        The theorem gives <b data-testid="bound-value">no bound</b>
        {frame.points.length === 0
          ? " without points. Add some on the plane."
          : flaw
            ? `. ${flaw}, so f has no norm. Only held-out points can vouch for it.`
            : ", since no function meets this problem's constraints. The soft margin always has one."}
      </p>
    );
  }
  const huge = terms.total > 1e300;
  return (
    <p className="lead risk-lead">
      With {countOf(frame.points.length, "point")}{" "}
      {huge ? "the bound on the excess risk is" : "the theorem bounds the excess risk by"}{" "}
      <b data-testid="bound-value">
        {terms.approximation === null && !huge && (
          <span className="ink-approximation">A(B)&nbsp;+&nbsp;</span>
        )}
        {formatBound(terms.total)}
      </b>
      <Outlook {...props} />
    </p>
  );
}

function ConditionsChip({ frame }: ReportProps) {
  const states = conditionsOf("excess", frame).map(({ state }) => state);
  const worst = (["fails", "stretched", "assumed"] as const).find((state) => states.includes(state));
  const count = states.filter((state) => state === worst).length;
  return (
    <Button
      className={`risk-chip ${worst ?? "holds"}`}
      onClick={() => setOption(riskOptions.view, "conditions")}
    >
      Conditions:{" "}
      {worst ? `${count} of ${states.length} ${worst === "fails" ? "failed" : worst}` : "all hold"}
      <ChevronRight aria-hidden />
    </Button>
  );
}

function Plot(props: SweepProps) {
  const { scene } = props.frame;
  const [wanted, setSweep] = useOption(riskOptions.sweep);
  const knobs = { penalty: knobOf(scene, "penalty"), kernel: knobOf(scene, "kernel") };
  const noSteps = scene.solver.method === "sgd" ? null : "The exact solver has no steps to plot. SGD has.";
  const sweep = (wanted === "step" && noSteps) || (wanted === "kernel" && !knobs.kernel) ? "size" : wanted;
  const name = sweep === "penalty" || sweep === "kernel" ? sweep : null;
  const knob = name && knobs[name];
  const titles = [
    { value: "size", title: "by sample size" },
    { value: "step", title: "by step", refusal: noSteps },
    { value: "penalty", title: `by ${knobs.penalty?.parameter.title.toLowerCase()}` },
  ] as const;
  return (
    <>
      <div className="row risk-sweeps">
        <Segmented
          label="Plot the bound"
          choices={titles}
          value={sweep === "kernel" ? "penalty" : sweep}
          onChange={setSweep}
        />
        <Popover
          kind="link"
          aria-label={`δ = ${formatNumber(scene.delta)}, the failure chance`}
          content={() => <DeltaSlider />}
        >
          δ = {formatNumber(scene.delta)}
        </Popover>
      </div>
      {name && knob ? (
        <ByKnob {...props} name={name} knob={knob} />
      ) : sweep === "step" ? (
        <ByStep {...props} />
      ) : (
        <BySize {...props} />
      )}
      {name && knobs.kernel && (
        <Button
          kind="link"
          className="risk-other-knob"
          onClick={() => setSweep(name === "penalty" ? "kernel" : "penalty")}
        >
          Sweep the {(name === "penalty" ? knobs.kernel : knobs.penalty)?.parameter.title.toLowerCase()}{" "}
          instead
        </Button>
      )}
    </>
  );
}

/** The lens's first view: the excess-risk theorem, live, and what really happens. */
export function Theorem({ frame, report }: ReportProps) {
  const setting = settingOf(frame.problem, frame.solution, frame.scene.delta);
  const terms = setting && termsOf(setting, report.approximationError ?? null);
  const props = { frame, report, setting, terms };
  const [sweep] = useOption(riskOptions.sweep);
  return (
    <>
      <Sentence {...props} />
      <TheoremFormula loss={frame.scene.loss} setting={setting} />
      {frame.points.length > 0 ? (
        <Plot {...props} />
      ) : (
        <div className="figure risk-blank" data-testid="bound-plot" />
      )}
      <div className="row wrap spread risk-conditions-row">
        <ConditionsChip frame={frame} report={report} />
        {(sweep === "size" || sweep === "step") && (
          <OwnSetting frame={frame} kind="link" className="detail" />
        )}
      </div>
      <div className="row spread risk-question">
        <h3>How often is this boundary wrong?</h3>
        <Button kind="link" onClick={() => setOption(riskOptions.view, "compare")}>
          Compare bounds
        </Button>
      </div>
      <Bars rows={firstRows(frame, report)} />
    </>
  );
}
