import { countOf, formatNumber, roundUp } from "../../../core/format.ts";
import { excessOver, guaranteeOf } from "../../../core/inspect/sgd-run.ts";
import { kernelSpec } from "../../../core/kernels/index.ts";
import { describeFlaw, guaranteeNeeds } from "../../../scene/messages.ts";
import { useActions, useOption, useConvention } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Callout } from "../../kit/Callout.tsx";
import { Formula } from "../../kit/Formula.tsx";
import { Switch } from "../../kit/Switch.tsx";
import { symbols } from "../../kit/symbols.ts";
import { Lead } from "../common/Views.tsx";
import { ConvergenceFigure } from "./ConvergenceFigure.tsx";
import type { RunProps } from "./lines.ts";
import { sgdOptions } from "./options.ts";

function Standing({ frame: { solution, optimum, problem }, step: { step }, method }: RunProps) {
  const excess = excessOver(solution.objective, optimum?.solution);
  const atMost = optimum?.solution.status === "not-converged";
  const promised = guaranteeOf(problem, method)?.(step);
  return (
    <>
      After <b>{countOf(step, "step")}</b> the objective is{" "}
      {excess === null ? (
        <b>{formatNumber(solution.objective)}</b>
      ) : (
        <>
          {atMost && "at most "}
          <b data-testid="sgd-excess">{formatNumber(atMost ? roundUp(excess, 2) : excess, 2)}</b> above the{" "}
          <span className="ink-exact">optimum</span>
        </>
      )}
      .{" "}
      {promised !== undefined && (
        <>
          The textbook promises at most <b>{formatNumber(roundUp(promised, 2))}</b>, on average over runs.
        </>
      )}
    </>
  );
}

export function ConvergenceView(props: RunProps) {
  const textbook = useConvention() === "textbook";
  const { change } = useActions();
  const { frame, method } = props;
  const [iterate, setIterate] = useOption(sgdOptions.iterate);
  const flaw = describeFlaw(frame.problem.kernel);
  if (flaw) {
    return (
      <>
        <Lead>SGD still takes its steps, but here it may have no optimum to approach.</Lead>
        <Callout
          actions={
            <Button kind="outlined" onClick={() => change({ kernel: kernelSpec("gaussian") })}>
              Use the Gaussian kernel
            </Button>
          }
        >
          {flaw}, so there is no norm to penalise, and no guarantee.
        </Callout>
      </>
    );
  }
  const needs = guaranteeNeeds(frame.problem, method);
  const chooseTextbook = () =>
    change({ loss: "hinge", solver: { ...method, output: "average", sampling: "uniform" } });
  return (
    <>
      <Lead>
        <Standing {...props} />
      </Lead>
      <ConvergenceFigure {...props} />
      {needs ? (
        <Callout
          actions={
            <Button kind="outlined" onClick={chooseTextbook}>
              Use the textbook’s SGD
            </Button>
          }
        >
          No guarantee is drawn: it needs {needs}.
        </Callout>
      ) : (
        <Formula
          explains={[
            ["\\mathbb{E}", "The mean over SGD's random draws. A single run may lie above the line."],
            [
              "P",
              textbook
                ? "The objective ½‖w‖² + CΣξ, divided by Cn."
                : "The objective: the mean loss plus (λ/2)‖f‖².",
            ],
            ["\\bar\\alpha", "The mean of the iterates so far."],
            ["P^*", "The least objective, found by the exact solver."],
            symbols.kMax,
            ...(textbook ? [symbols.C, symbols.n] : [symbols.lambda]),
            ["T", "The number of steps taken."],
          ]}
        >
          {String.raw`\mathbb{E}\, P(\bar\alpha) - \ink{exact}{P^*} \le \ink{muted}{${textbook ? String.raw`2 Cn \kmax (1 + \ln T) / T` : String.raw`2 \kmax (1 + \ln T) / (\lambda T)`}}`}
        </Formula>
      )}
      {method.output !== "last" && (
        <div className="detail">
          <Switch checked={iterate} onChange={setIterate}>
            Current iterate on the plane
          </Switch>
        </div>
      )}
    </>
  );
}
