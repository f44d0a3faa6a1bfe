import { option } from "../../../workbench/option.ts";

export const lossOptions = {
  /** The losses with every point at its margin, or the ball against the penalty for two points. */
  view: option.choice("loss.view", ["margins", "ball"]),
  /** The other losses and the constants of the theorem. Without them only the loss in use is drawn. */
  compare: option.flag("loss.compare", true),
  /** The rows of the two points; unset, one point of each class. */
  pair: option.numbers("loss.pair", 2),
  /** The penalty λ of the two-point problem, which is apart from the scene's own. */
  lambda: option.number("loss.lambda", 1, 1e-20, 1e120),
};
