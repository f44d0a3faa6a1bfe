import { losses } from "../core/losses/index.ts";
import { ceilingOf, termsOf } from "../core/risk/theorem.ts";
import type { SceneInput } from "../scene/types.ts";
import { tex, type Facts, type Lesson } from "./lesson.ts";
import { excessRisk, rademacher, uniformDeviation, zhang } from "./risk-theorems.ts";
import { bound, caveatOn, count, number, percent } from "./words.ts";

const memorising: SceneInput = {
  data: { population: "moons", n: 60, noise: 0.15, seed: 2 },
  kernel: { type: "gaussian", sigma: 0.03 },
  solver: { method: "exact" },
};
const ball = (n: number, radius: number): SceneInput => ({
  data: { population: "moons", n },
  problem: { form: "ball", radius },
});
const bare = { "plane.rings": false };

const termsIn = ({ risk }: Facts) => (risk?.setting ? termsOf(risk.setting, risk.approximationError) : null);

/** The whole bound; null while a term is unknown. */
function totalIn(facts: Facts): number | null {
  const terms = termsIn(facts);
  return terms && terms.approximation !== null ? terms.total : null;
}

function noiseCeiling({ risk }: Facts): string {
  const setting = risk?.setting;
  return setting
    ? `With ${count(setting.n)} points, the mean score over all possible flips is at most ${bound(ceilingOf(setting) / Math.sqrt(setting.n))}.`
    : "This scene has no ball.";
}

export const generalisation: Lesson = {
  id: "generalisation",
  title: "Why it generalises",
  summary:
    "A family of functions that cannot fit coin flips cannot fool you. The proof, one picture at a time.",
  cover: memorising,
  steps: [
    {
      title: "Learning by heart is not learning",
      gist: tex`Training error can be zero while the risk $R(f)$, the error on new points, is large. When does the sample tell the truth?`,
      text: [
        tex`Our points are drawn at random from a *population*. What matters is the *risk* $R(f)$: how often the sign of $f$ is wrong on a new point. Where the classes overlap, even the best boundary, the [approximation:Bayes boundary], has some risk $R^*$.`,
        "In life the population is hidden. Here we built it, so we can compute the truth. We start with a kernel so narrow that it learns the sample by heart. Widen it.",
        "This lesson proves when a good score on the sample can be believed.",
      ],
      scene: memorising,
      lens: "risk",
      options: { ...bare, "risk.view": "data", "risk.bayes": true },
      needs: "risk",
      controls: [{ kernelParameter: "sigma" }],
      reading: ({ solution, risk }) =>
        `Wrong on ${percent(solution.trainingError)} of the sample and ${percent(risk?.trueRisk ?? null)} of new points. The best possible is ${percent(risk?.bayesRisk ?? null)}.`,
    },
    {
      title: "Minimise a stand-in",
      gist: "Counting mistakes gives no slope to follow. A convex surrogate does, and a nearly least surrogate loss forces a nearly least risk.",
      text: [
        tex`Counting mistakes is a step function of the margin $y f(x)$. It has no slope to follow, and minimising it is hard. So we minimise a *surrogate* $\ell$: a convex loss that lies above the step.`,
        "Is that the wrong problem? Not for the four losses here. A function that nearly minimises one of them over the population nearly minimises the risk too. The lens lists each one's steepest slope $L$, and its constants for the lemma below. From the next step on we use the hinge.",
      ],
      scene: { data: { population: "moons", n: 60 }, solver: { method: "exact" } },
      lens: "loss",
      options: { "loss.view": "margins" },
      reading: ({ solution, scene }) =>
        `The mean ${losses[scene.loss].title.toLowerCase()} loss is ${number(solution.empiricalRisk)}. The share of mistakes is ${number(solution.trainingError)}.`,
      theorem: zhang,
    },
    {
      title: "How well can it fit noise?",
      gist: "Replace the labels by coin flips, and see how well the ball can agree with them. The mean is its Rademacher complexity.",
      text: [
        tex`Here is a test for a family of functions. Throw away the labels, and give each of the $n$ points a coin flip $s_i = \pm 1$. There is nothing to learn. How well can the ball $\|f\| \le B$ agree with the flips anyway? Its best score, written *sup* for supremum, is`,
        {
          formula: tex`\sup_{\|f\| \le B} \frac1n \sum_i s_i f(x_i)`,
          explains: [
            [tex`\sup`, "The best score of any function in the ball."],
            ["B", "The radius: the largest norm allowed."],
            ["s_i", "The coin flip of point i."],
          ],
        },
        "In the lens, flip the signs a few times. The mean of this score over many flips is the ball's *Rademacher complexity*. If it is small, a good score on the real labels is unlikely to be luck.",
      ],
      scene: ball(50, 1),
      lens: "risk",
      options: { ...bare, "risk.view": "signs" },
      controls: ["penalty"],
    },
    {
      title: "More points drown the noise",
      text: ["Each coin flip pulls the function its own way, and neighbours mostly cancel."],
      scene: ball(50, 1),
      lens: "risk",
      options: { ...bare, "risk.view": "signs", "risk.flips": 200 },
      needs: "risk",
      controls: ["n"],
      question: {
        prompt: "With four times the points, the ball's score on noise…",
        answers: [
          {
            text: "doubles",
            reason: tex`The sum does: $n$ random signs add up to about $\sqrt n$. But the score divides that sum by $n$.`,
          },
          {
            text: "halves",
            right: true,
            reason: tex`Roughly so. Like a random walk, $n$ signed bumps reach a length of about $\sqrt n$, and we divide by $n$.`,
          },
          {
            text: "quarters",
            reason: tex`We divide by $n$, but the sum grows too, like $\sqrt n$. Noise fades slowly.`,
          },
        ],
        reveal: { scene: ball(200, 1) },
      },
      reading: noiseCeiling,
      theorem: rademacher,
    },
    {
      title: "No function can fool us",
      gist: "With high probability, a ball that cannot fit noise holds no function whose loss on the sample is far from its loss on the population.",
      text: [
        tex`For one fixed $f$, the mean loss on the sample, $\hat R(f)$, is close to the mean loss on the population, $R_\ell(f)$. But we *chose* our $f$ for its good score. So we need the two to be close for every $f$ in the ball at once.`,
        tex`To look better on one half of a sample than on the other, a function has to agree with the coin flips that split it. So the same complexity limits the gap, except on a share $\delta$ of unlucky samples.`,
      ],
      scene: ball(100, 1),
      options: bare,
      needs: "risk",
      controls: ["n", "sample"],
      reading: (facts) => {
        const terms = termsIn(facts);
        // The excess-risk theorem pays for this gap twice.
        const allowed = terms && (terms.complexity + terms.confidence) / 2;
        return `The fit's loss is ${number(facts.solution.empiricalRisk)} on the sample and ${number(facts.risk?.trueLoss ?? null)} on the population. The theorem allows a gap of ${bound(allowed)}.${caveatOn(facts)}`;
      },
      theorem: uniformDeviation,
    },
    {
      title: "A small ball has its own price",
      gist: tex`A small ball may hold no good function. Its [approximation:approximation error] $A(B)$ falls as its [complexity:complexity] rises.`,
      text: [
        tex`Why not make the ball tiny, then? Because it may hold no good function. Its [approximation:approximation error] $A(B)$ is the least population loss in the ball, less the least of any function at all.`,
        tex`More data cannot reduce it. A larger $B$ can, but that raises the [complexity:complexity]. Move the radius, and watch one pay for the other.`,
        tex`Computing $A(B)$ takes the population. With real data it is unknown, which is not the same as zero.`,
      ],
      scene: ball(120, 2),
      lens: "risk",
      options: { ...bare, "risk.sweep": "penalty" },
      needs: "risk",
      controls: ["penalty"],
      reading: (facts) => {
        const terms = termsIn(facts);
        return `The approximation error is at most ${bound(terms?.approximation ?? null)}. The complexity term is ${bound(terms?.complexity ?? null)}.`;
      },
    },
    {
      title: "Four ways to fall short",
      gist: "The excess risk is at most [approximation:approximation] + [complexity:complexity] + [confidence:confidence] + [optimisation:optimisation].",
      text: [
        "Now add it up. The *excess risk* is $R(f) - R^*$; the lens writes $\\hat h$ for the sign of $f$. We fall short of the best classifier because [approximation:the ball is too small], because [complexity:it can fit noise], because [confidence:the sample may be unlucky], or because [optimisation:the solver stopped early].",
      ],
      scene: ball(120, 1),
      lens: "risk",
      options: bare,
      needs: "risk",
      controls: ["n"],
      reading: (facts) => {
        const { trueRisk = null, bayesRisk = null } = facts.risk ?? {};
        const excess = trueRisk === null || bayesRisk === null ? null : trueRisk - bayesRisk;
        return `The excess risk is ${number(excess)}, and its bound is ${bound(totalIn(facts))}.${caveatOn(facts)}`;
      },
      theorem: excessRisk,
    },
    {
      title: "Prove that it beats a coin",
      text: [
        tex`We start with two blobs that barely overlap, so $R^*$ is almost 0. A bound under ½ then promises, near enough, a classifier that beats guessing.`,
      ],
      scene: {
        data: { population: "blobs", n: 100, noise: 0.12 },
        kernel: { type: "gaussian", sigma: 0.5 },
        problem: { form: "ball", radius: 0.5 },
      },
      lens: "risk",
      options: bare,
      needs: "risk",
      controls: ["penalty", "n"],
      challenge: {
        goal: tex`Changing only $B$ and $n$, get the bound on the excess risk under ½.`,
        only: ["penalty", "n"],
        hint: tex`You will need thousands of points. Then look for the radius, not far above 1, at which the terms balance.`,
        judge: (facts) => {
          const [total, terms] = [totalIn(facts), termsIn(facts)];
          return {
            met: total !== null && total < 0.5,
            status: `The bound is ${bound(total)}, of which approximation is ${bound(terms?.approximation ?? null)}.${caveatOn(facts)}`,
          };
        },
        moral:
          "It took thousands of points to certify what the eye sees in ten. The next lesson asks what such a bound is worth.",
      },
    },
  ],
};
