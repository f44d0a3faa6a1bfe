// What an edit, Undo and Redo make of the state.
import { rowsOf } from "../scene/resolve.ts";
import type { Scene } from "../scene/types.ts";
import { defaultView, rowOptions, type View } from "../scene/view.ts";
import { sameValue } from "./same-value.ts";
import type { Change, Checkpoint, State, Work } from "./state.ts";
import { recordTuning, tuningsIn, withMarks, type Mark } from "./tuning.ts";

const undoDepth = 200;

export interface EditOptions {
  /** Edits that share a name, until `endGesture`, are one undo entry. */
  readonly gesture?: string;
  readonly view?: Partial<View>;
  /** For other data: where the piece of work that they start comes from. */
  readonly origin?: Work["origin"];
  /** The edit chooses a setting by looking at the sample. */
  readonly mark?: Mark;
  /** The scene comes whole from elsewhere, and its marks are taken as they are. */
  readonly whole?: boolean;
}

/** δ and the marks enter the bounds only, so changing them need not end a replay. */
function sameRun(a: Scene, b: Scene): boolean {
  return (["data", "axes", "kernel", "offset", "loss", "problem", "solver", "holdout"] as const).every(
    (field) => a[field] === b[field],
  );
}

/** The view for another scene. The selection and the tags stay on their points, or go with them. */
function carryView(from: Checkpoint, scene: Scene, work: Work): View {
  const { view } = from;
  const step = sameRun(from.scene, scene) ? view.step : null;
  const [before, after] = [rowsOf(from.scene), rowsOf(scene)];
  if (work === from.work && before.length === after.length)
    return step === view.step ? view : { ...view, step };
  const follow = (row: number) => {
    const kept = after.indexOf(before[row]);
    return kept >= 0 ? kept : after.findIndex((point) => sameValue(point, before[row]));
  };
  const options = Object.entries(view.options).flatMap(([key, value]) => {
    if (!rowOptions.includes(key) || !Array.isArray(value)) return [[key, value]];
    const rows = value.map(follow);
    return rows.includes(-1) ? [] : [[key, rows]];
  });
  const selected = view.selected === null ? -1 : follow(view.selected);
  return { ...view, step, selected: selected < 0 ? null : selected, options: Object.fromEntries(options) };
}

const checkpointOf = ({ scene, view, work, tunings }: State): Checkpoint => ({ scene, view, work, tunings });

/** The state after an edit. It shows the finished run, unless the edit's `view` names a step. */
export function edited(state: State, next: Scene, options: EditOptions): Partial<State> {
  const { gesture = null, mark, whole } = options;
  // A whole view replaces even the parts that it leaves out.
  const viewAfter = (view: View) =>
    options.view ? { ...(whole ? defaultView : view), ...options.view } : view;
  if (!mark && (options.origin || !options.view) && sameValue(next, state.scene)) {
    const view = viewAfter(state.view);
    return sameValue(view, state.view) ? state : { view };
  }

  // Points that give way to a recipe cannot be had again, so they remain a piece of work of their own.
  const redrawn = "points" in state.scene.data && "population" in next.data;
  const origin = options.origin ?? (redrawn ? "own" : null);
  const started = origin && { origin, first: next };
  const work = started ?? state.work;
  const tunings = whole
    ? tuningsIn(next, work)
    : [...state.tunings, ...(mark ? [recordTuning(mark, next, work, state.scene)] : [])];
  const scene = whole ? next : withMarks(next, tunings, work);
  if (started) started.first = scene;
  const view = viewAfter(carryView(state, scene, work));

  const open = gesture !== null && gesture === state.gesture ? state.past.at(-1) : undefined;
  return {
    scene,
    view,
    work,
    tunings,
    past: [
      ...(open ? state.past.slice(0, -1) : state.past.slice(1 - undoDepth)),
      { before: open?.before ?? checkpointOf(state), after: view },
    ],
    future: [],
    gesture,
    notice: open ? state.notice : null,
    playing: state.playing && sameRun(scene, state.scene),
    hovered: rowsOf(scene).length === rowsOf(state.scene).length ? state.hovered : [],
  };
}

/** A three-way merge: a part that is as the change left it goes back, and one that has been set since stays. */
function merge<Parts extends object>(now: Parts, after: Parts, before: Parts, carried: Parts): Parts {
  const keys = Object.keys({ ...now, ...after, ...before }) as (keyof Parts)[];
  const parts = keys.map((key) => [key, sameValue(now[key], after[key]) ? before[key] : carried[key]]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined)) as Parts;
}

/** The state after Undo, which takes from `past`, or Redo, which takes from `future`. */
export function reverted(state: State, from: "past" | "future"): Partial<State> {
  const last = state[from].at(-1);
  if (!last) return state;
  const { before, after } = last;
  const carried = carryView(state, before.scene, before.work);
  const view = {
    ...merge(state.view, after, before.view, carried),
    options: merge(state.view.options, after.options, before.view.options, carried.options),
  };
  const inverse: Change = { before: checkpointOf(state), after: view };
  const to = from === "past" ? "future" : "past";
  return {
    ...before,
    view,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], inverse],
    gesture: null,
    notice: null,
    playing: false,
    hovered: [],
    dragged: null,
  };
}
