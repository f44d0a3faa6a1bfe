import { useState } from "react";
import { formatCount } from "../../../core/format.ts";
import { outcomes, ratesOf, type Outcome } from "../../../core/risk/confusion.ts";
import { hasClassifier } from "../../../scene/risk/report.ts";
import { sources, type Mistakes, type Source } from "../../../scene/tune/mistakes.ts";
import { ClassIcon } from "../../charts/marks.tsx";
import { useActions, useOption } from "../../context.ts";
import { ClassWeightControls } from "../../controls/ClassWeightControls.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { HoldoutControls } from "../common/HoldoutControls.tsx";
import { Lead } from "../common/Views.tsx";
import { Worked } from "../common/Worked.tsx";
import type { LensProps } from "../lens.ts";
import { tuneOptions } from "./options.ts";
import { formatRate } from "./use-grid.ts";
import { lackOf, useMistakes } from "./use-mistakes.ts";

const titles: Record<Source, string> = {
  training: "Training",
  unseen: "Held out",
  truth: "True distribution",
};
const places: Record<Source, string> = {
  training: "On the training points",
  unseen: "On the held-out points",
  truth: "On new points",
};
export const outcomeNames: Record<Outcome, string> = {
  tp: "true positives",
  fn: "false negatives",
  fp: "false positives",
  tn: "true negatives",
};

interface TableProps {
  readonly mistakes: Mistakes;
  readonly classes: readonly [string, string];
}

const rate = (share: number | null) => (share === null ? "–" : formatRate(share));

function Sentence({ mistakes: { source, confusion }, classes }: TableProps) {
  const { missed } = ratesOf(confusion);
  const part = (side: 0 | 1) =>
    missed[side] !== null && (
      <>
        <b>{rate(missed[side])}</b> of class {classes[side]}
      </>
    );
  const silent = [confusion.tp + confusion.fp, confusion.fn + confusion.tn].indexOf(0);
  return (
    <Lead>
      {places[source]}, this fit gets {part(0)}
      {!missed.includes(null) && " and "}
      {part(1)} wrong.
      {silent >= 0 && !missed.includes(null) && ` It always says ${classes[1 - silent]}: try class weights.`}
    </Lead>
  );
}

function ConfusionTable({ mistakes: { source, confusion }, classes }: TableProps) {
  const [lit, light] = useOption(tuneOptions.lit);
  const [kept, keep] = useState(lit);
  const { recall, precision, error, balancedError } = ratesOf(confusion);
  const heading = (side: number) => (
    <span className="tune-class">
      <ClassIcon label={side === 0 ? 1 : -1} /> {classes[side]}
    </span>
  );
  const cell = (outcome: Outcome) => (
    <td key={outcome}>
      <button
        type="button"
        className={`tune-outcome ${outcome.startsWith("f") && confusion[outcome] > 0 ? "wrong" : ""}`}
        data-testid={`confusion-${outcome}`}
        aria-pressed={kept === outcome}
        onPointerEnter={({ pointerType }) => pointerType !== "touch" && light(outcome)}
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && light(kept)}
        onClick={() => [keep, light].forEach((set) => set(kept === outcome ? "none" : outcome))}
      >
        <b>{source === "truth" ? formatRate(confusion[outcome]) : formatCount(confusion[outcome])}</b>{" "}
        {outcomeNames[outcome]}
      </button>
    </td>
  );
  return (
    <>
      <table className="tune-confusion" aria-label="Confusion table">
        <thead>
          <tr>
            <th scope="col">class</th>
            {[0, 1].map((side) => (
              <th key={side} scope="col">
                called {heading(side)}
              </th>
            ))}
            <th scope="col" title="The share of the class that is found.">
              recall
            </th>
          </tr>
        </thead>
        <tbody>
          {[0, 1].map((side) => (
            <tr key={side}>
              <th scope="row">truly {heading(side)}</th>
              {outcomes.slice(2 * side, 2 * side + 2).map(cell)}
              <td>{rate(recall[side])}</td>
            </tr>
          ))}
          <tr>
            <th scope="row" title="The share of the points given this name that deserve it.">
              precision
            </th>
            {precision.map((share, side) => (
              <td key={side}>{rate(share)}</td>
            ))}
          </tr>
        </tbody>
      </table>
      <p className="muted small" data-testid="class-errors">
        Error {rate(error)}. Balanced error (mean of the classes) {rate(balancedError)}.
      </p>
    </>
  );
}

export function ClassesView({ frame }: LensProps) {
  const { note, setOption } = useActions();
  const { source, analysis } = useMistakes(frame);
  const classes = frame.scene.data.classes ?? ["+1", "−1"];
  return (
    <div className="tune-classes">
      <Segmented
        label="Counted on"
        choices={sources.map((value) => ({ value, title: titles[value], refusal: lackOf(value, frame) }))}
        value={source}
        onChange={(value) => setOption(tuneOptions.source, value)}
        onRefusal={note}
      />
      {hasClassifier(frame) ? (
        <Worked analysis={analysis}>
          {(mistakes) => (
            <>
              <Sentence mistakes={mistakes} classes={classes} />
              <ConfusionTable mistakes={mistakes} classes={classes} />
            </>
          )}
        </Worked>
      ) : (
        <Lead>There is no classifier, so there are no mistakes to count.</Lead>
      )}
      <section className="stack" aria-label="Weighting">
        <ClassWeightControls />
      </section>
      <section className="stack" aria-label="Hold-out">
        <HoldoutControls />
      </section>
    </div>
  );
}
