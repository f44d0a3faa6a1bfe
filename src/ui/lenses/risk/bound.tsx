// The parts that the overview and the theorem's view share.
import { ChevronRight } from "lucide-react";
import { isWeighted } from "../../../core/class-weights.ts";
import { isAssumed } from "../../../core/kernels/index.ts";
import type { Terms } from "../../../core/risk/theorem.ts";
import { describeFlaw } from "../../../scene/messages.ts";
import { conditionsOf } from "../../../scene/risk/conditions.ts";
import { Button, type ButtonProps } from "../../kit/Button.tsx";
import type { LensProps } from "../lens.ts";
import { approximationTerm, formatBound } from "./numbers.ts";

export function BoundValue({ frame, terms }: LensProps & { readonly terms: Terms }) {
  return (
    <b data-testid="bound-value">
      {terms.approximation === null && terms.total <= 1e300 && (
        <span className="ink-approximation">{approximationTerm(frame.scene.loss)}&nbsp;+&nbsp;</span>
      )}
      {formatBound(terms.total)}
      {isAssumed(frame.problem.kernel) && " (assumed)"}
    </b>
  );
}

export function NoBound({ frame }: LensProps) {
  const flaw = describeFlaw(frame.problem.kernel);
  return (
    <>
      The theorem gives <b data-testid="bound-value">no bound</b>
      {frame.points.length === 0
        ? " without points. Add some on the plane."
        : flaw
          ? `. ${flaw}, so f has no norm. Only held-out points can vouch for it.`
          : isWeighted(frame.scene.problem)
            ? ": it is stated for a fit without class weights. Held-out points can still vouch for this one."
            : `, since ${frame.solution.status === "not-converged" ? "the solver found no function that" : "no function"} meets this problem's constraints. The soft margin always has one.`}
    </>
  );
}

export function NoPlot() {
  return (
    <p className="figure risk-blank muted" data-testid="bound-plot">
      The bound is plotted here as points come in.
    </p>
  );
}

/** A button in the colour of the theorem's worst condition. Left without words, it counts them. */
export function ConditionsChip({ frame, children, ...button }: LensProps & ButtonProps) {
  const conditions = conditionsOf("excess", frame);
  const unmet = conditions
    .filter(({ state }) => state !== "holds")
    .map(({ title, state }) => `${title}: ${state}.`);
  const states = conditions.map(({ state }) => state);
  const worst = (["fails", "stretched", "assumed"] as const).find((state) => states.includes(state));
  const count = states.filter((state) => state === worst).length;
  const caveat = unmet.length > 0 ? `Conditions. ${unmet.join(" ")}` : undefined;
  return (
    <Button className={`risk-chip ${worst ?? "holds"}`} data-caveat={caveat} title={caveat} {...button}>
      {children ??
        `Conditions: ${worst ? `${count} of ${states.length} ${worst === "fails" ? "failed" : worst}` : "all hold"}`}
      <ChevronRight aria-hidden />
    </Button>
  );
}
