import { countOf } from "../core/format.ts";
import type { Form } from "../core/problem.ts";
import type { Solution } from "../core/solvers/types.ts";
import { accepts } from "../core/parameter.ts";
import { parameters } from "../scene/parameters.ts";
import { keepSupportVectors } from "../scene/point-edits.ts";
import { defaultExact, revise, type Settings } from "../scene/settings.ts";
import type { Scene } from "../scene/types.ts";
import { SceneError } from "../scene/validation.ts";
import { commit, type CommitOptions } from "./history.ts";
import { complain, dismissNotice, note } from "./notices.ts";
import { getState, setState, subscribe, type Notice, type State } from "./store.ts";

/** What the last change of settings said, which the next one may make untrue. */
let lastRemark: Notice | null = null;

/** Changes settings, and says what had to change with them, or why they cannot be had. */
export function change(settings: Settings, options?: CommitOptions): void {
  const revision = revise(getState().scene, settings);
  if ("refusal" in revision) return complain(revision.refusal);
  const { gesture, notice } = getState();
  commit(revision.scene, options);
  if (revision.note) {
    note(revision.note);
    lastRemark = getState().notice;
  } else if (notice && notice === lastRemark && gesture !== options?.gesture) dismissNotice();
}

/** Applies one of the edits of scene/point-edits.ts. */
export function editPoints(edit: (scene: Scene) => Scene, options?: CommitOptions): void {
  try {
    commit(edit(getState().scene), options);
    if (!getState().hasEditedPoints) setState({ hasEditedPoints: true });
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    complain(error);
  }
}

/** The exact solution of the scene on screen, whichever solver is shown; null until it is known. */
function exactSolutionOf({ frame, scene }: Pick<State, "frame" | "scene">): Solution | null {
  if (frame?.scene !== scene) return null;
  return scene.solver.method === "exact" ? frame.solution : (frame.optimum?.solution ?? null);
}

/** Milliseconds that a switch of form waits for the solution that it is to keep. */
const patience = 1500;

/** Calls back with the exact solution, or with null if it is slow to come. An edit in between cancels the call. */
function withExactSolution(onKnown: (solution: Solution | null) => void): void {
  const { scene, settled } = getState();
  const known = exactSolutionOf(getState());
  if (known || settled) return onKnown(known);
  const finish = () => {
    clearTimeout(timer);
    unsubscribe();
    if (getState().scene === scene) onKnown(exactSolutionOf(getState()));
  };
  const timer = setTimeout(finish, patience);
  const unsubscribe = subscribe((state) => {
    if (state.scene !== scene || state.settled || exactSolutionOf(state)) finish();
  });
}

/** The scene that the last switch between the soft form and the ball made, and the form that it left. */
let lastSwitch: { readonly scene: Scene; readonly from: Form } | null = null;

/** The soft solution at λ is the ball's at B = ‖f‖, so a switch between them keeps the boundary. */
export function switchForm(form: Form["form"]): void {
  const { scene } = getState();
  const from = scene.problem;
  if (form === from.form) return;
  if (form === "hard") return change({ problem: { form } });
  // Straight back, the number is the one from before, and owes no more to the sample than it did.
  if (lastSwitch?.scene === scene && lastSwitch.from.form === form)
    return change({ problem: lastSwitch.from });
  withExactSolution((solution) => {
    const usable = solution?.status === "not-separable" ? null : solution;
    const [parameter, match] =
      form === "ball"
        ? [parameters.radius, usable?.norm]
        : [parameters.lambda, from.form === "ball" ? usable?.lambda : null];
    const value = accepts(parameter, match) ? match : parameter.initial;
    const number = form === "soft" ? { form, lambda: value } : { form, radius: value };
    change({ problem: { ...number, ...(value === match && { readOff: true }) } });
    lastSwitch = { scene: getState().scene, from };
  });
}

/** SGD only estimates which points matter, so the exact solver decides, and then shows that it was right. */
export function keepOnlySupportVectors(): void {
  withExactSolution((solution) => {
    const { frame, scene } = getState();
    if (!frame || !solution?.supportVectors.length)
      return complain("The support vectors are not known exactly for this scene.");
    const exact: Scene = scene.solver.method === "exact" ? scene : { ...scene, solver: defaultExact };
    editPoints(() => keepSupportVectors({ ...frame, scene: exact, solution }), {
      view: { pinned: { scene: exact, step: null } },
    });
    const held = scene.problem.form === "soft" ? ", holding C fixed" : "";
    note(
      `Kept ${countOf(solution.supportVectors.length, "support vector")} and solved exactly${held}. The boundary from before is pinned beneath.`,
    );
  });
}
