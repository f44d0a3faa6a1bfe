import { formatNumber } from "../../../core/format.ts";
import type { Pair } from "../../../core/inspect/pair.ts";
import { penaltyFor } from "../../../core/inspect/penalty-for.ts";
import type { Parameter } from "../../../core/parameter.ts";
import type { BallPicture } from "../../../engine/analyses/loss.ts";
import { describeFlaw } from "../../../scene/messages.ts";
import type { SceneInput } from "../../../scene/types.ts";
import { Figure } from "../../charts/Figure.tsx";
import { useAnalysis, useOption, useConvention } from "../../context.ts";
import { Formula } from "../../kit/Formula.tsx";
import { Slider } from "../../kit/Slider.tsx";
import { symbols, type Gloss } from "../../kit/symbols.ts";
import { usePair } from "../common/Pair.tsx";
import { Unsuited } from "../common/Unsuited.tsx";
import { Lead } from "../common/Views.tsx";
import { Worked } from "../common/Worked.tsx";
import type { LensProps } from "../lens.ts";
import { BallPlot, RadiusPlot } from "./BallPlot.tsx";
import { lossOptions } from "./options.ts";
import { usePairPenalty } from "./use-penalty.ts";

const twoPoints: SceneInput = {
  data: {
    points: [
      [-0.2, 0.1, 1],
      [0.2, -0.1, -1],
    ],
    edited: true,
  },
  solver: { method: "exact" },
};

function Refusal({ children }: { readonly children: string }) {
  return (
    <Unsuited offer="Try it with two points" scene={twoPoints}>
      {children}
    </Unsuited>
  );
}

/** A parameter that runs from one end of the pair's path to the other. */
const along = (title: string, [symbol, meaning]: Gloss, range: Parameter["range"]): Parameter => ({
  title,
  symbol,
  meaning,
  range,
  slider: range,
  initial: range[0],
  logarithmic: true,
});

/** Both set λ: the radius by way of the path. */
function Sliders({ picture: { balance, path } }: { readonly picture: BallPicture }) {
  const { title, gloss, convert } = usePairPenalty();
  const [wanted, setLambda] = useOption(lossOptions.lambda);
  const [first, last] = [path[0], path[path.length - 1]];
  const ends = [first.lambda, last.lambda].map(convert);
  return (
    <div className="loss-sliders">
      <Slider
        inline
        parameter={along(`Pair’s ${title}`, gloss, [Math.min(...ends), Math.max(...ends)])}
        value={convert(Math.min(first.lambda, Math.max(last.lambda, wanted)))}
        onChange={(value) => setLambda(convert(value))}
      />
      <Slider
        inline
        parameter={along("Pair’s radius", symbols.B, [first.radius, last.radius])}
        value={balance.radius}
        onChange={(radius) => setLambda(penaltyFor(path, radius))}
      />
    </div>
  );
}

function Picture({ picture }: { readonly picture: BallPicture }) {
  const { title, letter, convert } = usePairPenalty();
  const { balance, path } = picture;
  const [first, last] = [path[0], path[path.length - 1]];
  const [lambda, radius, risk] = [convert(balance.lambda), balance.radius, balance.risk].map((value) =>
    formatNumber(value),
  );
  return (
    <>
      <Lead>
        {balance.risk === 0 ? (
          <>
            At {letter} = <b>{lambda}</b> both points have no loss left, so the ball stops growing at B ={" "}
            <b className="ink-complexity">{radius}</b>, however {letter === "C" ? "large" : "small"} {letter}{" "}
            gets.
          </>
        ) : (
          <>
            For the tagged pair alone, the {title} {letter} = <b>{lambda}</b> and the ball B ={" "}
            <b className="ink-complexity">{radius}</b> pick the same f, with loss{" "}
            <b className="ink-loss">{risk}</b>.
          </>
        )}
      </Lead>
      <div className="loss-figures">
        <Figure
          summary={`In the plane of α₁ and α₂, the contour of loss ${risk} touches the ellipse of radius ${radius} at the solution.`}
        >
          <BallPlot picture={picture} />
        </Figure>
        <Figure
          className="loss-aside"
          summary={`The radius falls from ${formatNumber(last.radius)} to ${formatNumber(first.radius)} as ${letter} ${letter === "C" ? "falls" : "grows"}.`}
        >
          <RadiusPlot picture={picture} />
        </Figure>
      </div>
      <Sliders picture={picture} />
    </>
  );
}

function Solved({ frame: { scene }, pair: [first, second] }: LensProps & { readonly pair: Pair }) {
  const textbook = useConvention() === "textbook";
  const [lambda] = useOption(lossOptions.lambda);
  const analysis = useAnalysis("ballAgainstPenalty", { scene, first, second, lambda }, { live: true });
  return (
    <>
      <Worked analysis={analysis}>
        {({ picture }) =>
          picture ? (
            <Picture picture={picture} />
          ) : (
            <Refusal>
              To this kernel the two tagged points lie in one direction, so the ball is a strip and no
              ellipse. Drag a tag to another point.
            </Refusal>
          )
        }
      </Worked>
      {textbook ? (
        <Formula
          explains={[
            ["\\xi", "The slack, or loss, of one of the two points."],
            ["\\|w\\|", "The norm of f."],
            symbols.C,
            symbols.B,
          ]}
        >{String.raw`\min\, \tfrac12 \ink{complexity}{\|w\|^2} + C \ink{loss}{\textstyle\sum \xi} \ \Leftrightarrow\ \min\, \ink{loss}{\textstyle\sum \xi} : \ink{complexity}{\|w\| \le B}`}</Formula>
      ) : (
        <Formula
          explains={[
            ["\\hat R", "The mean loss on the two points."],
            [
              "\\alpha^\\top K \\alpha",
              "The squared norm of f, from the two coefficients and their 2 × 2 Gram matrix.",
            ],
            symbols.lambda,
            symbols.B,
          ]}
        >
          {String.raw`\min\, \ink{loss}{\hat R} + \tfrac\lambda2 \ink{complexity}{\alpha^{\!\top}\! K \alpha} \ \Leftrightarrow\ \min\, \ink{loss}{\hat R} : \ink{complexity}{\alpha^{\!\top}\! K \alpha \le B^2}`}
        </Formula>
      )}
      <p className="small muted detail">
        Drag the tags 1 and 2, or their points.
        {scene.offset !== "none" &&
          ` The offset is ${scene.offset === "free" ? "taken as " : ""}penalised, so K is the kernel plus 1.`}
      </p>
    </>
  );
}

/** The ball and the penalty as two ways to ask for one f, in the plane of two coefficients. */
export function Ball({ frame }: LensProps) {
  const pair = usePair(frame, lossOptions.pair);
  const flaw = describeFlaw(frame.problem.kernel);
  if (flaw) return <Refusal>{`${flaw}, so αᵀKα is no squared norm, and there is no ball.`}</Refusal>;
  return pair ? <Solved frame={frame} pair={pair} /> : <Refusal>This picture needs two points.</Refusal>;
}
