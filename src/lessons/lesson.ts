import type { Spectrum } from "../core/inspect/spectrum.ts";
import type { KernelType } from "../core/kernels/index.ts";
import type { Form } from "../core/problem.ts";
import type { Solution } from "../core/solvers/types.ts";
import type { Fitted } from "../scene/fitted.ts";
import type { Report } from "../scene/risk/report.ts";
import type { SceneInput } from "../scene/types.ts";
import type { LensId, View } from "../scene/view.ts";
import type { Aspect } from "./changes.ts";

/** For text with TeX in it. The markup is in markup.ts. */
export const tex = String.raw;

/** A formula on a line of its own, with the meaning of its symbols. */
export interface Display {
  readonly formula: string;
  readonly explains: readonly (readonly [tex: string, meaning: string])[];
}

export type Passage = readonly (string | Display)[];

/** What live sentences are computed from: the fit on screen, and what the step `needs` besides. */
export interface Facts extends Fitted {
  /** While SGD is shown: the exact solution, once it is known. */
  readonly exact: Solution | null;
  /** `trueLoss` is the mean loss over the population. */
  readonly risk: (Report & { readonly trueLoss: number | null }) | null;
  /** Of the Gram matrix. */
  readonly spectrum: Omit<Spectrum, "vectors"> | null;
}

export type Control =
  | "n"
  | "sample"
  | "penalty"
  | "steps"
  | "output"
  | "formula"
  | { readonly kernels: readonly KernelType[] }
  | { readonly kernelParameter: string }
  | { readonly forms: readonly Form["form"][] };

export interface Theorem {
  readonly name: string;
  readonly statement: Passage;
  readonly proof: Passage;
}

/** A scene, and how it is looked at. Without a lens the plane stands alone. */
export interface Setup extends Partial<Pick<View, "step" | "probe" | "options">> {
  readonly scene: SceneInput;
  readonly lens?: LensId;
}

export interface Question {
  readonly prompt: string;
  readonly answers: readonly { readonly text: string; readonly reason: string; readonly right?: true }[];
  /** What the first answer changes in the step's own setup, to show what happens. */
  readonly reveal: Partial<Setup> & { readonly pinsBoundary?: true };
}

export interface Verdict {
  readonly met: boolean;
  /** Where the student stands, with the numbers. */
  readonly status: string;
}

export interface Challenge {
  readonly goal: string;
  /** What the student may change. */
  readonly only: readonly Aspect[];
  readonly hint: string;
  readonly judge: (facts: Facts) => Verdict;
  /** Shown while it is solved. */
  readonly moral: string;
}

/**
 * A student can change the scene, so fixed text holds in general or says that it speaks of the start. Whatever
 * depends on the fit belongs in `reading`.
 */
export interface Step extends Setup {
  readonly title: string;
  /** The step in a sentence or two, which stand in for the text on a projector. A question may not need one. */
  readonly gist?: string;
  readonly text: Passage;
  readonly controls?: readonly Control[];
  /** Beside dragging points: the plane's toolbar, or the probe in hand. */
  readonly tools?: "all" | "probe";
  readonly playback?: true;
  /** The student drags a line of their own, and the fit stays hidden until they reveal it. */
  readonly ownLine?: true;
  readonly needs?: "risk" | "spectrum";
  readonly reading?: (facts: Facts) => string;
  readonly theorem?: Theorem;
  readonly question?: Question;
  readonly challenge?: Challenge;
}

/** Links name a lesson by its id and a step by its position, so neither may change. */
export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The scene that pictures it in the index. */
  readonly cover: SceneInput;
  readonly steps: readonly Step[];
}
