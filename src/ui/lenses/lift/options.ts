import { option } from "../../../workbench/option.ts";

export const liftOptions = {
  /** The points in three dimensions, the coordinates of ψ as tiles, or ⟨ψ(x), ψ(z)⟩ beside K(x, z). */
  view: option.choice("lift.view", ["space", "monomials", "trick"]),
  /** How far the points have risen: 0 is the plane, 1 the feature space. */
  amount: option.number("lift.amount", 1, 0, 1),
  /** Degrees by which the space is turned about its upright axis. */
  turn: option.number("lift.turn", -24, -180, 180),
  /** Degrees above the floor from which it is seen: 0 is edge-on, 90 from straight above. */
  pitch: option.number("lift.pitch", 16, 0, 90),
  /** With the paraboloid kernel: a slope along x₁, added by hand to the fitted cut. */
  tilt: option.number("lift.tilt", 0, -1, 1),
  /** The rows of x and z in the trick; unset, one point of each class. */
  pair: option.numbers("lift.pair", 2),
};
