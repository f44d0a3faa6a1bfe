import { option } from "../../workbench/option.ts";

export const planeOptions = {
  shading: option.flag("plane.shading", true),
  margins: option.flag("plane.margins", true),
  rings: option.flag("plane.rings", true),
  slack: option.flag("plane.slack"),
  /** w and the margin's width, for the linear kernel. */
  weights: option.flag("plane.weights"),
  /** The exact boundary, while SGD is replayed. */
  ghost: option.flag("plane.ghost", true),
};
