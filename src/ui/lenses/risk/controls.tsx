import { parameters, warmShare } from "../../../scene/parameters.ts";
import { asPopulation, theoremsOwnSetting } from "../../../scene/risk/edits.ts";
import { useActions, useApp, useOption } from "../../context.ts";
import { SceneSlider } from "../../controls/SceneSlider.tsx";
import { Button, type ButtonProps } from "../../kit/Button.tsx";
import { Slider } from "../../kit/Slider.tsx";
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

export function WarmSlider() {
  const [share, setShare] = useOption(riskOptions.warm);
  const presenting = useApp((state) => state.presenting);
  return <Slider inline parameter={warmShare} value={share} onChange={setShare} leavesOnEnter={presenting} />;
}

export function OwnSetting({ frame: { scene }, ...button }: LensProps & ButtonProps) {
  const { getState, apply } = useActions();
  const own = theoremsOwnSetting(scene);
  if (!own || (JSON.stringify(own.problem) === JSON.stringify(scene.problem) && own.offset === scene.offset))
    return null;
  return (
    <Button {...button} onClick={() => apply(theoremsOwnSetting(getState().scene) ?? own)}>
      Use the theorem's own setting
    </Button>
  );
}

export function TreatAsPopulation({ frame }: LensProps) {
  const { getState, apply, setOption } = useActions();
  return (
    <Button
      kind="outlined"
      disabled={frame.rows.length === 0}
      onClick={() => {
        apply(asPopulation(getState().scene));
        setOption(riskOptions.density, true);
      }}
    >
      Treat my points as a population
    </Button>
  );
}
