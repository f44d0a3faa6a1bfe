// Switches of kernel, solver and form, and the edits that need the exact solution first.
import { countOf } from "../core/format.ts";
import { sameBox } from "../core/geometry.ts";
import type { KernelType } from "../core/kernels/index.ts";
import { losses } from "../core/losses/index.ts";
import { accepts } from "../core/parameter.ts";
import type { Form } from "../core/problem.ts";
import type { Method, Solution } from "../core/solvers/types.ts";
import { kernelBoxOf } from "../scene/axes.ts";
import { sgdObstacle } from "../scene/combinations.ts";
import { inConvention, type Convention } from "../scene/convention.ts";
import { parameters } from "../scene/parameters.ts";
import { keepSupportVectors } from "../scene/point-edits.ts";
import { choosingKernel, defaultExact } from "../scene/settings.ts";
import type { Scene, SceneForm } from "../scene/types.ts";
import { conventionOf, type View } from "../scene/view.ts";
import type { Edits } from "./edits.ts";
import type { Memory } from "./memory.ts";
import type { State, Store } from "./state.ts";

/** The exact solution of the scene on screen, whichever solver is shown; null until it is known. */
function exactSolutionOf({ frame, scene }: State): Solution | null {
  if (frame?.scene !== scene) return null;
  return scene.solver.method === "exact" ? frame.solution : (frame.optimum?.solution ?? null);
}

const firstSoftForm = (view: View): SceneForm =>
  conventionOf(view) === "textbook"
    ? { form: "soft", C: parameters.C.initial }
    : { form: "soft", lambda: parameters.lambda.initial };

/** What a switch has changed beyond the notation: "b is free and the solver is exact". */
function differences(before: Scene, { problem, loss, offset, solver, axes }: Scene): string {
  const rescaled = !sameBox(kernelBoxOf(axes), kernelBoxOf(before.axes));
  return new Intl.ListFormat("en-GB").format(
    [
      problem.form !== before.problem.form && `the form is ${problem.form}`,
      loss !== before.loss && `the loss is ${loss}`,
      offset !== before.offset && (offset === "none" ? "there is no offset b" : `the offset b is ${offset}`),
      rescaled && `the coordinates are ${axes.scale === "none" ? "as given" : "scaled"}`,
      solver.method !== before.solver.method && `the solver is ${solver.method === "sgd" ? "SGD" : "exact"}`,
    ].filter((change) => change !== false),
  );
}

/** Milliseconds that a switch of form waits for the solution that it is to keep. */
const patience = 1500;

export function createChoices(
  { getState, subscribe }: Store,
  { apply, change, editPoints, note, undo }: Edits,
  memory: Memory,
) {
  /** The scene that the last switch between the soft form and the ball made. */
  let switched: Scene | null = null;
  /** The scenes before and after the last switch of convention. */
  let converted: readonly [from: Scene, to: Scene] | null = null;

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

    /** Changes the notation, and the scene with it. Straight back, the scene is the one from before. */
    chooseConvention: (convention: Convention): void => {
      const { scene, view } = getState();
      const isSwitch = convention !== conventionOf(view);
      const next = isSwitch && converted?.[1] === scene ? converted[0] : inConvention(scene, convention);
      // The same penalty by another name has been read off the same fit.
      const readOff = next.problem.form !== "hard" && next.problem.readOff;
      apply(next, { view: { convention }, ...(readOff && { mark: "readOff" }) });
      converted = [scene, getState().scene];
      const changes = differences(scene, next);
      if (changes) note(`Now ${changes}.`);
    },

    /** Moves to SGD on the same points and kernel, changing only what stands in its way. */
    chooseNearestSgd: (): void => {
      const { scene, frame, view } = getState();
      const found = scene.problem.form === "ball" && frame?.scene === scene ? frame.solution.lambda : null;
      const readOff = accepts(parameters.lambda, found);
      const soft = readOff
        ? ({ form: "soft", lambda: found } as const)
        : (memory.form("soft") ?? firstSoftForm(view));
      change(
        {
          solver: memory.solvers().sgd,
          problem: scene.problem.form === "soft" ? scene.problem : soft,
          loss: losses[scene.loss].globallyLipschitz ? scene.loss : "hinge",
          offset: scene.offset === "free" ? "penalised" : scene.offset,
        },
        readOff ? { mark: "readOff" } : {},
      );
      const obstacle = sgdObstacle(scene);
      if (obstacle)
        note(`${obstacle}. Now ${differences(scene, getState().scene)}.`, { label: "Undo", run: undo });
    },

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
        else
          change({
            problem:
              remembered ?? (form === "soft" ? firstSoftForm(getState().view) : formAt(parameter.initial)),
          });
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
