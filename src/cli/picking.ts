import { countOf, formatCount, formatNumber, formatPercent, roundUp } from "../core/format.ts";
import { assess } from "../scene/assess.ts";
import { fittedOf, type Model } from "../scene/fit.ts";
import { warmShare } from "../scene/parameters.ts";
import { pickToLearn } from "../scene/picking/index.ts";
import { conditionsOf } from "../scene/risk/conditions.ts";
import type { Flags } from "./flags.ts";

/** What `--pick-to-learn` adds to the JSON and to the summary; undefined without that flag. */
export function certify(svm: Model, flags: Flags) {
  if (!flags.has("pick-to-learn")) return undefined;
  const { bound, picked, warm, model } = pickToLearn(svm.scene, { warm: flags.number("warm", warmShare) });
  const risk = assess(model);
  const { scene: _scene, pickedFrom: _from, decision: _decision, field: _field, ...fields } = model;
  const caveats = conditionsOf("pick-to-learn", fittedOf(svm)).filter(({ state }) => state !== "holds");
  const candidates = svm.points.length - warm.length;
  const rows: [string, string | false][] = [
    [
      "Picked",
      `${formatCount(picked.length)} of ${countOf(candidates, "point")}, after a warm start on ${formatCount(warm.length)}`,
    ],
    [
      "Risk bound",
      bound === null
        ? `none. ${model.message}`
        : `${formatPercent(roundUp(bound), 3)} (δ = ${formatNumber(risk.delta)})`,
    ],
    ["Test error", risk.testError !== null && formatPercent(risk.testError, 3)],
    ["True risk", risk.trueRisk !== null && formatPercent(risk.trueRisk, 3)],
    ...caveats.map(({ title, state, reason }): [string, string | false] => [
      "Condition",
      bound !== null && `${title}: ${state}. ${reason}`,
    ]),
  ];
  return {
    json: { bound, picked, warm, model: fields, risk },
    lines: [
      "",
      "Pick-to-Learn builds and certifies its own classifier, not the one above.",
      ...rows.flatMap(([name, value]) => (value ? [name.padEnd(19) + value] : [])),
    ],
  };
}
