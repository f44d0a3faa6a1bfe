import { option } from "../../../workbench/option.ts";

export const functionOptions = {
  /** f as a sum of bumps, the reproducing property, or the representer theorem. */
  view: option.choice("function.view", ["bumps", "reproducing", "representer"]),
  /** The ends of the line, as [x, y, x, y] in the user's units; unset, it runs through both classes. */
  line: option.numbers("function.line", 4),
  /** Whether the envelope ±‖f‖√K(x, x) is drawn. Without it the plot zooms in on f. */
  envelope: option.flag("function.envelope", true),
  /** Where x lies in K(x, ·): 0 at the start of the line, 1 at its end. */
  at: option.number("function.at", 0.35, 0, 1),
  /** The place z at which f⊥ is built, as [x, y] in the user's units; unset, a place with room for it. */
  place: option.numbers("function.place", 2),
  /** How much f⊥ is added: its norm as a multiple of the fit's, negative to push f down at z. Project sets 0. */
  amount: option.number("function.amount", 0, -3, 3),
};
