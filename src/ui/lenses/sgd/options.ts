import { option } from "../../../workbench/option.ts";

export const sgdOptions = {
  /** The debugger for one step, or the distance from the optimum over the whole run. */
  view: option.choice("sgd.view", ["step", "convergence"]),
  /** The line of the loop just carried out. They run scale, draw, margin, update; `update` shows the whole step. */
  line: option.choice("sgd.line", ["update", "scale", "draw", "margin"]),
  /** The boundary of the current iterate, beside the averaged one. */
  iterate: option.flag("sgd.iterate", true),
};
