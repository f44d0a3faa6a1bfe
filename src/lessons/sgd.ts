import { formatCount, formatPercent } from "../core/format.ts";
import { distanceFromOptimum } from "../core/readouts.ts";
import type { SceneInput } from "../scene/types.ts";
import { tex, type Facts, type Lesson } from "./lesson.ts";
import { count, number, percentBound } from "./words.ts";

const six: SceneInput = {
  // prettier-ignore
  data: { points: [[-0.55, 0.35, 1], [-0.2, 0.5, 1], [-0.4, -0.1, 1], [0.15, -0.4, -1], [0.5, -0.2, -1], [0.45, 0.3, -1]], edited: true },
  kernel: { type: "gaussian", sigma: 0.5 },
  problem: { form: "soft", lambda: 0.1 },
  solver: { method: "sgd", steps: 1000, seed: 4 },
};
const moons = (steps: number): SceneInput => ({
  data: { population: "moons" },
  solver: { method: "sgd", steps },
});

/** On the six points, the first step at which the drawn point passes the test. */
const firstPass = 3;
const budget = { steps: 5000, share: 0.02 };

const shareOf = ({ solution, exact }: Facts) => distanceFromOptimum(solution, exact)?.share ?? null;
const stepOf = ({ solution }: Facts) => solution.sgd?.step ?? 0;

function progress(facts: Facts): string {
  const share = shareOf(facts);
  const distance = share === null ? "at an unknown distance from" : `at most ${percentBound(share)} above`;
  return `After step ${count(stepOf(facts))} the objective is ${distance} its minimum.`;
}

function lastStep({ solution: { sgd }, rowOfIndex }: Facts): string {
  if (!sgd) return "No step has been taken.";
  const outcome = sgd.change === 0 ? "not below 1, so it passes" : "below 1, so its tally changes";
  return `Step ${count(sgd.step)} draws point ${count(rowOfIndex[sgd.drawn] + 1)}. Its margin is ${number(sgd.margin)}: ${outcome}.`;
}

export const sgd: Lesson = {
  id: "sgd",
  title: "SGD, a step at a time",
  summary: "Draw a point, test it, and keep a tally. A loop of four lines closes in on the best function.",
  cover: moons(300),
  steps: [
    {
      title: "Ask one point at a time",
      gist: tex`Draw a point at random. If its margin is below 1, add its label to its tally $\beta_i$. Repeat.`,
      text: [
        tex`We want the coefficients $\alpha_j$ of the best $f = \sum_j \alpha_j K(x_j, \cdot)$. *Stochastic gradient descent*, or SGD, closes in on them by asking one random point at a time.`,
        tex`Each point keeps a tally $\beta_i$, at first zero. When point $i$ is drawn, we test its margin $y_i f(x_i)$. If that is below 1, we add its label $y_i$ to its tally. Its bump grows, and pulls $f$ its way. The lens counts steps by $t$, up to $T$, and scales the tallies into $\alpha$, as we shall see next.`,
        "Step forward a few times with the arrow after *Watch SGD*. Once both classes have a tally, a [trial:thin boundary] appears: that of the current $f$, or *iterate*. We come to the heavy one later.",
      ],
      scene: six,
      step: 2,
      lens: "sgd",
      options: { "sgd.view": "step", "plane.ghost": false, "plane.rings": false },
      playback: true,
      reading: lastStep,
    },
    {
      title: "When nothing is wrong",
      text: [
        tex`At step $t$ the coefficients are the tallies, scaled: $\alpha = \beta / (\lambda t)$, where $\lambda$ is the penalty. We start at a step whose point passes the test, so no tally changes.`,
      ],
      scene: six,
      step: firstPass,
      lens: "sgd",
      options: { "sgd.view": "step", "plane.ghost": false, "plane.rings": false },
      playback: true,
      question: {
        prompt: tex`After a point passes, the coefficients $\alpha$…`,
        answers: [
          {
            text: "stay",
            reason: tex`The tallies stay. But they are divided by $\lambda t$, and $t$ has grown.`,
          },
          {
            text: "shrink",
            right: true,
            reason: tex`The same tallies are divided by a larger $t$. That is the penalty at work: $f$ fades until some point objects.`,
          },
          {
            text: "grow",
            reason: tex`Only a point that fails adds to its bump. A pass adds nothing, and the divisor $\lambda t$ grows.`,
          },
        ],
        reveal: { step: firstPass + 1 },
      },
      reading: (facts) => {
        const largest = facts.solution.sgd?.iterate.reduce(
          (most, value) => Math.max(most, Math.abs(value)),
          0,
        );
        return tex`At step ${count(stepOf(facts))}, the largest $|\alpha_j|$ is ${number(largest ?? null)}.`;
      },
    },
    {
      title: "Why this goes downhill",
      gist: "Each step follows the slope of the penalty and of one point's loss. On average, that is the slope of the whole objective.",
      text: [
        tex`The *objective* is the mean hinge loss of the $n$ points, plus the penalty:`,
        {
          formula: tex`P(f) = \frac1n \sum_i \big(1 - y_i f(x_i)\big)_+ + \frac\lambda2 \|f\|^2`,
          explains: [
            ["P(f)", "The objective, which SGD minimises."],
            ["(u)_+", "u if it is positive, and otherwise 0."],
            [tex`\lambda`, "The penalty: the price of a large norm."],
          ],
        },
        "Its slope needs every point. One random point gives a rough guess that is right on average. Each step follows that guess, and the steps get shorter so that the noise dies down.",
      ],
      scene: six,
      step: 12,
      lens: "sgd",
      options: { "sgd.view": "step", "plane.rings": false },
      playback: true,
      reading: progress,
      theorem: {
        name: "The tallies are gradient steps",
        statement: [
          tex`Step $t$ moves $f$ by $-g / (\lambda (t+1))$, where $g$ is a subgradient of the drawn point's loss plus the penalty. The mean of $g$ over the draw is a subgradient of $P$.`,
        ],
        proof: [
          tex`A subgradient is a slope that allows for corners. As $f(x_i) = \langle f, K(x_i, \cdot) \rangle$, we can take $g = \lambda f - y_i K(x_i, \cdot)$ if the margin is below 1, and $g = \lambda f$ if not. Put this into the move: $\lambda t f$, whose coefficients are $\beta$, gains $y_i K(x_i, \cdot)$ or nothing.`,
        ],
      },
    },
    {
      title: "The average is calmer",
      gist: "The current function jumps at every update. SGD returns the average of all of them, which settles on the exact solution.",
      text: [
        "With more points, the current function lurches towards whichever one objected last. So SGD does not return it. It returns the *average* of all the functions so far, in which the lurches cancel. The average is calmer, though not always closer: it remembers the wild first steps.",
        "Press *Watch SGD*. The heavy boundary is the average, and the [exact:green dotted one] is the exact solution, found by another solver.",
      ],
      scene: moons(100_000),
      step: 60,
      lens: "sgd",
      options: { "sgd.view": "convergence", "sgd.iterate": true, "plane.rings": false },
      playback: true,
      reading: progress,
    },
    {
      title: "How long does it take?",
      gist: tex`On average, $T$ steps leave a gap of at most $2\kmax(1 + \ln T)/(\lambda T)$. A small penalty makes SGD slow.`,
      text: [
        tex`The lens plots the gap between the objective and its minimum $P^*$, beside what theory promises.`,
        tex`The promise does not mention the number of points. It does mention $\lambda$: a small penalty makes the bottom of the valley flat, and the early steps huge. Lower $\lambda$, and watch the same number of steps $T$ fall short.`,
      ],
      scene: moons(20_000),
      lens: "sgd",
      options: { "sgd.view": "convergence", "plane.rings": false },
      controls: ["penalty"],
      reading: progress,
      theorem: {
        name: "The rate of SGD",
        statement: [
          tex`For the hinge loss and a valid kernel with $K(x, x) \le \kmax$, the average $\bar f$ over $T$ steps has, in the mean $\mathbb E$ over all runs,`,
          {
            formula: tex`\mathbb E\, P(\bar f) - P^* \le \frac{2 \kmax (1 + \ln T)}{\lambda T}`,
            explains: [
              [tex`\mathbb E`, "The mean over SGD's random draws. A single run may do worse."],
              ["P^*", "The least value of the objective."],
              ["T", "The number of steps."],
              [tex`\kmax`, "The largest value of K(x, x) in the window."],
            ],
          },
        ],
        proof: [
          tex`The penalty makes $P$ strongly convex. So the expected gap at step $t$ is at most the progress towards the optimum, suitably weighted, plus about $\|g\|^2 / (2 \lambda t)$, where the subgradient has $\|g\|^2 \le 4\kmax$. Summed over the steps, the progress terms telescope and $\sum 1/t \le 1 + \ln T$. By convexity, the average's gap is at most the average gap.`,
        ],
      },
    },
    {
      title: "Do better on a budget",
      text: [
        "The theorem is about the average of all steps. SGD could also return the average of the last half of them, or only the last function.",
      ],
      scene: moons(2000),
      lens: "sgd",
      options: { "sgd.view": "convergence", "plane.rings": false },
      controls: ["steps", "output"],
      challenge: {
        goal: `Get within ${formatPercent(budget.share)} of the minimum in at most ${formatCount(budget.steps)} steps.`,
        only: ["run"],
        hint: "The first steps are wild, and the plain average never quite forgets them.",
        judge: (facts) => {
          const over = stepOf(facts) > budget.steps;
          return {
            met: !over && (shareOf(facts) ?? Infinity) <= budget.share,
            status: progress(facts) + (over ? " That is too many steps." : ""),
          };
        },
        moral:
          "The wild first steps weigh on the plain average. The last function is free of them, but jumps about. The last half drops them and still averages.",
      },
    },
  ],
};
