// Keeps a workbench for each compared model in step with the main one, which alone has a history and is saved.
import { createStore } from "zustand/vanilla";
import type { Comparison } from "../../scene/comparison.ts";
import type { Scene } from "../../scene/types.ts";
import { sameValue } from "../same-value.ts";
import type { State } from "../state.ts";
import { createWorkbench, type Workbench } from "../workbench.ts";
import { comparisonEdits } from "./edits.ts";
import { sceneOf } from "./models.ts";

/** What is the same on every plane, whichever of them changes it. */
const sharedParts = [
  "view",
  "tool",
  "brush",
  "hovered",
  "dragged",
  "gesture",
  "notice",
  "hasEditedPoints",
] as const;

function partsThatDiffer(from: State, to: State): Partial<State> | null {
  const parts = sharedParts.filter((part) => from[part] !== to[part]);
  return parts.length > 0 ? Object.fromEntries(parts.map((part) => [part, from[part]])) : null;
}

/** A plane's workbench, or why its settings do not go with the main scene's. */
export type Plane = Workbench | string;

interface Follower {
  readonly workbench: Workbench;
  variant: Comparison[number];
}

export function createPlanes(main: Workbench) {
  const store = createStore<readonly Plane[]>(() => []);
  const { applyFrom } = comparisonEdits(main.actions);
  let followers: Follower[] = [];

  function startFollower(scene: Scene): Workbench {
    const workbench: Workbench = createWorkbench({
      snapshot: { scene, view: main.store.getState().view },
      workers: main.workers,
      redirect: (edited, options) =>
        applyFrom(store.getState().indexOf(workbench), workbench.store.getState().scene, edited, options),
    });
    workbench.store.subscribe((state, before) => {
      const changed = partsThatDiffer(state, before);
      if (changed && partsThatDiffer(state, main.store.getState())) main.store.setState(changed);
    });
    return workbench;
  }

  function follow(): void {
    const state = main.store.getState();
    const variants = state.view.compared ?? [];
    // A workbench stays with its model, and so keeps its picture. An edited model takes over the one left free.
    const before = followers;
    const free = before.filter(({ variant }) => !variants.includes(variant));
    followers = [];
    const planes = variants.map((variant): Plane => {
      if (variant === "main") return main;
      const own =
        before.find((follower) => follower.variant === variant && !followers.includes(follower)) ??
        free.shift();
      const revision = sceneOf(state.scene, variant);
      if ("refusal" in revision) return revision.refusal;
      const follower = Object.assign(own ?? { workbench: startFollower(revision.scene) }, { variant });
      followers.push(follower);
      const { getState, setState } = follower.workbench.store;
      const parts = partsThatDiffer(state, getState());
      const isEdited =
        getState().scene.axes !== revision.scene.axes || !sameValue(getState().scene, revision.scene);
      if (parts || isEdited) setState({ ...parts, ...(isEdited && { scene: revision.scene }) });
      return follower.workbench;
    });
    for (const follower of before) if (!followers.includes(follower)) follower.workbench.dispose();
    const shown = store.getState();
    if (planes.length !== shown.length || planes.some((plane, at) => plane !== shown[at]))
      store.setState(planes, true);
  }

  return {
    store,
    /** Starts following the main workbench. Returns the way to stop, which gives the workers back. */
    start: (): (() => void) => {
      const unsubscribe = main.store.subscribe((state, before) => {
        if (state.scene !== before.scene || partsThatDiffer(state, before)) follow();
      });
      follow();
      return () => {
        unsubscribe();
        for (const { workbench } of followers.splice(0)) workbench.dispose();
      };
    },
  };
}
