import { formatPercent } from "../core/format.ts";
import { kMaxOf, type Form } from "../core/problem.ts";
import type { SceneInput } from "../scene/types.ts";
import { tex, type Facts, type Lesson } from "./lesson.ts";
import { counted, number, percent } from "./words.ts";

// prettier-ignore
const points = [[-0.7, 0.1, 1], [-0.4, -0.15, 1], [0.7, 0.15, 1], [0.1, 0.1, -1], [0.3, -0.3, -1], [-0.2, 0.6, -1]];
const few = (problem: Form = { form: "soft", lambda: 0.03 }): SceneInput => ({
  data: { points, edited: true },
  kernel: { type: "gaussian", sigma: 0.3 },
  problem,
  solver: { method: "exact" },
});
/** A fit with some loss left, so that the loss could fall as well as rise. */
const lossy = few({ form: "soft", lambda: 0.2 });
const across = { "function.line": [-0.95, 0, 0.95, 0] };
const perpendicular = {
  "function.view": "representer",
  "function.place": [-0.15, -0.6],
  "function.amount": 0.8,
};

const peakOf = ({ solution }: Facts) =>
  solution.values.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
const ceilingOf = ({ solution, problem }: Facts) => (solution.norm ?? 0) * Math.sqrt(kMaxOf(problem) ?? 0);
const targetShare = 0.9;

export const functionSpace: Lesson = {
  id: "function-space",
  title: "The space of functions",
  summary:
    "Functions have lengths and angles. That is why a search among infinitely many ends with a few numbers.",
  cover: few(),
  steps: [
    {
      title: "A function made of bumps",
      gist: tex`$f$ is a sum of bumps, one on each support vector. Such sums form a space $\mathcal H$, in which each function is a vector.`,
      text: [
        tex`Fix a point $x_j$ and let the kernel's other argument roam. For the Gaussian kernel, $K(x_j, \cdot)$ is a bump. The fit is a sum of bumps with heights $\alpha_j$, [positive:up] or [negative:down]:`,
        {
          formula: tex`f = \sum_j \alpha_j K(x_j, \cdot)`,
          explains: [
            [tex`K(x_j, \cdot)`, "The bump around point j. The dot stands for the place where it is read."],
            [tex`\alpha_j`, "The coefficient of point j: the height of its bump."],
          ],
        },
        tex`The lens shows them along a line that you can drag. Now allow bumps *anywhere*. Their sums, and the limits of those, make a space $\mathcal H$ in which each function is one vector.`,
      ],
      scene: few(),
      lens: "function",
      options: { ...across, "function.view": "bumps", "function.envelope": false },
      controls: [{ kernelParameter: "sigma" }],
      reading: ({ solution }) => tex`$f$ is a sum of ${counted(solution.supportVectors.length, "bump")}.`,
    },
    {
      title: "A bump reads off a value",
      gist: tex`The inner product of $f$ with the bump at $x$ is the value $f(x)$. This is the reproducing property.`,
      text: [
        tex`Vectors need an inner product. For the bumps at $x$ and $z$, define it to be $K(x, z)$; for sums, multiply out. It is not the area where they overlap. It gives $f$ a length, its *norm*: $\|f\|^2 = \sum_{i,j} \alpha_i \alpha_j K(x_i, x_j)$.`,
        tex`Now slide the bump at $x$ along the line, and take its inner product with $f$. Out comes the value of $f$ at that place. This is why $\mathcal H$ is called a *reproducing kernel Hilbert space*.`,
      ],
      scene: few(),
      lens: "function",
      options: { ...across, "function.view": "reproducing" },
      reading: ({ solution }) => tex`The norm $\|f\|$ is ${number(solution.norm)}.`,
      theorem: {
        name: "The reproducing property",
        statement: [
          tex`For every $f$ in $\mathcal H$ and every place $x$, $\langle f, K(x, \cdot) \rangle = f(x)$.`,
        ],
        proof: [
          tex`For a sum of bumps, the left side multiplies out to $\sum_j \alpha_j K(x_j, x)$, which is $f(x)$. The inner product is continuous, so this carries over to limits.`,
        ],
      },
    },
    {
      title: "A short function cannot be tall",
      gist: tex`By Cauchy–Schwarz, $|f(x)| \le \|f\| \sqrt{K(x, x)}$. One number limits $f$ everywhere.`,
      text: [
        tex`If values are inner products, then a short $f$ has small values *everywhere*, even far from the data. The lens draws this limit as an envelope.`,
        tex`Here we fit the best $f$ whose norm is at most a *radius* $B$. Shrink $B$, and the envelope squeezes $f$ flat.`,
      ],
      scene: few({ form: "ball", radius: 1.5 }),
      lens: "function",
      options: { ...across, "function.view": "bumps" },
      controls: ["penalty"],
      reading: (facts) =>
        tex`On the points, $|f|$ reaches ${number(peakOf(facts))}. Its ceiling is ${number(ceilingOf(facts))}.`,
      theorem: {
        name: "The norm bounds the values",
        statement: [
          tex`Let $\kmax$ be the largest $K(x, x)$ in the window; for the Gaussian it is 1. For every $f$ in $\mathcal H$,`,
          {
            formula: tex`\sup_x |f(x)| \le \|f\| \sqrt{\kmax}`,
            explains: [
              [tex`\sup_x`, "The largest value over the whole window."],
              [tex`\|f\|`, "The norm of f."],
              [tex`\kmax`, "The largest value of K(x, x) in the window."],
            ],
          },
        ],
        proof: [
          tex`Write $f(x) = \langle f, K(x, \cdot) \rangle$. By Cauchy–Schwarz, its size is at most $\|f\|$ times the length of the bump, and that length is $\sqrt{K(x, x)}$.`,
        ],
      },
    },
    {
      title: "What the points cannot see",
      gist: tex`$f_\perp$ is perpendicular to every point's bump.`,
      text: [
        tex`Why put bumps only on the points? Take a bump at another place $z$, and subtract its projection on the points' bumps. What is left, $f_\perp$, is perpendicular to all of them.`,
      ],
      scene: lossy,
      lens: "function",
      options: { ...across, "function.view": "bumps", "function.envelope": false },
      question: {
        prompt: tex`Add $f_\perp$ to the fit. The loss on the points…`,
        answers: [
          {
            text: "falls",
            reason: tex`More freedom sounds useful. But the loss sees only the values at the points, and $f_\perp$ is zero at each.`,
          },
          {
            text: "rises",
            reason: tex`The boundary bends, but only between the points. $f_\perp$ is zero at each of them.`,
          },
          {
            text: "stays",
            right: true,
            reason: tex`$f_\perp(x_i) = \langle f_\perp, K(x_i, \cdot) \rangle = 0$. The boundary bends, and no point notices.`,
          },
        ],
        reveal: { options: perpendicular },
      },
    },
    {
      title: "So leave it out",
      gist: tex`$f_\perp$ leaves the loss alone and lengthens $f$. So the best $f$ has none: it is a sum of bumps on the points.`,
      text: [
        tex`We start with some $f_\perp$ added. It does nothing for the loss, and by Pythagoras it makes the function longer. In the lens, press *Project* to drop it.`,
        tex`So a search through all of $\mathcal H$, with its infinitely many dimensions, comes down to one number $\alpha_j$ for each point.`,
      ],
      scene: lossy,
      lens: "function",
      options: perpendicular,
      theorem: {
        name: "The representer theorem",
        statement: [
          tex`Let the mean loss $\hat R(f)$ depend only on the values $f(x_1), \dots, f(x_n)$, and let $\lambda > 0$. Every minimiser of $\hat R(f) + \frac\lambda2 \|f\|^2$ over $\mathcal H$ has the form $\sum_j \alpha_j K(x_j, \cdot)$.`,
        ],
        proof: [
          tex`Split $f = \bar f + f_\perp$, with $\bar f$ in the span of the points' bumps. By the reproducing property $f_\perp(x_i) = 0$, so $\bar f$ has the same loss. And $\|f\|^2 = \|\bar f\|^2 + \|f_\perp\|^2$, so $\bar f$ is strictly better unless $f_\perp = 0$.`,
        ],
      },
    },
    {
      title: "A fence or a fine",
      gist: tex`A ball forbids norms above $B$. A penalty $\lambda$ charges for the norm. Each penalty's solution is also some ball's.`,
      text: [
        tex`There are two ways to keep $f$ short. A *ball* forbids any norm above $B$. A *penalty* charges $\frac\lambda2 \|f\|^2$.`,
        tex`With two points we can see both, since $f$ is just a pair $(\alpha_1, \alpha_2)$. In the lens the ball is an ellipse, and the best $f$ lies where it touches the lowest contour of the loss that it can reach. Move $\lambda$ there, and the ellipse follows.`,
      ],
      // prettier-ignore
      scene: { ...few({ form: "soft", lambda: 1 }), data: { points: [[-0.2, 0.1, 1], [0.2, -0.1, -1]], edited: true } },
      lens: "loss",
      options: { "loss.view": "ball" },
      theorem: {
        name: "Every penalty is a ball",
        statement: [
          tex`If $f_\lambda$ minimises $\hat R(f) + \frac\lambda2 \|f\|^2$, it also minimises the mean loss $\hat R(f)$ over the ball of radius $B = \|f_\lambda\|$.`,
        ],
        proof: [
          tex`A function in that ball pays no more penalty than $f_\lambda$. If it had a lower loss too, it would beat $f_\lambda$ at its own problem.`,
        ],
      },
    },
    {
      title: "Two names for one fit",
      gist: "Switch from the penalty to the ball, and the boundary stays. Solvers like the penalty; proofs like the ball.",
      text: [
        tex`The same holds for any number of points. Switch from the soft margin to the ball: the radius is set to $\|f\|$, and the boundary stays where it is.`,
        "A higher penalty goes with a smaller ball. We keep both, because each is good at something. The penalty is easier to minimise, as the next lesson shows. The ball is a set of functions that we can fix before seeing any data, which the proofs after that will need.",
      ],
      scene: { data: { population: "moons" }, solver: { method: "exact" } },
      controls: [{ forms: ["soft", "ball"] }, "penalty"],
      reading: ({ solution: { ballInactive, norm, lambda } }) =>
        ballInactive
          ? tex`The ball is not in the way: $\|f\|$ stops at ${number(norm)}.`
          : tex`The penalty $\lambda$ = ${number(lambda)} and the radius $B$ = ${number(norm)} give this same $f$.`,
    },
    {
      title: "Touch the ceiling",
      text: [
        tex`The ceiling $\|f\| \sqrt{\kmax}$ holds for every function. Is it ever close to the truth? We start with four points and a ball of radius 1.`,
      ],
      scene: {
        ...few({ form: "ball", radius: 1 }),
        // prettier-ignore
        data: { points: [[-0.65, 0.15, 1], [-0.1, 0.6, 1], [-0.1, -0.55, 1], [0.65, -0.15, -1]], edited: true },
      },
      lens: "function",
      options: { ...across, "function.view": "bumps" },
      challenge: {
        goal: tex`Only by moving points, make $|f|$ reach ${formatPercent(targetShare)} of its ceiling at one of them.`,
        only: ["places"],
        hint: tex`Cauchy–Schwarz is tight for parallel vectors. So make $f$ look like one single bump.`,
        judge: (facts) => {
          const share = ceilingOf(facts) > 0 ? peakOf(facts) / ceilingOf(facts) : 0;
          return {
            met: share >= targetShare,
            status: `It reaches ${percent(Math.floor(1000 * share) / 1000)}.`,
          };
        },
        moral:
          "The function is now nearly one bump. A single bump would touch the ceiling exactly, so the bound cannot be improved.",
      },
    },
  ],
};
