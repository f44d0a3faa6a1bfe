import { parameters } from "../../../scene/parameters.ts";
import { useActions, useWorkbench } from "../../context.ts";
import { SceneSlider } from "../../controls/SceneSlider.tsx";
import { Switch } from "../../kit/Switch.tsx";

export function HoldoutControls() {
  const { change } = useActions();
  const holding = useWorkbench((state) => state.scene.holdout !== undefined);
  const initial = { fraction: parameters.fraction.initial, seed: parameters.seed.initial };
  return (
    <>
      <Switch checked={holding} onChange={(on) => change({ holdout: on ? initial : undefined })}>
        Hold out points for testing
      </Switch>
      <SceneSlider
        inline
        parameter={parameters.fraction}
        read={({ holdout }) => holdout?.fraction}
        write={(fraction, { holdout }) => ({ holdout: { ...initial, ...holdout, fraction } })}
      />
    </>
  );
}
