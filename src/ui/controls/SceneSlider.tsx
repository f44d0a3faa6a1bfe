import type { Parameter } from "../../core/parameter.ts";
import type { Shown } from "../../scene/notation.ts";
import type { Settings } from "../../scene/settings.ts";
import type { Scene } from "../../scene/types.ts";
import { useActions, useApp, useWorkbench } from "../context.ts";
import { Slider } from "../kit/Slider.tsx";

interface SceneSliderProps {
  readonly parameter: Parameter;
  /** Undefined when the scene has no such number, which hides the slider. */
  readonly read: (scene: Scene) => number | undefined;
  readonly write: (value: number, scene: Scene) => Settings;
  readonly inline?: boolean;
}

/** A slider on one of the scene's numbers. */
export function SceneSlider({ parameter, read, write, inline }: SceneSliderProps) {
  const { getState, change, endGesture } = useActions();
  const presenting = useApp((state) => state.presenting);
  const value = useWorkbench((state) => read(state.scene));
  if (value === undefined) return null;
  return (
    <Slider
      parameter={parameter}
      value={value}
      inline={inline}
      // A presenter's next key is meant for the page.
      leavesOnEnter={presenting}
      onEnd={endGesture}
      onChange={(next) => change(write(next, getState().scene), { gesture: parameter.title })}
    />
  );
}

/** A slider on a number that the convention names. */
export function ShownSlider({
  shown: { parameter, value, set },
  inline,
}: {
  readonly shown: Shown;
  readonly inline?: boolean;
}) {
  return <SceneSlider parameter={parameter} inline={inline} read={() => value ?? undefined} write={set} />;
}
