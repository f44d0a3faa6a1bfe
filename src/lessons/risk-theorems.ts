import { tex, type Theorem } from "./lesson.ts";

// The theorems of the last two lessons.

const radius = ["B", "The radius of the ball: the largest norm allowed."] as const;
const kMax = [tex`\kmax`, "The largest value of K(x, x) in the window."] as const;
const size = ["n", "The number of points."] as const;
const delta = [tex`\delta`, "The chance of drawing a sample on which the bound fails."] as const;
const ceiling = ["M", "The larger of 1 and B√kₘₐₓ. No f in the ball exceeds it."] as const;

export const zhang: Theorem = {
  name: "Zhang's lemma, for the hinge",
  statement: [
    tex`Let $R_\ell(f)$ be the mean hinge loss over the population, and $R_\ell^*$ its least value over all functions. For every $f$,`,
    {
      formula: tex`R(f) - R^* \le R_\ell(f) - R_\ell^*`,
      explains: [
        ["R(f)", "The risk: how often the sign of f is wrong on a new point."],
        ["R^*", "The Bayes risk: the least risk of any classifier."],
        [tex`R_\ell(f)`, "The mean hinge loss of f on a new point."],
      ],
    },
    tex`For the other losses the right side becomes $2c\,(R_\ell(f) - R_\ell^*)^\gamma$, with the loss's own constants $c$ and $\gamma$.`,
  ],
  proof: [
    tex`Fix a place, where the label is +1 with chance $\eta$. The wrong sign costs $|2\eta - 1|$ more errors than the right one. Its hinge loss is at least 1 on average, while the best value has $1 - |2\eta - 1|$. So the loss pays for every extra error. Now average over places.`,
  ],
};

export const rademacher: Theorem = {
  name: "The complexity of a ball",
  statement: [
    tex`For any $n$ points and a valid kernel with $K(x, x) \le \kmax$, the mean $\mathbb E$ over the flips obeys`,
    {
      formula: tex`\mathbb E \sup_{\|f\| \le B} \frac1n \sum_i s_i f(x_i) \le B \sqrt{\frac{\kmax}{n}}`,
      explains: [
        [tex`\mathbb E`, "The mean over the coin flips."],
        ["s_i", "A fair random sign."],
        radius,
        kMax,
        size,
      ],
    },
  ],
  proof: [
    tex`By the reproducing property, the sum is $\langle f, \sum_i s_i K(x_i, \cdot) \rangle$. By Cauchy–Schwarz its largest value is $B \sqrt{s^\top K s}$. The mean of a root is at most the root of the mean, and in the mean of $s^\top K s$ the cross terms cancel. That leaves $\sum_i K_{ii} \le n \kmax$.`,
  ],
};

export const uniformDeviation: Theorem = {
  name: "The sample speaks for the whole ball",
  statement: [
    tex`Fix a valid kernel and $B$, and let $M = \max(1, B\sqrt{\kmax})$. With probability at least $1 - \delta$ over $n$ independent points, every $f$ in the ball has, for the hinge loss,`,
    {
      formula: tex`|\hat R(f) - R_\ell(f)| \le \ink{complexity}{4B\sqrt{\tfrac{\kmax}{n}}} + \ink{confidence}{M\sqrt{\tfrac{2\ln(2/\delta)}{n}}}`,
      explains: [
        [tex`\hat R(f)`, "The mean hinge loss on the sample."],
        [tex`R_\ell(f)`, "The mean hinge loss over the population."],
        radius,
        kMax,
        ceiling,
        delta,
      ],
    },
  ],
  proof: [
    tex`**Bounded differences.** As $|f| \le M$, replacing one point moves the largest gap by at most $2M/n$. So by McDiarmid's inequality it rarely exceeds its mean by more than the second term.`,
    "**Symmetrisation.** Put a second sample in the place of the population. Swapping a point between the two samples flips a sign and changes no probability. So the mean gap is at most twice the Rademacher complexity of the losses.",
    "**Contraction.** The hinge is never steeper than 1, so removing it costs at most another factor of 2. What is left is the complexity of the ball.",
  ],
};

export const excessRisk: Theorem = {
  name: "Excess risk, for the hinge",
  statement: [
    tex`Fix a valid kernel and a radius $B$ before drawing $n$ independent points, and let $M = \max(1, B\sqrt{\kmax})$. With probability at least $1 - \delta$, any $f$ in the ball whose sample loss is within $\varepsilon$ of the ball's least has`,
    {
      formula: tex`\begin{aligned} R(f) - R^* \le{} & \ink{approximation}{A(B)} + \ink{complexity}{8B\sqrt{\kmax / n}} \\ & + \ink{confidence}{2M\sqrt{2\ln(2/\delta) / n}} + \ink{optimisation}{\varepsilon} \end{aligned}`,
      explains: [
        ["R(f) - R^*", "The excess risk: how much more often f is wrong than the best classifier."],
        ["A(B)", "The least population loss in the ball, less the least of any function."],
        radius,
        kMax,
        ceiling,
        delta,
        [tex`\varepsilon`, "How far the solver stopped from the least sample loss in the ball."],
      ],
    },
  ],
  proof: [
    tex`Let $g$ be the ball's best function for the population. On the sample, $f$ loses to $g$ by at most $\varepsilon$. Going from the sample to the population costs the uniform gap twice, once for $f$ and once for $g$. And $g$ is $A(B)$ above the least loss of all. Zhang's lemma turns this excess loss into excess risk.`,
  ],
};

export const supportVectors: Theorem = {
  name: "The support-vector bound (Campi and Garatti)",
  statement: [
    tex`Fix a valid kernel and $\lambda$, and solve the soft hinge problem exactly, without a free offset, on $n$ independent points. Let $k$ of them have margin at most 1. With probability at least $1 - \delta$, the risk is at most the $p$ in $(k/n, 1)$ with`,
    {
      formula: tex`\delta \, \mathbb P[X > k] = n p \, \mathbb P[X = k]`,
      explains: [
        ["X", "A binomial count: n trials, each with chance p."],
        ["k", "The number of points on or inside the margin, the wrong side included."],
        delta,
      ],
    },
    tex`where $X$ is binomial with $n$ trials and chance $p$. If $k = n$, the bound is 1.`,
  ],
  proof: [
    tex`Hold the price $1/(\lambda n)$ of a point's slack fixed. Then the $k$ points alone give the same $f$: they *compress* the sample. A new point that $f$ gets wrong would have joined them. It is no different from the $n$ old points, of which only $k$ did, so that chance is about $k/n$. The hard part of the proof turns “about” into the equation above.`,
  ],
};

export const marginTheorem: Theorem = {
  name: "The margin bound",
  statement: [
    tex`Fix a valid kernel and 16 scales $s > 0$. With probability at least $1 - \delta$ over $n$ independent points, for every $f \ne 0$ and each scale,`,
    {
      formula: tex`R(f) \le \hat R_s(f) + 2s\sqrt{\tfrac{\kmax}{n}} + \sqrt{\tfrac{\ln(16/\delta)}{2n}}`,
      explains: [
        ["s", "A scale: the points are asked to stay 1/s from the cut in feature space."],
        [tex`\hat R_s(f)`, "The mean hinge loss of s·f/‖f‖ on the sample, with each loss capped at 1."],
        kMax,
        delta,
      ],
    },
    tex`where $\hat R_s$ is the sample's mean hinge loss of $s f / \|f\|$, each loss capped at 1.`,
  ],
  proof: [
    tex`The capped loss is 1 on every mistake, and $s f / \|f\|$ lies in the ball of radius $s$. Repeat the last lesson's argument in one direction only, for a loss between 0 and 1. Give each scale a failure chance of $\delta / 16$.`,
  ],
};

export const holdout: Theorem = {
  name: "The hold-out bound (Clopper and Pearson)",
  statement: [
    tex`Let a classifier make $e$ errors on $m$ independent points that played no part in choosing it. With probability at least $1 - \delta$, its risk is at most the largest $p$ for which $m$ trials of chance $p$ give $e$ or fewer errors with probability at least $\delta$.`,
  ],
  proof: [
    tex`The number of errors is binomial, with the risk as its chance. The bound fails only if that number falls in its own lowest tail, of probability under $\delta$.`,
  ],
};
