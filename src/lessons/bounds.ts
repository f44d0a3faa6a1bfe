import { formatCount, formatEnough, formatPercent } from "../core/format.ts";
import { pacBayesLeastPoints } from "../core/risk/margins.ts";
import { pointsNeeded, termsOf } from "../core/risk/theorem.ts";
import { parseScene } from "../scene/parse.ts";
import { withRows } from "../scene/point-edits.ts";
import { rowsOf } from "../scene/resolve.ts";
import { tuningOf } from "../scene/tuning.ts";
import type { SceneInput } from "../scene/types.ts";
import { tex, type Facts, type Lesson } from "./lesson.ts";
import { holdout, marginTheorem, supportVectors } from "./risk-theorems.ts";
import { bound, caveatOn, count, counted, editCaveatOn, percent, percentBound } from "./words.ts";

const moons = (n: number): SceneInput => ({ data: { population: "moons", n }, solver: { method: "exact" } });
const ball = (radius: number): SceneInput => ({
  data: { population: "moons" },
  problem: { form: "ball", radius },
});
const bare = { "plane.rings": false };
const target = 0.25;

/** A sample without the hard points in the middle, scored on the whole population. */
function rigged(): SceneInput {
  const whole = parseScene(moons(2000));
  return withRows(
    whole,
    rowsOf(whole).filter(([, y]) => Math.abs(y) > 0.35),
  );
}

const truth = ({ risk }: Facts) => `The true risk is ${percent(risk?.trueRisk ?? null)}.`;

function fromSupport(facts: Facts): string {
  const compression = facts.risk?.compression;
  if (!compression) return "The support-vector bound does not apply to this scene.";
  return `${count(compression.count)} of ${formatCount(facts.points.length)} points count, so the bound is ${percentBound(compression.bound)}.${caveatOn(facts)}`;
}

export const bounds: Lesson = {
  id: "bounds",
  title: "What bounds are worth",
  summary: "Some guarantees are true and empty, and some are useful. Hold each of them against the truth.",
  cover: moons(400),
  steps: [
    {
      title: "True, and empty",
      gist: "No risk exceeds 1. A bound above 1 is true and says nothing: it is vacuous.",
      text: [
        "The last lesson proved a bound on the excess risk: how much more often we are wrong than the best classifier. Let us put numbers in.",
        "A risk is a probability, so we knew all along that the excess is at most 1. A bound above 1 is true and tells us nothing. It is *vacuous*. The lens is stricter, and shades all above ½, which tossing a coin would match.",
        "This is no slip in the proof. The theorem has to cover every population and every function in the ball, and it is generous with its constants.",
        tex`The lens calls one condition *stretched*: the usual statement asks for $M = 1$. Ours allows any $M$, so the bound stands.`,
      ],
      scene: ball(4),
      lens: "risk",
      options: bare,
      needs: "risk",
      controls: ["n"],
      reading: (facts) => {
        const { setting, approximationError = null } = facts.risk ?? {};
        if (!setting || approximationError === null) return "Without a population the bound is unknown.";
        const { total } = termsOf(setting, approximationError);
        return `${truth(facts)} The bound on the excess is ${bound(total)}${total >= 1 ? ", more than 100%, so it is vacuous" : ""}.${caveatOn(facts)}`;
      },
    },
    {
      title: "How many points would it take?",
      gist: tex`The bound falls like $1/\sqrt n$, down to $A(B)$. It tells us what matters, long before it tells us how much.`,
      text: [
        tex`At a fixed radius $B$, the terms that depend on the number of points $n$ fall like $1/\sqrt n$. Halving them takes four times the data. The [approximation:approximation term] does not fall at all. Find the radius that needs the fewest points.`,
        "The bound still teaches something. It says that the norm matters, and that the number of features does not: the Gaussian kernel has infinitely many. That is why we penalise the norm.",
      ],
      scene: ball(1),
      lens: "risk",
      options: { ...bare, "risk.sweep": "size" },
      needs: "risk",
      controls: ["penalty"],
      reading: ({ risk }) => {
        if (!risk?.setting || risk.approximationError === null)
          return "Without a population the bound is unknown.";
        const needed = pointsNeeded(risk.setting, risk.approximationError);
        return needed === null
          ? "At this radius **no number of points** brings the bound under ½: the approximation term is too large."
          : `At this radius the bound gets under ½ at about **${formatEnough(needed)}** points.`;
      },
    },
    {
      title: "Count the support vectors",
      gist: "If few points shaped the fit, a new point is unlikely to surprise it. That can give a bound under 1 with a hundred points.",
      text: [
        "A better bound looks at the fit that we got, and not at all that we might have got.",
        "A point beyond its margin could have been left out, and the fit would still get it right. If most points are like that, a new one probably is too. So count the others: those on or inside the margin.",
      ],
      scene: moons(120),
      lens: "risk",
      options: { "risk.view": "compare" },
      needs: "risk",
      controls: ["penalty"],
      reading: (facts) => `${truth(facts)} ${fromSupport(facts)}`,
      theorem: supportVectors,
    },
    {
      title: "What “with probability” means",
      text: [
        tex`The chance in a bound is over the sample. Each sample gives its own fit, its own risk and its own bound. The bound fails with chance at most $\delta$, which starts at 5%.`,
        "Once you answer, each sample's boundary appears in grey, and the lens counts the failures.",
      ],
      scene: moons(120),
      lens: "risk",
      options: { ...bare, "risk.view": "compare" },
      question: {
        prompt: tex`Draw 200 samples, at $\delta = 5\%$. How many break their bound?`,
        answers: [
          {
            text: "10 on average",
            reason: tex`Only if the bound were tight. $\delta$ is a ceiling on the chance of failing, and a loose bound stays far below it.`,
          },
          {
            text: "10 or fewer on average",
            right: true,
            reason: tex`$\delta$ is a ceiling on the chance of failing. With a loose bound, you may well see no failure at all.`,
          },
          {
            text: "never over 10",
            reason:
              "Each sample is its own gamble, so a bad run can pass 10. Only the chance of each failure is limited.",
          },
        ],
        reveal: { options: { "risk.view": "samples" } },
      },
    },
    {
      title: "Different bounds, different evidence",
      gist: "The margin and PAC-Bayes bounds read the margins of all the points. Which bound is best depends on the sample size.",
      text: [
        "Two more bounds read how *far* the points lie from the cut. The *margin bound* tries several widths of street. The *PAC-Bayes bound* adds random noise to the cut, and counts how many points cross it.",
        tex`Raise $n$ into the thousands, and see the order change. To quote the best of three bounds, give each a third of $\delta$.`,
      ],
      scene: moons(200),
      lens: "risk",
      options: { ...bare, "risk.view": "compare", "risk.bound": "margin" },
      needs: "risk",
      controls: ["n"],
      reading: (facts) => {
        const { compression, pacBayes, margin } = facts.risk ?? {};
        const shaken =
          facts.points.length < pacBayesLeastPoints
            ? `needs ${pacBayesLeastPoints} points`
            : percentBound(pacBayes?.bound ?? null);
        return `Support vectors ${percentBound(compression?.bound ?? null)}, PAC-Bayes ${shaken}, margin ${percentBound(margin?.bound ?? null)}.${caveatOn(facts)}`;
      },
      theorem: marginTheorem,
    },
    {
      title: "Or just keep some points back",
      gist: "Hide some points from the solver, and count its mistakes on them. This bound is usually the tightest, and explains nothing.",
      text: [
        "The hollow points are *held out*: the solver never sees them. To the fit they are new points, so counting its mistakes on them is like tossing a coin whose bias is the risk.",
        "This needs no norm and no valid kernel, and it is usually the tightest bound of all. But it costs data, and it cannot say *why* the fit is good.",
      ],
      scene: { ...moons(200), holdout: { fraction: 0.3 } },
      lens: "risk",
      options: { ...bare, "risk.view": "compare", "risk.bound": "holdout" },
      needs: "risk",
      controls: ["n"],
      reading: (facts) => {
        const held = facts.risk?.holdout;
        if (!held) return "No points are held out.";
        return `${truth(facts)} ${counted(held.errors, "error")} on ${formatCount(held.count)} held-out points: the bound is ${percentBound(held.bound)}.${(tuningOf(facts.scene) === "before-split" ? caveatOn : editCaveatOn)(facts)}`;
      },
      theorem: holdout,
    },
    {
      title: "Read the small print",
      gist: "Every bound assumes independent points, and settings chosen beforehand. Break that, and the formula still gives a number.",
      text: [
        "Every bound here assumes points drawn independently from the population that we are tested on: *i.i.d.*, for short. We start with a rigged sample: the hard points in the middle were thrown away. The formula cannot know, and still gives a number. Compare it with the truth, then draw a fair sample, with nothing thrown away.",
        tex`Peeking is a quieter way to cheat. Try $J$ settings and keep the best bound, and you have had $J$ chances to be lucky. Pay for them by using $\delta / J$. That goes for the sliders in these lessons too.`,
      ],
      scene: rigged(),
      lens: "risk",
      options: { "risk.view": "compare" },
      needs: "risk",
      controls: ["sample"],
      reading: (facts) => `${truth(facts)} ${fromSupport(facts)}`,
    },
    {
      title: "Earn a guarantee",
      text: ["The support-vector bound needs only the sample, so you could compute it for real data too."],
      scene: moons(60),
      lens: "risk",
      options: { "risk.view": "compare" },
      needs: "risk",
      controls: ["n"],
      challenge: {
        goal: tex`Get the support-vector bound under ${formatPercent(target)} by changing only $n$.`,
        only: ["n"],
        hint: "The bound is the share of points that count, plus an allowance for luck. More points shrink the allowance.",
        judge: (facts) => ({
          met: (facts.risk?.compression?.bound ?? 1) < target,
          status: fromSupport(facts),
        }),
        moral:
          "More points shrink the allowance for luck, but hardly the share that count. That share includes points that are right but near the boundary, so the bound levels off above the truth.",
      },
    },
  ],
};
