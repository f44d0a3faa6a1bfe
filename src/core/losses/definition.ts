/** A convex surrogate ℓ of the margin m = y·f(x), with its constants in the excess-risk theorem. */
export interface Loss {
  readonly title: string;
  /** TeX for ℓ(m). */
  readonly formula: string;
  /** SGD needs a Lipschitz constant that holds on the whole line. */
  readonly globallyLipschitz: boolean;
  /** ℓ is zero from m = 1 on, so that points beyond the margin drop out of f. */
  readonly sparse: boolean;
  /** Zhang's lemma: excess risk ≤ 2c·(excess ℓ-risk)^gamma. */
  readonly zhang: { readonly c: number; readonly gamma: number };
  readonly value: (margin: number) => number;
  /** ℓ′(m); at the hinge's corner, 0. */
  readonly slope: (margin: number) => number;
  /** ℓ″(m), where it exists. */
  readonly curvature: (margin: number) => number;
  /** The Lipschitz constant L on [−M, M]. */
  readonly lipschitz: (M: number) => number;
  /** τ(η): the least expected loss where P(Y = 1) = η. */
  readonly leastRisk: (eta: number) => number;
}
