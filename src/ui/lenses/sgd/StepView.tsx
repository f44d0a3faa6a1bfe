import { formatCount, formatNumber } from "../../../core/format.ts";
import { poolSize } from "../../../core/inspect/sgd-step.ts";
import { ClassIcon } from "../../charts/marks.tsx";
import { useApp, useConvention, useWorkbench } from "../../context.ts";
import { useCoefficient } from "../common/use-coefficient.ts";
import { Lead } from "../common/Views.tsx";
import { ConvergenceFigure } from "./ConvergenceFigure.tsx";
import { LineButtons } from "./LineButtons.tsx";
import { formatChange, formatMargin, useLine, type RunProps } from "./lines.ts";
import { Pseudocode } from "./Pseudocode.tsx";
import { StepFigure } from "./StepFigure.tsx";

/** What the lit line has just done. */
function Account({ frame, step: { step, drawn, margin, change, beta } }: RunProps) {
  const coefficient = useCoefficient();
  const divisor = useConvention() === "textbook" ? "t/(Cn)" : "λt";
  const line = useLine();
  const t = <b>{formatCount(step)}</b>;
  const point = (
    <span className="sgd-point">
      <ClassIcon label={frame.points[drawn][2]} /> point <b>{frame.rowOfIndex[drawn] + 1}</b>
    </span>
  );
  const m = <b className="ink-trial">{formatMargin(margin)}</b>;
  if (line === "scale")
    return (
      <>
        Step {t} begins: dividing the tally β by {divisor} gives the coefficients {coefficient.text}
        {step === 1 ? ", all 0 so far" : ""}.
      </>
    );
  if (line === "draw")
    return (
      <>
        Step {t} draws {point}, and needs only its row of the Gram matrix.
      </>
    );
  if (line === "margin")
    return (
      <>
        In step {t}, the row of {point} times {coefficient.text}, summed and times its label, is the margin{" "}
        {m}.
      </>
    );
  const outcome =
    frame.problem.loss !== "hinge" ? (
      <>
        moves its β by <b>{formatChange(change)}</b>: the smaller the margin, the harder the push.
      </>
    ) : change === 0 ? (
      "is not below 1, so β stays as it is."
    ) : (
      <>
        is below 1, so its β goes from <b>{formatNumber(beta[drawn] - change)}</b> to{" "}
        <b>{formatNumber(beta[drawn])}</b>.
      </>
    );
  return (
    <>
      Step {t}
      {frame.step === null ? ", the last," : ""} drew {point}. Its margin {m} {outcome}
    </>
  );
}

export function StepView(props: RunProps) {
  const { kernel, sample } = props.frame.problem;
  const roomy = useApp(({ maximised, presenting }) => maximised && !presenting);
  const playing = useWorkbench((state) => state.playing);
  const pool = poolSize(sample.n);
  return (
    <>
      <Lead announced={!playing}>
        <Account {...props} />
      </Lead>
      <div className="sgd-debugger">
        <div className="stack sgd-listing">
          <Pseudocode {...props} />
          <LineButtons />
          {roomy && !kernel.flaw && <ConvergenceFigure {...props} />}
        </div>
        <div className="stack sgd-bands">
          <StepFigure {...props} />
          <p className={`sgd-note ${pool > 1 ? "" : "detail"}`}>
            {pool > 1
              ? `Each column pools up to ${formatCount(pool)} points.`
              : "One column for each point, sorted by class."}
            {kernel.flaw && " The kernel is not valid: nothing is promised."}
          </p>
        </div>
      </div>
    </>
  );
}
