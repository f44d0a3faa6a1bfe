// Edits of a comparison. Each goes through the main workbench, so it can be undone there.
import { createKernel, kernelSpec, kernelTypes } from "../../core/kernels/index.ts";
import type { Comparison } from "../../scene/comparison.ts";
import type { Scene } from "../../scene/types.ts";
import type { EditOptions } from "../history.ts";
import { sameValue } from "../same-value.ts";
import type { Actions } from "../workbench.ts";
import { modelOf, promote, variantOf } from "./models.ts";
import { withKernel } from "./presets.ts";

export function comparisonEdits({ getState, apply }: Actions) {
  const planes = () => getState().view.compared ?? [];
  const show = (compared: Comparison | undefined) => apply(getState().scene, { view: { compared } });
  return {
    close: () => show(undefined),

    /** The new plane gets a valid kernel that is not yet on show, if there is one. */
    add: (): void => {
      const { scene } = getState();
      const shown = [scene, ...planes()].map((plane) => plane !== "main" && plane.kernel?.type);
      const type = kernelTypes.find(
        (other) => !shown.includes(other) && !createKernel(kernelSpec(other)).flaw,
      );
      show([...planes(), type ? withKernel(scene, type) : {}]);
    },

    /** One plane alone is no comparison. */
    remove: (at: number) => show(planes().length > 2 ? planes().toSpliced(at, 1) : undefined),

    /** That is a choice made by looking at the sample. */
    makeMain: (at: number): void => {
      const promoted = promote(getState().scene, planes(), at);
      if (promoted) apply(promoted.scene, { view: { compared: promoted.planes }, mark: "tuned" });
    },

    /** An edit of one plane's scene. A change of its model stays with that plane; any other goes to them all. */
    applyFrom: (at: number, before: Scene, after: Scene, options: EditOptions = {}): void => {
      const { scene } = getState();
      const { kernel, offset, loss, problem, solver } = scene;
      const shared = { ...after, kernel, offset, loss, problem, solver };
      if (sameValue(modelOf(after), modelOf(before))) return apply(shared, options);
      const compared = planes().with(at, variantOf(modelOf(after), scene));
      apply(shared, { ...options, mark: undefined, view: { ...options.view, compared } });
    },
  };
}
