import { isWeighted } from "../../../core/class-weights.ts";
import { countOf, formatNumber, formatPercent } from "../../../core/format.ts";
import { losses, lossNames } from "../../../core/losses/index.ts";
import { constantsOf, settingOf } from "../../../core/risk/theorem.ts";
import { Figure } from "../../charts/Figure.tsx";
import { useOption } from "../../context.ts";
import { SceneChoice } from "../../controls/SceneChoice.tsx";
import { Formula } from "../../kit/Formula.tsx";
import { symbols, type Gloss } from "../../kit/symbols.ts";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { LossPlot } from "./LossPlot.tsx";
import { lossOptions } from "./options.ts";

const constants: Gloss[] = [
  ["L", "Its steepest slope over the margins from −M to M, which are all that an f of this norm can reach."],
  [
    "c, \\gamma",
    "Zhang’s constants: an excess loss of ε means an excess risk of at most 2c times ε to the power γ.",
  ],
];

/** The 0–1 loss under its surrogates, with every point at its margin. */
export function Margins({ frame }: LensProps) {
  const { scene, problem, solution } = frame;
  const { empiricalRisk, trainingError } = solution;
  const { title, formula } = losses[scene.loss];
  const setting = settingOf(problem, solution, scene.delta);
  const M = setting && constantsOf(setting).M;
  const [compare] = useOption(lossOptions.compare);
  return (
    <>
      <Lead>
        {problem.sample.n === 0 ? (
          "Each loss lies above the 0–1 loss, which counts mistakes; add points to see them as beads on it."
        ) : trainingError === null ? (
          "No function was found that separates the classes, so the hard margin has no loss or mistakes to compare."
        ) : isWeighted(problem.form) ? (
          <>
            With each point counted by its class's weight, the mean {title.toLowerCase()} loss is{" "}
            <b className="ink-loss">{formatNumber(empiricalRisk)}</b>. The plain share of mistakes is{" "}
            <b>{formatNumber(trainingError)}</b>.
          </>
        ) : (
          <>
            The mean {title.toLowerCase()} loss, <b className="ink-loss">{formatNumber(empiricalRisk)}</b>, is
            a ceiling on the share of mistakes, <b>{formatNumber(trainingError)}</b>.
          </>
        )}
      </Lead>
      <Figure
        testId="loss-plot"
        summary={`The 0–1 loss and ${compare ? "four surrogates" : "its surrogate"} against the margin, with ${countOf(problem.sample.n, "point")} on the ${title.toLowerCase()} loss. The training error is ${formatPercent(trainingError)}.`}
      >
        <LossPlot frame={frame} M={M} compare={compare} />
      </Figure>
      {compare && (
        <SceneChoice
          label="Surrogate loss"
          className="small"
          values={lossNames}
          title={(loss) => losses[loss].title}
          read={({ loss }) => loss}
          write={(loss) => ({ loss })}
        />
      )}
      <Formula
        explains={[
          ["\\ell", "The surrogate loss, which stands in for the count of mistakes."],
          symbols.margin,
          ...(losses[scene.loss].sparse
            ? [["(\\cdot)_+", "The positive part: a negative number becomes 0."] as const]
            : []),
          ...(compare ? constants : []),
        ]}
      >
        {String.raw`\ell(m) = ${formula}, \quad m = y f(x)`}
      </Formula>
      {compare && (
        <p className="small muted detail loss-note">
          {scene.problem.form === "hard" && "The hard margin minimises no loss: it demands m ≥ 1. "}
          {M === null
            ? `${solution.norm === null ? "Without a norm" : "With class weights"}, L is known only where the slope is bounded.`
            : `L is the steepest slope for |m| ≤ M = ${formatNumber(M)}.`}{" "}
          {scene.problem.form !== "hard" && "Zhang’s c and γ turn excess loss into excess risk."}
        </p>
      )}
    </>
  );
}
