import { useLayoutEffect, type ReactNode } from "react";
import { useSize } from "../charts/use-size.ts";
import { formatCount, formatPercent, roundUp } from "../../core/format.ts";
import { distanceFromOptimum } from "../../core/readouts.ts";
import { classify } from "../../core/sample.ts";
import { messageOf } from "../../scene/messages.ts";
import { limits } from "../../scene/parameters.ts";
import { defaultExact } from "../../scene/settings.ts";
import { change, switchForm } from "../../state/edits.ts";
import { retrySolver } from "../../state/solving.ts";
import { useStore, type Frame } from "../../state/store.ts";
import { Button } from "../kit/Button.tsx";
import { Callout } from "../kit/Callout.tsx";
import { certificateOf } from "./Transport.tsx";

/** A finished run counts as far off past this share of the optimum. */
const farOff = 0.1;

const offer = (label: string, run: () => void) => (
  <Button kind="outlined" onClick={run}>
    {label}
  </Button>
);

interface Finding {
  readonly text: string;
  readonly actions?: ReactNode;
}

function farOffVerdict(frame: Frame): Finding | null {
  const { solution, optimum, scene } = frame;
  if (scene.solver.method !== "sgd" || !optimum) return null;
  const share = distanceFromOptimum(solution, optimum.solution)?.share;
  if (share !== null && (share === undefined || share < farOff)) return null;
  const more = { ...scene.solver, steps: 10 * scene.solver.steps };
  const opening = optimum.solution.status === "ok" ? "SGD is still far off" : "SGD may still be far off";
  return {
    text: `${opening}: ${share !== null && share < 1 ? `up to ${formatPercent(roundUp(share, 2))} above the optimum` : certificateOf(frame)}.`,
    actions: (
      <>
        {more.steps <= limits.steps &&
          offer(`Take ${formatCount(more.steps)} steps`, () => change({ solver: more }))}
        {offer("Solve exactly", () => change({ solver: defaultExact }))}
      </>
    ),
  };
}

/** A plane of one colour would otherwise look like a failure to draw. */
function oneSidedVerdict({ solution: { values }, scene }: Frame): Finding | null {
  const side = classify(values[0]);
  if (values.some((value) => classify(value) !== side)) return null;
  const name = (scene.data.classes ?? ["+1", "−1"])[side === 1 ? 0 : 1];
  return {
    text: `This fit puts every point in class ${name}: with these settings it cannot tell the classes apart.`,
  };
}

function ballVerdict({ solution }: Frame): Finding | null {
  return solution.ballInactive
    ? { text: "The ball is not in the way: a larger radius lowers the loss by nothing that can be measured." }
    : null;
}

function verdictOn(frame: Frame): Finding | null {
  const { solution, scene, step } = frame;
  if (solution.status === "empty") return null;
  const noMargin =
    scene.problem.form === "hard" &&
    (solution.status === "not-separable" || solution.status === "not-converged");
  const message = messageOf(frame);
  if (message)
    return {
      text:
        noMargin && scene.axes.scale === "none"
          ? `${message} On unscaled axes, rounding can hide a gap.`
          : message,
      actions: noMargin && offer("Use the soft margin", () => switchForm("soft")),
    };
  return (step === null ? (farOffVerdict(frame) ?? oneSidedVerdict(frame)) : null) ?? ballVerdict(frame);
}

/** What a student should know before trusting the picture, with the way out. */
export function Verdict({ offers }: { readonly offers: boolean }) {
  const frame = useStore((state) => (state.stale ? null : state.frame));
  const fault = useStore((state) => state.solverFault);
  const verdict = frame && verdictOn(frame);
  const [ref, size] = useSize<HTMLDivElement>();
  const height = verdict || fault !== null ? (size?.height ?? 0) : 0;
  // A phone's layout makes room for it in the legend, which is its sibling.
  useLayoutEffect(
    () => ref.current?.parentElement?.style.setProperty("--verdict-height", `${height}px`),
    [ref, height],
  );
  return (
    <div ref={ref} className="verdict" data-testid="verdict">
      {fault !== null ? (
        <Callout tone="error" actions={offer("Retry", retrySolver)}>
          The solver has stopped: {fault.replace(/\.$/, "")}. Your points are kept.
        </Callout>
      ) : (
        verdict && (
          <Callout tone="caution" actions={offers && verdict.actions}>
            {verdict.text}
          </Callout>
        )
      )}
    </div>
  );
}
