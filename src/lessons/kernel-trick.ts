import { countOf } from "../core/format.ts";
import { kernelValues } from "../core/kernels/index.ts";
import type { SceneInput } from "../scene/types.ts";
import { tex, type Facts, type Lesson } from "./lesson.ts";
import { count, counted, getsWrong } from "./words.ts";

const exact = { method: "exact" } as const;
const rings = (type: "linear" | "paraboloid"): SceneInput => ({
  data: { population: "circles", n: 80, noise: 0.07 },
  kernel: { type },
  offset: "penalised",
  problem: { form: "soft", lambda: 0.0003 },
  solver: exact,
});
const quadrants = (n: number): SceneInput => ({
  data: { population: "xor", n, noise: 0.16 },
  kernel: { type: "polynomial", degree: 2 },
  solver: exact,
});

const stripes = [-0.76, -0.38, 0, 0.38, 0.76].flatMap((x, i) =>
  [-0.7, -0.35, 0, 0.35, 0.7].map((y) => [Math.round(100 * x + 20 * y) / 100, y, i % 2 === 0 ? 1 : -1]),
);
/** Along a row of the stripes the class changes four times. */
const leastDegree = 4;

const degreeOf = ({ scene }: Facts) => kernelValues(scene.kernel).degree;
const dimensionsOf = (facts: Facts) => ((degreeOf(facts) + 1) * (degreeOf(facts) + 2)) / 2;

export const kernelTrick: Lesson = {
  id: "kernel-trick",
  title: "The kernel trick",
  summary: "Lift the points into a space where a flat cut will do. Then find that you never had to go there.",
  cover: rings("paraboloid"),
  steps: [
    {
      title: "No line will do",
      gist: "One class surrounds the other, and no line can follow that. Keep the line, and change the space.",
      text: [
        "We start with an [positive:inner ring] and an [negative:outer ring]. Anyone can see the pattern, but no line can follow it: any line that has the whole outer ring on one side has the inner ring there too.",
        "We could invent a new method for circles, then another for the next shape. There is a lazier way. Keep the method, and move the points to where a line *does* work.",
      ],
      scene: rings("linear"),
      options: { "plane.rings": false },
      reading: (facts) => `The fitted line ${getsWrong(facts)}.`,
    },
    {
      title: "A curve here is a flat cut up there",
      gist: tex`Lift each point $x$ to the height $\|x\|^2$.`,
      text: [
        tex`Give each point $x = (x_1, x_2)$ a third coordinate, its squared distance from the centre. This is a *feature map*:`,
        {
          formula: tex`\psi(x) = (x_1,\ x_2,\ x_1^2 + x_2^2)`,
          explains: [
            [tex`\psi`, "The feature map: where each point of the plane is sent."],
            ["x_1, x_2", "The two coordinates of the point x."],
          ],
        },
        "The plane curls into a bowl, with far points higher up, as the Lift lens shows. We fit a flat cut there, and its shadow is the boundary.",
      ],
      scene: rings("paraboloid"),
      lens: "lift",
      // From this side the tilted cut faces the viewer.
      options: { "lift.view": "space", "lift.turn": 30, "plane.rings": false },
      question: {
        prompt: "Tilt the cutting plane a little. The boundary below it becomes…",
        answers: [
          {
            text: "an ellipse",
            reason: tex`The cut is an ellipse up on the bowl, but not its shadow: $x_1^2$ and $x_2^2$ always get the same weight.`,
          },
          {
            text: "a shifted circle",
            right: true,
            reason: tex`A cut at height $a \cdot x + c$ meets the bowl where $\|x\|^2 = a \cdot x + c$. That is a circle around $a/2$.`,
          },
          {
            text: "a line",
            reason:
              "Only an upright cut casts a straight shadow, since it ignores the height. A little tilt just moves the circle.",
          },
        ],
        reveal: { options: { "lift.tilt": 0.4 } },
      },
    },
    {
      title: "Every polynomial is a flat cut",
      gist: tex`Give $\psi$ one coordinate for each monomial up to degree $d$. Every polynomial boundary of that degree is then a hyperplane.`,
      text: [
        tex`For other shapes, add other features. Let $\psi$ list every *monomial*, or product of coordinates, with up to $d$ factors. We call $d$ the *degree*, and give each monomial a fixed scale: $1$, $x_1$, $x_2$, $x_1^2$, $x_1 x_2$ and so on.`,
        tex`Weigh the features by a vector $w$ and add them up. The result is the inner product $\langle w, \psi(x) \rangle$: a polynomial in $x$, but linear in $\psi(x)$. Its zeros up there are a flat cut, a *hyperplane*. The lens shows each term as a tile.`,
      ],
      scene: quadrants(80),
      lens: "lift",
      options: { "lift.view": "monomials" },
      controls: [{ kernelParameter: "degree" }],
      reading: (facts) => `With ${counted(dimensionsOf(facts), "feature")}, the cut ${getsWrong(facts)}.`,
      theorem: {
        name: "Polynomials are hyperplanes",
        statement: [
          tex`Every polynomial in $x_1, x_2$ of degree at most $d$ equals $\langle w, \psi(x) \rangle$ for some $w$ with $(d+1)(d+2)/2$ coordinates.`,
        ],
        proof: [
          tex`Divide each coefficient by the scale of its monomial, and call the list $w$. There are $k + 1$ monomials of degree $k$, and $1 + 2 + \dots + (d+1)$ in all.`,
        ],
      },
    },
    {
      title: "A short cut to the inner product",
      gist: tex`The kernel $K(x, z) = (1 + x \cdot z)^d$ equals $\langle \psi(x), \psi(z) \rangle$, and never builds $\psi$.`,
      text: [
        tex`Features multiply fast: with a hundred inputs and $d = 5$ there are nearly $10^8$. But take two points $x$ and $z$. With the right scales, the inner product of their features collapses:`,
        {
          formula: tex`\langle \psi(x), \psi(z) \rangle = (1 + x \cdot z)^d`,
          explains: [
            [tex`\psi`, "The scaled monomials up to degree d."],
            [tex`x \cdot z`, "The ordinary dot product of the two points in the plane."],
          ],
        },
        tex`A function that gives the inner product of features is a *kernel*, written $K(x, z)$. The lens works out both sides. Raise the degree, and see which side gets longer.`,
      ],
      scene: quadrants(30),
      lens: "lift",
      options: { "lift.view": "trick", "lift.pair": [0, 3] },
      controls: [{ kernelParameter: "degree" }],
      reading: (facts) =>
        `The long way adds up ${counted(dimensionsOf(facts), "product")}. The kernel takes one dot product and one power.`,
      theorem: {
        name: "The polynomial kernel",
        statement: [
          tex`The identity holds when $x_1^p x_2^q$ has the scale $\sqrt{d!/(p!\,q!\,r!)}$, with $r = d - p - q$.`,
        ],
        proof: [
          tex`Expand $(1 + x_1 z_1 + x_2 z_2)^d$. The term $x_1^p x_2^q \, z_1^p z_2^q$ turns up $d!/(p!\,q!\,r!)$ times. Give the square root of that count to each side.`,
        ],
      },
    },
    {
      title: "Inner products are all we need",
      gist: tex`The best $w$ is a weighted sum of lifted points, so $f(x) = \sum_j \alpha_j K(x_j, x)$. Neither $w$ nor $\psi$ is needed.`,
      text: [
        tex`As in the plane, the best $w$ is a weighted sum of the points: $w = \sum_j \alpha_j \psi(x_j)$, where $x_j$ now means point number $j$, and $\alpha_j$ is its *coefficient*. So the value at any place $x$ is`,
        {
          formula: tex`f(x) = \langle w, \psi(x) \rangle = \sum_j \alpha_j K(x_j, x)`,
          explains: [
            ["f(x)", "The fitted function. Its sign is the predicted class."],
            [tex`\alpha_j`, "The coefficient of point j. It is zero unless the point is a support vector."],
            ["K(x_j, x)", "The kernel between point j and the place x."],
          ],
        },
        tex`The penalty $\|w\|^2$ unfolds into kernel values in the same way. So we can fit and predict without ever writing down $\psi$. That is the *kernel trick*.`,
        "Drag the *probe*, the cross-hair that marks a test point $x$. Each support vector casts a vote, and the sign of the total is the prediction.",
      ],
      scene: quadrants(16),
      lens: "gram",
      probe: [0.35, 0.2],
      tools: "probe",
      reading: ({ solution, points }) =>
        `Support vectors, and so votes: ${count(solution.supportVectors.length)} of ${countOf(points.length, "point")}.`,
    },
    {
      title: "Infinitely many features",
      gist: "The Gaussian kernel has infinitely many features, and still costs one exponential.",
      text: [
        tex`If we never build $\psi$, it may as well be infinitely long. The *Gaussian kernel* has a feature for every monomial of every degree, and costs one exponential:`,
        {
          formula: tex`K(x, z) = e^{-\|x - z\|^2 / 2\sigma^2}`,
          explains: [
            [tex`\|x - z\|`, "The distance between the two points."],
            [tex`\sigma`, "The width: roughly how far apart two points can be and still count as alike."],
          ],
        },
        tex`It is near 1 for points much closer than the *width* $\sigma$, and near 0 for points much farther apart. We cannot draw its feature space, so the lens takes its height from the one direction that decides: along $w$.`,
      ],
      scene: {
        data: { population: "spirals", n: 200 },
        kernel: { type: "gaussian", sigma: 0.2 },
        solver: exact,
      },
      lens: "lift",
      options: { "lift.view": "space", "plane.rings": false },
      controls: [{ kernelParameter: "sigma" }],
      reading: (facts) => `The cut ${getsWrong(facts)}.`,
    },
    {
      title: "How many bends does it take?",
      text: [
        "We start with five stripes, a polynomial kernel and a hard margin. The solver either separates the points or marks *witnesses* in red: points that no polynomial of this degree can sort. Try to work out the answer before you touch the slider.",
      ],
      scene: {
        data: { points: stripes, edited: true },
        kernel: { type: "polynomial", degree: 1 },
        problem: { form: "hard" },
      },
      controls: [{ kernelParameter: "degree" }],
      challenge: {
        goal: "Leave the points where they are, and separate them with the lowest degree that can.",
        only: ["kernelParameters"],
        hint: tex`Walk along one row of points, and count how often $f$ has to change sign.`,
        judge: (facts) => {
          const degree = `Degree ${count(degreeOf(facts))}`;
          if (facts.solution.status !== "ok")
            return { met: false, status: `${degree} does not separate them.` };
          return degreeOf(facts) > leastDegree
            ? { met: false, status: `${degree} separates them, but so does a lower one.` }
            : {
                met: true,
                status: `${degree} separates them, with ${counted(dimensionsOf(facts), "feature")}.`,
              };
        },
        moral: tex`Along a row, $f$ is a polynomial in one variable that changes sign four times. That takes four roots, and so degree four.`,
      },
    },
  ],
};
