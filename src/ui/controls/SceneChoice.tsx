import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { refusalOf, type Settings } from "../../scene/settings.ts";
import type { Scene } from "../../scene/types.ts";
import { useActions, useWorkbench } from "../context.ts";
import { Segmented } from "../kit/Segmented.tsx";

interface SceneChoiceProps<Value extends string> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly title: (value: Value) => ReactNode;
  readonly read: (scene: Scene) => string | null;
  readonly write: (value: Value, scene: Scene) => Settings;
  /** In place of applying `write`, which then only decides what is greyed. */
  readonly onChoose?: (value: Value) => void;
  readonly className?: string;
}

/** A choice in the scene. What does not go with the rest of the scene is greyed, and says why. */
export function SceneChoice<Value extends string>({
  label,
  values,
  title,
  read,
  write,
  onChoose,
  className,
}: SceneChoiceProps<Value>) {
  const { getState, change, note } = useActions();
  const chosen = useWorkbench((state) => read(state.scene));
  const refusals = useWorkbench(
    useShallow(({ scene }) => values.map((value) => refusalOf(scene, write(value, scene)))),
  );
  return (
    <Segmented
      label={label}
      className={className}
      value={values.find((value) => value === chosen) ?? null}
      choices={values.map((value, i) => ({ value, title: title(value), refusal: refusals[i] }))}
      onRefusal={note}
      onChange={onChoose ?? ((value) => change(write(value, getState().scene)))}
    />
  );
}
