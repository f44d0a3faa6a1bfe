import { countOf } from "../../../core/format.ts";
import { settingOf, termsOf } from "../../../core/risk/theorem.ts";
import { independenceOf } from "../../../scene/resolve.ts";
import { useOption } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Lead } from "../common/Views.tsx";
import { Bars } from "./Bars.tsx";
import { BoundValue, ConditionsChip, NoBound, NoPlot } from "./bound.tsx";
import { formatRisk } from "./numbers.ts";
import { riskOptions } from "./options.ts";
import { firstRows, trainingRow } from "./rows.ts";
import { BySize } from "./Sweeps.tsx";
import type { ReportProps } from "./use-report.ts";

function Sentence({ frame, report: { trueRisk, holdout } }: ReportProps) {
  const { value } = trainingRow(frame);
  if (value === null) return <Lead>With no boundary, there are no mistakes to count yet.</Lead>;
  const unseen = trueRisk ?? (holdout && holdout.errors / holdout.count);
  return (
    <Lead>
      This boundary is wrong on <b>{formatRisk(value)}</b> of the {countOf(frame.points.length, "point")} that
      it learnt from
      {unseen === null ? (
        ". How it does on new points is unknown."
      ) : (
        <>
          , and on <b>{unseen === undefined ? "…" : formatRisk(unseen)}</b> of{" "}
          {trueRisk === null ? "those held out" : "new ones"}.
        </>
      )}
    </Lead>
  );
}

/** The lens's first view: how often the boundary is wrong, and the live bound, with no formula. */
export function Overview({ frame, report }: ReportProps) {
  const [, setView] = useOption(riskOptions.view);
  const setting = settingOf(frame.problem, frame.solution, frame.scene.delta);
  const terms = setting && termsOf(setting, report.approximationError ?? null);
  return (
    <>
      <Sentence frame={frame} report={report} />
      <Bars rows={firstRows(frame, report)} />
      <p className="risk-caption">
        {terms ? (
          <>
            The theorem's bound on the <i>excess risk</i>, the gap to the best boundary, is{" "}
            <BoundValue frame={frame} terms={terms} />
            {independenceOf(frame.scene.data) === "broken" && ", for a random sample only"}.
          </>
        ) : (
          <NoBound frame={frame} />
        )}
      </p>
      {frame.points.length > 0 ? (
        <BySize frame={frame} report={report} setting={setting} terms={terms} plain />
      ) : (
        <NoPlot />
      )}
      <nav className="risk-onward" aria-label="More on risk">
        <ConditionsChip frame={frame} onClick={() => setView("theorem")}>
          Theorem
        </ConditionsChip>
        <Button kind="link" onClick={() => setView("compare")}>
          Compare bounds
        </Button>
        <Button kind="link" title="Test a bound on 200 fresh samples" onClick={() => setView("samples")}>
          Resample
        </Button>
        <Button kind="link" title="See how well random labels can be fitted" onClick={() => setView("signs")}>
          Signs
        </Button>
      </nav>
    </>
  );
}
