import { Check, CircleHelp, TriangleAlert, X } from "lucide-react";
import { formatNumber } from "../../../core/format.ts";
import { constantsOf, withUnionBound, settingOf, termsOf } from "../../../core/risk/theorem.ts";
import { conditionsOf, radiusIsFixed, type Condition } from "../../../scene/risk/conditions.ts";
import { Lead } from "../common/Views.tsx";
import { DeltaSlider, OwnSetting } from "./controls.tsx";
import { approximationTerm, formatBound } from "./numbers.ts";
import { TheoremFormula } from "./TheoremFormula.tsx";
import type { ReportProps } from "./use-report.ts";

const icons = { holds: Check, assumed: CircleHelp, stretched: TriangleAlert, fails: X };

/** `brief` leaves out the reasons of those that hold. */
export function ConditionList({
  conditions,
  brief,
}: {
  readonly conditions: readonly Condition[];
  readonly brief?: boolean;
}) {
  return (
    <ul className={`risk-conditions ${brief ? "brief" : ""}`} aria-label="Conditions">
      {conditions.map(({ title, state, reason }) => {
        const Icon = icons[state];
        return (
          <li key={title} className={state}>
            <Icon aria-hidden />
            <span>
              <b>{title}</b>
              <span className={state === "holds" ? "visually-hidden" : undefined}>: {state}</span>
              {!(brief && state === "holds") && (
                <span className={`muted reason ${state === "holds" || brief ? "detail" : ""}`}>
                  . {reason}
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Conditions({ frame, report: { approximationError = null } }: ReportProps) {
  const conditions = conditionsOf("excess", frame);
  const setting = settingOf(frame.problem, frame.solution, frame.scene.delta);
  const constants = setting && constantsOf(setting);
  const price = setting && !radiusIsFixed(frame.problem) ? withUnionBound(setting) : null;
  const total = price && termsOf(price, approximationError).total;
  return (
    <>
      <Lead>
        The theorem is a promise with {conditions.length} conditions, of which this scene meets{" "}
        <b>{conditions.filter(({ state }) => state === "holds").length}</b>.
      </Lead>
      <ConditionList conditions={conditions} />
      <div className="stack detail">
        <TheoremFormula loss={frame.scene.loss} setting={setting} />
        {constants && (
          <p className="small muted">
            For the {frame.scene.loss} loss at M = {formatBound(constants.M)}: slope L ={" "}
            {formatBound(constants.L)}, Zhang's c = {formatNumber(constants.c)} and γ = {constants.gamma}.
          </p>
        )}
        {price && total !== null && (
          <p className="small">
            <b>The price of reading B off the fit.</b> Round it up to {formatNumber(price.radius)}, rung{" "}
            {price.rung} of the ladder 1, √2, 2, …, and give that rung δ/{price.rung * (price.rung + 1)}. With
            that price paid, the formula gives{" "}
            <b>
              {approximationError === null && `${approximationTerm(frame.scene.loss)} + `}
              {formatBound(total)}
            </b>
            .
          </p>
        )}
      </div>
      <DeltaSlider />
      <OwnSetting frame={frame} kind="outlined" />
    </>
  );
}
