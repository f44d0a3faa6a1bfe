import { limits, warmShare } from "../../../scene/parameters.ts";
import { option } from "../../../workbench/option.ts";

const bounds = ["support-vector", "holdout", "pac-bayes", "margin", "excess", "pick-to-learn"] as const;

export const mostFlips = 2000;

export const riskOptions = {
  /** The first view; the theorem; its conditions; all bounds side by side; 200 fresh samples; random signs; population and hold-out; Pick-to-Learn. */
  view: option.choice("risk.view", [
    "overview",
    "theorem",
    "conditions",
    "compare",
    "samples",
    "signs",
    "data",
    "picking",
  ]),
  /** What the theorem is plotted against. `kernel` is the kernel's width or degree. */
  sweep: option.choice("risk.sweep", ["size", "step", "penalty", "kernel"]),
  /** Without a population, a sweep that a link opens has its cross-validated curve. One chosen here leaves that to Tune. */
  validated: option.flag("risk.validated", true),
  /** Which of a typed kernel's letters `kernel` sweeps, counted from 0. */
  letter: option.number("risk.letter", 0, 0, 99),
  /** The bound that `compare` explains and `samples` puts to the test. */
  bound: option.choice("risk.bound", bounds),
  /** How many times `signs` has flipped the signs. The plane shows the last time. */
  flips: option.number("risk.flips", 1, 1, mostFlips),
  /** Pick-to-Learn's warm share. */
  warm: option.number("risk.warm", warmShare.initial, ...warmShare.range),
  /** How many of its picks `picking` shows. The default is more than there can be. */
  picks: option.number("risk.picks", limits.points, 0, limits.points),
  /** The Bayes boundary on the plane. */
  bayes: option.flag("risk.bayes"),
  /** The population's density on the plane. */
  density: option.flag("risk.density"),
};
