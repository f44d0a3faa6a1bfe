import type { TypedSpec } from "../../../core/kernels/typed/types.ts";

/** What courses ask about. The notes do not give the verdicts away. */
export const candidates: Record<TypedSpec["type"], readonly (readonly [text: string, note: string])[]> = {
  formula: [
    ["(1 + x·z)^2 + a*gaussian(0.3)", "A sum"],
    ["(1 + x·z)^2 - 1", "A difference"],
    ["(x·z - 1)^2", "A square"],
    ["exp(x·z)", "An exponential"],
    ["||x-z||^2", "The squared distance"],
    ["exp(-(||x-z||/0.5)^p)", "For which p?"],
    ["1/(1 + ||x-z||^2/s^2)", "Cauchy’s bump"],
    ["x1*z2", "Mixed coordinates"],
  ],
  features: [
    ["x1^2, x2^2", "Ellipses"],
    ["x1, x1*x2", "Exclusive or"],
    ["x1, x2, x1^2 + x2^2", "Circles"],
    ["x1^2, sqrt(2)*x1*x2, x2^2", "The map of (x·z)²"],
    ["x1, x2, sin(5x1)", "Waves"],
  ],
};

/** Signs that a phone's keyboard hides or lacks. The caret goes to the bar. */
export const keys: Record<TypedSpec["type"], readonly string[]> = {
  formula: ["x·z", "||x-z||", "^", "(▏)", "+", "*"],
  features: ["x1", "x2", "^", "(▏)", "+", "*"],
};
