import { clearPoints } from "../scene/point-edits.ts";
import { rowsOf } from "../scene/resolve.ts";
import { loading, revise, type Settings } from "../scene/settings.ts";
import type { Scene } from "../scene/types.ts";
import { SceneError } from "../scene/validation.ts";
import { conventionOf, type Snapshot } from "../scene/view.ts";
import { edited, reverted, type EditOptions } from "./history.ts";
import type { Memory } from "./memory.ts";
import type { Notice, Store, Work } from "./state.ts";

export type Edits = ReturnType<typeof createEdits>;

export type Apply = (scene: Scene, options: EditOptions) => void;

export function createEdits(
  { getState, setState }: Store,
  memory: Memory,
  first: Snapshot,
  redirect?: Apply,
) {
  let lastLink = first;
  const note = (text: string, action?: Notice["action"]) =>
    setState({ notice: { kind: "note", text, action } });
  const complain = (text: string) => setState({ notice: { kind: "error", text } });
  const undo = () => setState((state) => reverted(state, "past"));

  /** Every edit of the scene passes through here. */
  function apply(scene: Scene, options: EditOptions = {}): void {
    memory.keep(getState().scene);
    if (redirect) redirect(scene, options);
    else setState((state) => edited(state, scene, options));
  }

  /** Changes settings, and says what had to change with them, or why they cannot be had. */
  function change(settings: Settings, options: EditOptions = {}): void {
    const before = getState().scene;
    const revision = revise(before, settings, memory.solvers());
    if ("refusal" in revision) return complain(revision.refusal);
    apply(revision.scene, options);
    if (revision.note) note(revision.note);
    else if ("points" in before.data && "population" in revision.scene.data && !options.origin)
      note("The sample was drawn again, without your changes to its points.", { label: "Undo", run: undo });
  }

  /** Applies one of the edits of scene/point-edits.ts. */
  function editPoints(edit: (scene: Scene) => Scene, options?: EditOptions): void {
    try {
      apply(edit(getState().scene), options);
      if (!getState().hasEditedPoints) setState({ hasEditedPoints: true });
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      complain(error.message);
    }
  }

  /** Shows a whole scene and its view. What was there stays one Undo away. */
  function open(snapshot: Snapshot, origin: Work["origin"]): void {
    if (origin === "link") lastLink = snapshot;
    apply(snapshot.scene, { view: snapshot.view, origin, whole: true });
  }

  return {
    apply,
    change,
    editPoints,
    undo,
    redo: () => setState((state) => reverted(state, "future")),
    endGesture: () => setState((state) => (state.gesture === null ? state : { gesture: null })),
    note,
    dismissNotice: () => setState({ notice: null }),
    clear: () => editPoints(clearPoints, { origin: "sample", view: { pinned: null } }),

    /** Puts one of the built-in data sets under the present settings. */
    load: (dataset: Pick<Scene, "data" | "axes">): void => {
      const view = { selected: null, pinned: null, probe: null };
      const scale = conventionOf(getState().view) === "textbook" ? "none" : dataset.axes.scale;
      const axes = scale === dataset.axes.scale ? dataset.axes : { ...dataset.axes, scale };
      change(loading(getState().scene, { ...dataset, axes }), { origin: "sample", view });
      // On a blank plane the other tools have nothing to work on.
      const { scene, tool } = getState();
      if (rowsOf(scene).length === 0 && tool !== "spray") setState({ tool: "add" });
    },

    open,
    /** Goes back to the link that was opened last, or else to the first scene. */
    reset: () => open(lastLink, "link"),
  };
}
