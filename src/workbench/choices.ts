// Switches of kernel, solver and form, and the edits that need the exact solution first.
import { countOf } from "../core/format.ts";
import type { KernelType } from "../core/kernels/index.ts";
import { accepts } from "../core/parameter.ts";
import type { Form } from "../core/problem.ts";
import type { Method, Solution } from "../core/solvers/types.ts";
import { parameters } from "../scene/parameters.ts";
import { keepSupportVectors } from "../scene/point-edits.ts";
import { choosingKernel, defaultExact } from "../scene/settings.ts";
import type { Scene } from "../scene/types.ts";
import type { Edits } from "./edits.ts";
import type { Memory } from "./memory.ts";
import type { State, Store } from "./state.ts";

/** The exact solution of the scene on screen, whichever solver is shown; null until it is known. */
function exactSolutionOf({ frame, scene }: State): Solution | null {
  if (frame?.scene !== scene) return null;
  return scene.solver.method === "exact" ? frame.solution : (frame.optimum?.solution ?? null);
}

/** Milliseconds that a switch of form waits for the solution that it is to keep. */
const patience = 1500;

export function createChoices(
  { getState, subscribe }: Store,
  { change, editPoints, note }: Edits,
  memory: Memory,
) {
  /** The scene that the last switch between the soft form and the ball made. */
  let switched: Scene | null = null;

  /** Calls back with the exact solution, or with null if it is slow to come. An edit in between cancels the call. */
  function withExactSolution(onKnown: (solution: Solution | null) => void): void {
    const { scene } = getState();
    const waited = (state: State) =>
      state.scene !== scene || state.solve === "settled" || exactSolutionOf(state);
    if (waited(getState())) return onKnown(exactSolutionOf(getState()));
    const finish = () => {
      clearTimeout(timer);
      unsubscribe();
      if (getState().scene === scene) onKnown(exactSolutionOf(getState()));
    };
    const timer = setTimeout(finish, patience);
    const unsubscribe = subscribe((state) => waited(state) && finish());
  }

  return {
    chooseKernel: (type: KernelType) => change(choosingKernel(getState().scene, memory.kernel(type))),
    chooseSolver: (method: Method["method"]) => change({ solver: memory.solvers()[method] }),

    /** The soft solution at λ is the ball's at B = ‖f‖, so a switch between them keeps the boundary. */
    chooseForm: (form: Form["form"]): void => {
      const { scene } = getState();
      const from = scene.problem.form;
      if (form === from) return;
      if (form === "hard") return change({ problem: { form } });
      // Straight back, the number is the one from before, and owes no more to the sample than it did.
      const remembered = memory.form(form);
      if (remembered && (from === "hard" || switched === scene)) return change({ problem: remembered });
      withExactSolution((solution) => {
        const usable = solution?.status === "not-separable" ? null : solution;
        const [parameter, match] =
          form === "ball"
            ? [parameters.radius, usable?.norm]
            : [parameters.lambda, from === "ball" ? usable?.lambda : null];
        const formAt = (value: number) =>
          form === "soft" ? { form, lambda: value } : { form, radius: value };
        if (accepts(parameter, match)) change({ problem: formAt(match) }, { mark: "readOff" });
        else change({ problem: remembered ?? formAt(parameter.initial) });
        switched = from === "hard" ? null : getState().scene;
      });
    },

    /** SGD only estimates which points matter, so the exact solver decides, and then shows that it was right. */
    keepOnlySupportVectors: (): void => {
      withExactSolution((solution) => {
        const { frame, scene } = getState();
        if (!frame || !solution?.supportVectors.length)
          return note("The support vectors are not known exactly for this scene.");
        const exact: Scene = scene.solver.method === "exact" ? scene : { ...scene, solver: defaultExact };
        editPoints(() => keepSupportVectors({ ...frame, scene: exact, solution }), {
          origin: "own",
          view: { pinned: { scene: exact, step: null } },
        });
        const held = scene.problem.form === "soft" ? ", holding C fixed" : "";
        note(
          `Kept ${countOf(solution.supportVectors.length, "support vector")} and solved exactly${held}. The boundary from before is pinned beneath.`,
        );
      });
    },
  };
}
