import { formatCount } from "../core/format.ts";
import { gramMatrix, representatives } from "../core/inspect/gram-matrix.ts";
import type { SceneInput } from "../scene/types.ts";
import { tex, type Facts, type Lesson } from "./lesson.ts";
import { count, number } from "./words.ts";

const exact = { method: "exact" } as const;
// prettier-ignore
const five: SceneInput = {
  data: { points: [[-0.6, 0.3, 1], [-0.35, 0.5, 1], [-0.1, -0.1, 1], [0.35, -0.3, -1], [0.65, 0.2, -1]], edited: true },
  kernel: { type: "gaussian", sigma: 0.5 },
  solver: exact,
};
const moons = (sigma: number): SceneInput => ({
  data: { population: "moons", n: 30 },
  kernel: { type: "gaussian", sigma },
  solver: exact,
});
const sigmoid = (points: number[][]): SceneInput => ({
  data: { points, edited: true },
  kernel: { type: "sigmoid" },
  problem: { form: "soft", lambda: 0.1 },
  solver: { method: "sgd", steps: 2000 },
});

const leastOf = ({ spectrum }: Facts) => spectrum?.values.at(-1) ?? null;

/** A large sample's matrix is that of some of its points. */
function ofWhich({ spectrum, points }: Facts): string {
  const size = spectrum?.indices.length ?? points.length;
  return size < points.length ? ` (for ${formatCount(size)} of the points)` : "";
}

function offDiagonal(facts: Facts): string {
  const { indices, entries } = gramMatrix(facts.problem, representatives(facts.points.length));
  const others = entries.filter((_, cell) => cell % (indices.length + 1) !== 0);
  if (others.length === 0) return "One point has no other to be compared with.";
  const mean = others.reduce((sum, entry) => sum + entry) / others.length;
  return `Off the diagonal, the mean entry is ${number(mean)}${ofWhich(facts)}.`;
}

const leastEigenvalue = (facts: Facts) =>
  `The least eigenvalue is ${number(leastOf(facts))}${ofWhich(facts)}`;

export const validKernels: Lesson = {
  id: "valid-kernels",
  title: "What makes a kernel",
  summary: "Not every measure of likeness is an inner product. A table of numbers can give an impostor away.",
  cover: { ...five, kernel: { type: "gaussian", sigma: 0.3 } },
  steps: [
    {
      title: "All that a solver needs",
      gist: tex`The Gram matrix holds $K(x_i, x_j)$ for every pair of points. With the labels, it is all that a solver needs.`,
      text: [
        tex`A kernel $K$ scores how alike two points are. Score every pair among the points $x_1, \dots, x_n$, and you have the *Gram matrix*, which we also call $K$:`,
        {
          formula: "K_{ij} = K(x_i, x_j)",
          explains: [
            ["K_{ij}", "The entry in row i and column j: how alike the kernel finds points i and j."],
          ],
        },
        "This table and the labels are all that a solver needs. The coordinates matter only through it.",
        "In the lens, pick a cell to find its two points. Drag a point, and one row and one column change. Add a point, and the table grows by one of each.",
      ],
      scene: five,
      lens: "gram",
      options: { "gram.view": "matrix", "plane.rings": false },
      tools: "all",
    },
    {
      title: "The width decides who is alike",
      text: [
        tex`The Gaussian kernel gives 1 for a point and itself, and fades with distance. Its width $\sigma$ says how fast.`,
      ],
      scene: moons(0.35),
      lens: "gram",
      options: { "gram.view": "matrix" },
      needs: "spectrum",
      controls: [{ kernelParameter: "sigma" }],
      question: {
        prompt: tex`Make $\sigma$ tiny. The Gram matrix tends to…`,
        answers: [
          {
            text: "all zeros",
            reason:
              "Every entry off the diagonal does. But a point is at distance zero from itself, so the diagonal stays at 1.",
          },
          {
            text: "all ones",
            reason:
              "That is the other end. A huge width finds all points alike, and a tiny one finds none alike.",
          },
          {
            text: "the identity",
            right: true,
            reason:
              "Each point is like itself alone. The fit can then learn any labels by heart, but has little to go on between the points.",
          },
        ],
        // Much narrower, and f underflows to 0 in the corners, where the boundary would break off.
        reveal: { scene: moons(0.03) },
      },
      reading: offDiagonal,
    },
    {
      title: "No length has a negative square",
      gist: tex`For any weights $a$, the number $a^\top K a$ is a squared length. So no eigenvalue of a Gram matrix is negative.`,
      text: [
        tex`Can any score serve as a kernel? Suppose it is the inner product of features $\psi$. Give each point a weight $a_i$, and measure the weighted sum:`,
        {
          formula: tex`a^\top K a = \Big\| \sum_i a_i \psi(x_i) \Big\|^2 \ge 0`,
          explains: [
            ["a", "Any weights, one for each point. They may be negative."],
            [tex`a^\top K a`, "The sum of aᵢaⱼKᵢⱼ over all pairs."],
            [tex`\psi`, "The feature map whose inner product is the kernel."],
          ],
        },
        "A symmetric matrix that passes this test for all weights is *positive semidefinite*: it has no negative *eigenvalue*. The lens draws the eigenvalues as bars, and the least is the lowest score that weights of length 1 can get. Drag the points, and try to make it negative.",
      ],
      scene: five,
      lens: "gram",
      options: { "gram.view": "eigenvalues", "plane.rings": false },
      needs: "spectrum",
      reading: (facts) => `${leastEigenvalue(facts)}.`,
      theorem: {
        name: "Which functions are kernels",
        statement: [
          tex`A symmetric $K$ is the inner product of some feature map into a Hilbert space (one with lengths, angles and no missing limits) if and only if its Gram matrix is positive semidefinite for *every* finite set of points.`,
        ],
        proof: [
          tex`The formula gives one direction. For the other, let $\psi(x)$ be the function $K(x, \cdot)$. Declare $\langle \psi(x), \psi(z) \rangle = K(x, z)$, and extend this to weighted sums. The condition says that no sum has a negative squared length. Adding the limits of sums gives a Hilbert space.`,
        ],
      },
    },
    {
      title: "New kernels from old",
      gist: "Sums and products of kernels are kernels. A Gram matrix has no more positive eigenvalues than the kernel has features.",
      text: [
        "We cannot test every set of points. Instead we build kernels from the dot product, by steps that keep them valid. That gives the polynomial and the Gaussian kernel.",
        tex`Build your own in the field: try $(1 + x \cdot z)^2$, typed as (1 + x.z)^2. Then try a difference, which is no such step, and may give a negative eigenvalue.`,
        "The eigenvalues also count dimensions: no more of them can be positive than there are features. The linear kernel has two features. Compare the others.",
      ],
      scene: moons(0.35),
      lens: "gram",
      options: { "gram.view": "eigenvalues", "plane.rings": false },
      needs: "spectrum",
      controls: [{ kernels: ["linear", "polynomial", "gaussian"] }, "formula"],
      reading: (facts) => {
        const { values = [], negatives = 0 } = facts.spectrum ?? {};
        const positives = values.filter((value) => value > 0).length;
        return `Of ${formatCount(values.length)} eigenvalues${ofWhich(facts)}, beyond rounding: ${count(positives)} positive, ${count(negatives)} negative.`;
      },
      theorem: {
        name: "Building kernels",
        statement: [
          tex`Sums, products, positive multiples and pointwise limits of kernels are kernels. So is $g(x) K(x, z) g(z)$, for any real function $g$.`,
        ],
        proof: [
          tex`For a sum, join the two lists of features. For a product, multiply them in all pairs. For $g$, scale $\psi(x)$ by $g(x)$. Multiples and limits keep $a^\top K a \ge 0$.`,
          tex`So the power series of $e^{x \cdot z / \sigma^2}$ is a kernel, and $g(x) = e^{-\|x\|^2 / 2\sigma^2}$ turns it into the Gaussian.`,
        ],
      },
    },
    {
      title: "A kernel that is not one",
      gist: tex`The sigmoid $\tanh(4\, x \cdot z)$ can give $a^\top K a < 0$. It has no feature space, and none of the guarantees.`,
      text: [
        tex`The *sigmoid* $\tanh(4\, x \cdot z)$ looks harmless: a dot product, squashed. But we start with four points on which it has a negative eigenvalue. The weights $a$ of the least eigenvalue are painted on the points.`,
        tex`One such set is enough to rule out a feature map. And on it the penalty stops being a penalty: along $a$, the “squared norm” $a^\top K a$ falls without end, so loss plus penalty has no minimum.`,
        "SGD, the solver of lesson 5, still runs and draws a curve. Nothing is promised about it.",
      ],
      // prettier-ignore
      scene: sigmoid([[0.3, 0, 1], [0.9, 0, 1], [-0.3, 0, -1], [-0.9, 0, -1]]),
      lens: "gram",
      options: { "gram.view": "matrix", "gram.eigenvalue": -1, "plane.rings": false },
      needs: "spectrum",
      reading: (facts) =>
        `${leastEigenvalue(facts)}${facts.spectrum?.negatives ? ": these points expose the sigmoid." : ". These points do not expose the sigmoid, but it is no more valid for that."}`,
    },
    {
      title: "Expose the impostor",
      text: [
        "We start with the sigmoid on two points where it passes the test. That proves nothing, since a kernel has to pass everywhere. A matrix with both positive and negative eigenvalues is called *indefinite*.",
      ],
      // prettier-ignore
      scene: sigmoid([[0.6, 0.1, 1], [-0.1, 0.6, -1]]),
      lens: "gram",
      options: { "gram.view": "matrix", "plane.rings": false },
      needs: "spectrum",
      challenge: {
        goal: "Make this Gram matrix indefinite, only by moving the two points.",
        only: ["places"],
        hint: tex`You need $K_{12}^2 > K_{11} K_{22}$. Put both points in the same direction from the centre, one near it and one far out.`,
        judge: (facts) => ({ met: Boolean(facts.spectrum?.negatives), status: `${leastEigenvalue(facts)}.` }),
        moral: tex`Now $K_{12}^2 > K_{11} K_{22}$. That breaks the Cauchy–Schwarz inequality, which every inner product obeys.`,
      },
    },
  ],
};
