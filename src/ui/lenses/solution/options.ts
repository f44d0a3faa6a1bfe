import { option } from "../../../workbench/option.ts";

export const solutionOptions = {
  view: option.choice("solution.view", ["answer", "dual", "check", "line"]),
  /** The table leaves out the points with α = 0. */
  supportOnly: option.flag("solution.supportOnly", false),
};
