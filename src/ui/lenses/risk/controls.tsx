import { parameters } from "../../../scene/parameters.ts";
import { asPopulation, theoremsOwnSetting } from "../../../scene/risk/edits.ts";
import { change } from "../../../state/edits.ts";
import { commit } from "../../../state/history.ts";
import { getState, useStore } from "../../../state/store.ts";
import { setOption } from "../../../state/view.ts";
import { SceneSlider } from "../../controls/SceneSlider.tsx";
import { Button, type ButtonProps } from "../../kit/Button.tsx";
import { Switch } from "../../kit/Switch.tsx";
import type { LensProps } from "../lens.ts";
import { riskOptions } from "./options.ts";

export function DeltaSlider() {
  return (
    <SceneSlider
      inline
      parameter={parameters.delta}
      read={({ delta }) => delta}
      write={(delta) => ({ delta })}
    />
  );
}

export function OwnSetting({ frame: { scene }, ...button }: LensProps & ButtonProps) {
  const own = theoremsOwnSetting(scene);
  if (!own || (JSON.stringify(own.problem) === JSON.stringify(scene.problem) && own.offset === scene.offset))
    return null;
  return (
    <Button {...button} onClick={() => commit(theoremsOwnSetting(getState().scene) ?? own)}>
      Use the theorem's own setting
    </Button>
  );
}

export function HoldoutControls() {
  const holding = useStore((state) => state.scene.holdout !== undefined);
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

export function TreatAsPopulation({ frame }: LensProps) {
  return (
    <Button
      kind="outlined"
      disabled={frame.rows.length === 0}
      onClick={() => {
        commit(asPopulation(getState().scene));
        setOption(riskOptions.density, true);
      }}
    >
      Treat my points as a population
    </Button>
  );
}
