import { formatNumber, roundUp } from "../../../core/format.ts";
import { losses, type LossName } from "../../../core/losses/index.ts";
import { constantsOf, type Setting } from "../../../core/risk/theorem.ts";
import { Formula } from "../../kit/Formula.tsx";
import { symbols, type Gloss } from "../../kit/symbols.ts";
import { Tex } from "../../kit/Tex.tsx";

export const riskGloss: Gloss = [
  "R(\\hat h)",
  "The true risk: how often the boundary is wrong on new points.",
];

const confidence = String.raw`\sqrt{\tfrac{2\ln(2/\delta)}{n}}`;
const complexity = String.raw`\sqrt{\tfrac{\kmax}{n}}`;

/** With the hinge, L = 2c = γ = 1, and they drop out. The pieces are where the line may break. */
const pieces = {
  hinge: [
    String.raw`R(\hat h) - R^* \le \ink{approximation}{A(B)} + \ink{complexity}{8B${complexity}}`,
    String.raw`{} + \ink{confidence}{2M${confidence}} + \ink{optimisation}{\varepsilon}`,
  ],
  other: [
    String.raw`R(\hat h) - R^* \le \ink{approximation}{2c\,A(B)^\gamma} + \ink{complexity}{2c\big(8LB${complexity}\big)^\gamma}`,
    String.raw`{} + \ink{confidence}{2c\big(2LM${confidence}\big)^\gamma} + \ink{optimisation}{2c\,\varepsilon^\gamma}`,
  ],
};

export function TheoremFormula({
  loss,
  setting,
}: {
  readonly loss: LossName;
  readonly setting: Setting | null;
}) {
  const constants = setting && constantsOf(setting);
  const here = ([tex, meaning]: Gloss, value?: number): Gloss => [
    tex,
    value === undefined ? meaning : `${meaning} Here ${formatNumber(value)}.`,
  ];
  const { c, gamma } = losses[loss].zhang;
  const ofLoss: Gloss[] = [
    here(["L", "The loss's steepest slope on [−M, M]."], constants ? roundUp(constants.L) : undefined),
    [
      "c, \\gamma",
      `The loss's constants in Zhang's lemma, not the kernel's. Here ${formatNumber(c)} and ${gamma}.`,
    ],
  ];
  return (
    <Formula
      className="risk-formula"
      explains={[
        riskGloss,
        ["R^*", "The Bayes risk: the least that any boundary can have."],
        [
          "\\ink{approximation}{A(B)}",
          "What the best f of norm at most B loses against the best of all. With a population it is estimated from above, loosely for a very narrow kernel.",
        ],
        here(symbols.B, setting?.radius),
        here(symbols.kMax, setting?.kMax),
        here(
          ["M", "The most that |f| can be, or 1 if that is more."],
          constants ? roundUp(constants.M) : undefined,
        ),
        symbols.n,
        here(symbols.delta, setting?.delta),
        [
          "\\ink{optimisation}{\\varepsilon}",
          "How far the fit may be from the least mean loss in the ball. A free offset b adds λb²/2, even at the optimum.",
        ],
        ...(loss === "hinge" ? [] : ofLoss),
      ]}
    >
      {pieces[loss === "hinge" ? "hinge" : "other"].map((tex) => (
        <Tex key={tex}>{tex}</Tex>
      ))}
    </Formula>
  );
}
