import type { Gloss } from "../../kit/symbols.ts";

export const liftSymbols = {
  psi: ["\\psi(x)", "The feature map: the coordinates that x has in feature space."],
  w: ["w", "The direction across the flat cut: the sum of the lifted points, each times its α."],
} as const satisfies Record<string, Gloss>;
