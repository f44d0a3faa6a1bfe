// Between a compared model's scene and its differences from the main one.
import { modelSettings, type Comparison, type Variant } from "../../scene/comparison.ts";
import { revise, type Revision } from "../../scene/settings.ts";
import type { Scene } from "../../scene/types.ts";
import { sameValue } from "../same-value.ts";

/** The scene of one plane, or why it has none. A solver that no longer suits gives way to the one that does. */
export function sceneOf(main: Scene, plane: Comparison[number]): Revision {
  if (plane === "main") return { scene: main, note: null };
  const revision = revise(main, plane);
  const { solver: _, ...others } = plane;
  return "refusal" in revision ? revise(main, others) : revision;
}

/** A scene's own settings, without the mark that says where its penalty came from. */
export function modelOf({ kernel, offset, loss, problem, solver }: Scene): Required<Variant> {
  const { readOff: _, ...unmarked } = { readOff: undefined, ...problem };
  return { kernel, offset, loss, problem: unmarked, solver };
}

/** Where a model differs from the main scene's. */
export function variantOf(model: Variant, main: Scene): Variant {
  const usual = modelOf(main);
  const differing = modelSettings.filter((name) => model[name] && !sameValue(model[name], usual[name]));
  return Object.fromEntries(differing.map((name) => [name, model[name]]));
}

/** Makes one plane the main one. Every plane keeps its place and its model. */
export function promote(
  main: Scene,
  planes: Comparison,
  at: number,
): { scene: Scene; planes: Comparison } | null {
  const chosen = sceneOf(main, planes[at]);
  if ("refusal" in chosen) return null;
  const restated = planes.map((plane, index) => {
    if (index === at) return "main";
    const own = sceneOf(main, plane);
    return "refusal" in own ? plane : variantOf(modelOf(own.scene), chosen.scene);
  });
  return { scene: chosen.scene, planes: restated };
}
