/** A symbol in TeX, and what it means in plain words. */
export type Gloss = readonly [tex: string, meaning: string];

/** The symbols that several formulas share, so that each is explained in the same words everywhere. */
export const symbols = {
  K: ["K(x, x')", "The kernel: how alike it finds two places x and x′."],
  f: ["f", "The fitted function. Its sign is the predicted class."],
  norm: ["\\|f\\|", "The norm of f: how complicated the kernel finds it."],
  alpha: ["\\alpha_j", "The coefficient of point j in f."],
  offset: ["b", "The offset: a constant added to f."],
  label: ["y_i", "The class of point i: +1 or −1."],
  margin: ["m", "The margin y·f(x): positive when the point is on its own side."],
  empiricalRisk: ["\\hat R(f)", "The mean loss of f on the points."],
  n: ["n", "The number of points fitted."],
  lambda: ["\\lambda", "The penalty: the price of a large norm."],
  C: ["C", "The price of slack, which textbooks and LIBSVM give in place of λ: C = 1/(λn)."],
  B: ["B", "The radius: the largest norm allowed."],
  kMax: ["\\kmax", "The largest value of K(x, x) anywhere in the window. An offset adds 1."],
  delta: ["\\delta", "The chance of drawing a sample on which the bound fails."],
} as const satisfies Record<string, Gloss>;
