import { caseOf, dualOf, primalOf, slackOf, type KktCase } from "../../core/optimum/optimum.ts";
import { valueOf } from "../../core/optimum/real.ts";
import { finish } from "../../core/task.ts";
import type { Convention } from "../convention.ts";
import { fittedOf, type Model } from "../fit.ts";
import { judge, type Answer, type Verdict } from "./answer.ts";
import { sgdNote, writeWorked } from "./document.ts";
import { writeEquation } from "./equation.ts";
import { offsetsOf, type Subject } from "./statements.ts";
import { workOut, type Unexplained, type Worked } from "./worked.ts";

/** The optimum of ½‖w‖² + CΣξ, as a textbook gives it. Lists are in the order of the model's points. */
export interface Explanation {
  /** The α ≥ 0 of least norm. */
  readonly multipliers: number[];
  /** Whether no other multipliers are optimal; null if too many points lie on the margin to tell. */
  readonly unique: boolean | null;
  /** y·f(x). */
  readonly margins: number[];
  readonly slack: number[];
  readonly cases: KktCase[];
  /** b. With `w`, it is in the user's units. */
  readonly offset: number;
  /** The least and the greatest optimal b; null when there is only one. */
  readonly offsetInterval: [number, number] | null;
  /** For the linear kernel, f = w·x + offset in the user's units. */
  readonly w: [number, number] | null;
  /** 2/‖w‖: in the user's units for the linear kernel, and otherwise in feature space. Null when w = 0. */
  readonly marginWidth: number | null;
  /** Before any class weight multiplies it; null for the hard margin. */
  readonly C: number | null;
  /** The two objectives, in the kernel's coordinates. */
  readonly primal: number;
  readonly dual: number;
  /** f as plain text, such as "f = x₁ − x₂ − 1". */
  readonly equation: string;
  /** Under SGD, a sentence saying that this is the optimum and not the model's own f. */
  readonly note: string | null;
  /** The worked solution, in three formats. The LaTeX needs amsmath. */
  readonly latex: string;
  readonly markdown: string;
  readonly text: string;
}

export interface ExplainOptions {
  /** The notation of what is written and typed: `textbook` if left out. Numeric fields are always the textbook's. */
  readonly convention?: Convention;
}

const known = new WeakMap<Model, Worked | Unexplained>();

function subjectOf(model: Model, { convention = "textbook" }: ExplainOptions): Subject {
  const resolved = fittedOf(model);
  const worked = known.get(model) ?? finish(workOut(resolved, resolved.solution));
  known.set(model, worked);
  if ("obstacle" in worked) throw new Error(`This fit has no worked solution. ${worked.obstacle}`);
  return { resolved, worked, convention };
}

/** The worked solution of a soft or hard hinge problem. Throws an Error that says why if there is none. */
export function explain(model: Model, options: ExplainOptions = {}): Explanation {
  const subject = subjectOf(model, options);
  const { worked, convention } = subject;
  const { equation, margins, squaredWidth, cost } = worked;
  const { b, interval } = offsetsOf(worked);
  return {
    multipliers: worked.multipliers.map(valueOf),
    unique: worked.unique,
    margins: margins.map(valueOf),
    slack: margins.map((margin) => valueOf(slackOf(margin))),
    cases: margins.map(caseOf),
    offset: valueOf(b),
    offsetInterval: interval && [valueOf(interval[0]), valueOf(interval[1])],
    w: equation.w && [valueOf(equation.w[0]), valueOf(equation.w[1])],
    marginWidth: squaredWidth === null ? null : Math.sqrt(valueOf(squaredWidth)),
    C: cost === null ? null : valueOf(cost),
    primal: valueOf(primalOf(worked)),
    dual: valueOf(dualOf(worked)),
    equation: writeEquation(equation, convention === "textbook").join(" "),
    note: model.scene.solver.method === "sgd" ? sgdNote : null,
    latex: writeWorked(subject, "latex"),
    markdown: writeWorked(subject, "markdown"),
    text: writeWorked(subject, "text"),
  };
}

/** Judges a student's w and b, or α, and names the first condition that fails. Throws if the answer cannot be read. */
export function checkAnswer(model: Model, answer: Answer, options: ExplainOptions = {}): Verdict {
  return judge(subjectOf(model, options), answer);
}
