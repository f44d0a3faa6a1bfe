import { isWeighted, weightsFor } from "../../core/class-weights.ts";
import { formatNumber } from "../../core/format.ts";
import { parameters } from "../../scene/parameters.ts";
import { resolveScene } from "../../scene/resolve.ts";
import { weighting } from "../../scene/settings.ts";
import type { Scene } from "../../scene/types.ts";
import { useActions, useWorkbench } from "../context.ts";
import { Segmented } from "../kit/Segmented.tsx";
import { SceneSlider } from "./SceneSlider.tsx";

const weightsIn = (scene: Scene) => weightsFor(scene.problem, resolveScene(scene).problem.sample.labels);

function inWords(scene: Scene): string {
  if (scene.problem.form !== "soft") return "Class weights need the soft margin.";
  if (!isWeighted(scene.problem)) return "A class's weight multiplies the cost C of its mistakes.";
  const names = scene.data.classes ?? ["+1", "−1"];
  const [positive, negative] = weightsIn(scene).map(
    (weight, side) => `by ${formatNumber(weight)} for class ${names[side]}`,
  );
  return `C is multiplied ${positive}, and ${negative}.`;
}

export function ClassWeightControls() {
  const { change, getState, note } = useActions();
  const choice = useWorkbench(({ scene: { problem } }) =>
    problem.classWeights === "balanced" ? "balanced" : isWeighted(problem) ? null : "equal",
  );
  const words = useWorkbench(({ scene }) => inWords(scene));
  const refusal = useWorkbench(({ scene }) => scene.problem.form === "soft") ? null : words;
  return (
    <>
      <div className="row wrap spread">
        Class weights
        <Segmented
          label="Class weights"
          choices={[
            { value: "equal", title: "Equal" },
            { value: "balanced", title: "Balanced", refusal },
          ]}
          value={choice}
          onChange={(value) => change(weighting(getState().scene, value === "balanced" ? value : undefined))}
          onRefusal={note}
        />
      </div>
      <SceneSlider
        parameter={parameters.classWeight}
        read={(scene) =>
          scene.problem.form === "soft" ? weightsIn(scene).reduce((plus, minus) => plus / minus) : undefined
        }
        write={(ratio, scene) => weighting(scene, ratio === 1 ? undefined : [ratio, 1])}
      />
      <p className="muted small">{words}</p>
    </>
  );
}
