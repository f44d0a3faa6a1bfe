import { formatLoss, formatCount } from "../core/format.ts";
import { liesInsideMargin } from "../core/readouts.ts";
import type { SceneInput } from "../scene/types.ts";
import { tex, type Facts, type Lesson } from "./lesson.ts";
import { count, counted, getsWrong, mistakesOf, number } from "./words.ts";

const kerb = [
  [-0.15, 0.45, 1],
  [0.45, 0.05, 1],
  [-0.15, -0.25, -1],
];
// prettier-ignore
const points = [
  ...kerb,
  [0.2, 0.7, 1], [0.55, 0.5, 1], [0.8, 0.15, 1], [0.8, 0.75, 1], [-0.3, 0.85, 1],
  [-0.75, 0, -1], [-0.55, -0.4, -1], [0.3, -0.75, -1], [-0.2, -0.7, -1], [-0.75, -0.75, -1],
];
const withStray = [...points, [-0.05, -0.12, 1]];

const hard = (rows: number[][]): SceneInput => ({
  data: { points: rows, edited: true },
  kernel: { type: "linear" },
  offset: "free",
  problem: { form: "hard" },
});
const soft = (lambda: number): SceneInput => ({ ...hard(withStray), problem: { form: "soft", lambda } });

const widthOf = ({ solution: { norm } }: Facts) => (norm ? 2 / norm : null);
const street = (facts: Facts) => `The street is ${number(widthOf(facts))} wide`;
const target = { width: 0.6, mistakes: 1 };

export const margins: Lesson = {
  id: "margins",
  title: "Margins",
  summary:
    "Of all the lines between two classes, take the one with the most room. Then let it make mistakes.",
  cover: hard(points),
  steps: [
    {
      title: "Take the widest street",
      gist: "Of all the lines between two classes, a support vector machine takes the one with the widest empty street around it.",
      text: [
        "We want a line with the [positive:blue circles] on one side and the [negative:orange diamonds] on the other. Drag yours there. Many lines will do: which should we trust?",
        "A line that grazes a point may well get that point's neighbours wrong. So a *support vector machine* takes the line with the widest *margin*: the widest empty street around it, between the dashed kerbs.",
        "Widen your street, then reveal the optimum.",
      ],
      ownLine: true,
      scene: hard(points),
      options: { "plane.rings": false },
      reading: (facts) =>
        `The widest street is ${number(widthOf(facts))} wide. For scale, the window is 2 across.`,
    },
    {
      title: "A wide street is a gentle slope",
      gist: tex`Ask $f(x) = w \cdot x + b$ to reach $\pm 1$ at every point. The gentlest such slope has the widest street: $2/\|w\|$.`,
      text: [
        tex`Think of a ramp over the plane, $f(x) = w \cdot x + b$. The vector $w$ points uphill, its length $\|w\|$ is the slope, and $b$ is the height at the centre. The line is where $f = 0$, and the kerbs are where $f = \pm 1$.`,
        tex`Give each point $x_i$ a label $y_i$: [positive:+1] or [negative:−1]. It is off the street, on its own side, when $y_i f(x_i) \ge 1$. A gentle ramp takes longer to climb from kerb to kerb, so we ask for the gentlest:`,
        {
          formula: tex`\min_{w, b}\ \tfrac12\|w\|^2, \quad y_i f(x_i) \ge 1 \text{ for all } i`,
          explains: [
            [tex`\|w\|`, "The length of w: how steep the ramp is."],
            ["b", "The offset: the height of the ramp at the centre."],
            ["y_i f(x_i)", "The margin of point i: positive on its own side, and 1 on its kerb."],
          ],
        },
        "Tap or point at a formula like this one to have its symbols explained.",
      ],
      scene: hard(points),
      options: { "plane.rings": false, "plane.weights": true },
      reading: (facts) => tex`The slope $\|w\|$ is ${number(facts.solution.norm)}. ${street(facts)}.`,
      theorem: {
        name: "The width of the street",
        statement: [tex`If $w \ne 0$, the lines $f = 1$ and $f = -1$ are $2/\|w\|$ apart.`],
        proof: [
          tex`Both lines are perpendicular to $w$. Walk a distance $s$ along $w$, and $f$ grows by $s\|w\|$. From one line to the other it grows by 2.`,
        ],
      },
    },
    {
      title: "A few points hold it up",
      gist: "The ringed points are the support vectors.",
      text: [
        "The street widens until it presses on some points. The ones that push back are ringed. They are the *support vectors*. When you answer, the old line stays *pinned* in grey, to compare.",
      ],
      scene: hard(points),
      question: {
        prompt: "Delete every point without a ring. The street will…",
        answers: [
          {
            text: "get wider",
            reason:
              "Fewer points can only help, but these were not in the way. The ringed points still block any wider street.",
          },
          {
            text: "stay as it is",
            right: true,
            reason:
              "A point that does not press on the street has no say in where it lies. The support vectors alone give the same line.",
          },
          {
            text: "turn a little",
            reason:
              "A line through averages would turn, since every point pulls on an average. Here the far points do not pull at all.",
          },
        ],
        reveal: { scene: hard(kerb), pinsBoundary: true },
      },
      reading: (facts) =>
        `${street(facts)}, with ${count(facts.solution.supportVectors.length)} of the ${formatCount(facts.points.length)} points holding it.`,
      theorem: {
        name: "Support vectors",
        statement: [
          tex`If a line separates the two classes, the best $w$ is a sum $\sum_i \alpha_i x_i$ in which the coefficient $\alpha_i$ is zero unless $y_i f(x_i) = 1$.`,
        ],
        proof: [
          tex`Give constraint $i$ a Lagrange multiplier $a_i \ge 0$. At the optimum the gradient in $w$ vanishes, so $w = \sum_i a_i y_i x_i$. A constraint with room to spare has multiplier zero. Put $\alpha_i = a_i y_i$.`,
        ],
      },
    },
    {
      title: "One stray point spoils it",
      gist: "A hard margin obeys every point. One stray can narrow the street, or leave no street at all.",
      text: [
        "This is a *hard* margin: every point must stay off the street. That gives each point a veto.",
        "We start with the same points and one more, a [positive:blue stray] near the [negative:orange side]. The street has to squeeze past it.",
        "Now drag the stray in among the diamonds. Once the classes overlap, no line will do, and red squares mark *witnesses*: a few points that no line can sort. Real data nearly always overlap.",
      ],
      scene: hard(withStray),
      reading: (facts) => `${street(facts)}.`,
    },
    {
      title: "Let points in, at a price",
      gist: tex`A soft margin charges each point for its slack. The penalty $\lambda$ trades slack against width.`,
      text: [
        tex`A *soft* margin lets a point onto the street, or across it, and charges for how far $y_i f(x_i)$ falls short of 1. That shortfall is its *slack* $\xi_i$, drawn as a line back to its kerb. A heavy ring marks such a point, *inside* its margin. With $n$ points, we minimise the mean slack plus a charge for the slope:`,
        {
          formula: tex`\min_{w, b}\ \frac1n \sum_i \xi_i + \frac{\lambda}{2}\|w\|^2`,
          explains: [
            [tex`\xi_i`, "The slack of point i: 1 − y·f(x) if that is positive, and otherwise 0."],
            ["n", "The number of points."],
            [tex`\lambda`, "The penalty: the price of a steep ramp, and so of a narrow street."],
          ],
        },
        tex`The *penalty* $\lambda$ is the price of a narrow street. Raise it, and more slack is worth paying for.`,
      ],
      scene: soft(0.01),
      options: { "plane.slack": true },
      controls: ["penalty"],
      reading: (facts) => {
        const { problem, solution, points: fitted } = facts;
        const paying = fitted.filter((_, i) => liesInsideMargin(problem, solution, i)).length;
        return `${street(facts)}, with slack at ${counted(paying, "point")}. The mean slack is **${formatLoss(solution.empiricalRisk)}**.`;
      },
    },
    {
      title: "Slack is a loss",
      gist: tex`Slack is the hinge loss of the margin $m = y f(x)$. Points past the bend cost nothing, and have no say.`,
      text: [
        tex`Call $m = y f(x)$ the *margin of a point*: negative on the wrong side, 1 on its own kerb. Its slack is then $\max(0, 1 - m)$. This is the *hinge loss*, a sloping stand-in for the *0–1 loss*, which just counts mistakes. A *lens* is a second view of the same points, and the Loss lens threads them on the hinge like beads.`,
        "A point on the flat part costs nothing and has no say. Every point on the slope is a support vector, and a point at the bend may be one.",
        "Drag a point across the street, and follow its bead.",
      ],
      scene: soft(0.03),
      lens: "loss",
      options: { "loss.view": "margins", "loss.compare": false, "plane.slack": true },
      controls: ["penalty"],
      reading: (facts) =>
        `The line ${getsWrong(facts)}, and has ${counted(facts.solution.supportVectors.length, "support vector")}.`,
    },
    {
      title: "Outvote the stray",
      text: [
        "We start with a penalty so small that the soft margin acts like the hard one, and the stray has its veto back.",
      ],
      scene: soft(0.0001),
      options: { "plane.slack": true },
      controls: ["penalty"],
      challenge: {
        goal: tex`Changing only $\lambda$, make the street at least ${target.width} wide, with at most one point on the wrong side of the line.`,
        only: ["penalty"],
        hint: "A higher penalty widens the street. Go too far, and a flat ramp becomes cheaper than getting the points right.",
        judge: (facts) =>
          facts.solution.noBetterThanZero
            ? { met: false, status: "The ramp is flat, so there is no street." }
            : {
                met: (widthOf(facts) ?? 0) >= target.width && mistakesOf(facts) <= target.mistakes,
                status: `${street(facts)}, and the line ${getsWrong(facts)}.`,
              },
        moral: "The stray now pays for its slack. It still has a vote, but no veto.",
      },
    },
  ],
};
