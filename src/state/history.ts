import { rowsOf } from "../scene/resolve.ts";
import type { Scene } from "../scene/types.ts";
import type { Snapshot, View } from "../scene/view.ts";
import { getState, setState } from "./store.ts";

const undoDepth = 200;

/** δ and the tuning flag enter the bounds only, so changing them need not end a replay. */
function sameRun(a: Scene, b: Scene): boolean {
  return (["data", "axes", "kernel", "offset", "loss", "problem", "solver", "holdout"] as const).every(
    (field) => a[field] === b[field],
  );
}

export interface CommitOptions {
  /** Commits that share a name, until `endGesture`, are one undo entry. */
  readonly gesture?: string;
  readonly view?: Partial<View>;
}

/** Makes a scene the current one, undoably. It shows the finished run, unless `view` names a step. */
export function commit(scene: Scene, { gesture, view: viewChange }: CommitOptions = {}): void {
  const state = getState();
  if (scene === state.scene && !viewChange) return;
  const continues = gesture !== undefined && gesture === state.gesture;
  const keepsRun = sameRun(scene, state.scene);
  const keepsRows = rowsOf(scene).length === rowsOf(state.scene).length;
  setState({
    scene,
    view: {
      ...state.view,
      ...(!keepsRun && { step: null }),
      ...(!keepsRows && { selected: null }),
      ...viewChange,
    },
    playing: state.playing && keepsRun,
    hovered: keepsRows ? state.hovered : [],
    past: continues
      ? state.past
      : [...state.past.slice(1 - undoDepth), { scene: state.scene, view: state.view }],
    future: [],
    gesture: gesture ?? null,
  });
}

export function endGesture(): void {
  if (getState().gesture !== null) setState({ gesture: null });
}

/** The open lens and its switches are not part of what is undone. */
function restore(target: Snapshot, stacks: { past: readonly Snapshot[]; future: readonly Snapshot[] }): void {
  const { lens, options } = getState().view;
  setState({
    ...stacks,
    scene: target.scene,
    view: { ...target.view, lens, options, step: null },
    gesture: null,
    playing: false,
    hovered: [],
    dragged: null,
  });
}

export function undo(): void {
  const { past, future, scene, view } = getState();
  const target = past.at(-1);
  if (target) restore(target, { past: past.slice(0, -1), future: [...future, { scene, view }] });
}

export function redo(): void {
  const { past, future, scene, view } = getState();
  const target = future.at(-1);
  if (target) restore(target, { past: [...past, { scene, view }], future: future.slice(0, -1) });
}
