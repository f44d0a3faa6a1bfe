import { formatNumber } from "../../core/format.ts";
import { losses } from "../../core/losses/index.ts";
import { costOf, type Form } from "../../core/problem.ts";
import { parameters } from "../../scene/parameters.ts";
import { useActions, useWorkbench } from "../context.ts";
import { Formula } from "../kit/Formula.tsx";
import { symbols, type Gloss } from "../kit/symbols.ts";
import { SceneChoice } from "./SceneChoice.tsx";
import { SceneSlider } from "./SceneSlider.tsx";

const forms = {
  soft: { title: "Soft margin", example: { form: "soft", lambda: parameters.lambda.initial } },
  ball: { title: "Ball", example: { form: "ball", radius: parameters.radius.initial } },
  hard: { title: "Hard", example: { form: "hard" } },
} as const satisfies Record<Form["form"], { title: string; example: Form }>;

export function FormChoice({ only = ["soft", "ball", "hard"] }: { readonly only?: readonly Form["form"][] }) {
  const { chooseForm } = useActions();
  return (
    <SceneChoice
      label="Form of the problem"
      values={only}
      title={(form) => forms[form].title}
      read={({ problem }) => problem.form}
      write={(form) => ({ problem: forms[form].example })}
      onChoose={chooseForm}
    />
  );
}

function ProblemFormula() {
  const form = useWorkbench((state) => state.scene.problem.form);
  const { title, formula } = losses[useWorkbench((state) => state.scene.loss)];
  const risk: Gloss[] = [
    symbols.empiricalRisk,
    [formula, `The ${title.toLowerCase()} loss of a point whose margin y·f(x) is m.`],
  ];
  const { f, norm, label, lambda, B } = symbols;
  if (form === "hard")
    return (
      <Formula explains={[f, norm, label]}>{String.raw`\min_f \tfrac12\|f\|^2,\ \ y_i f(x_i) \ge 1`}</Formula>
    );
  if (form === "ball")
    return (
      <Formula explains={[f, ...risk, norm, B]}>{String.raw`\min_f\ \hat R(f),\ \ \|f\| \le B`}</Formula>
    );
  return (
    <Formula
      explains={[f, ...risk, norm, lambda]}
    >{String.raw`\min_f\ \hat R(f) + \tfrac{\lambda}{2}\|f\|^2`}</Formula>
  );
}

/** λ or C in the soft form, B in the ball. */
export function ProblemSlider() {
  return (
    <>
      <SceneSlider
        parameter={parameters.lambda}
        read={({ problem }) => (problem.form === "soft" ? problem.lambda : undefined)}
        write={(lambda) => ({ problem: { form: "soft", lambda } })}
      />
      <SceneSlider
        parameter={parameters.C}
        read={({ problem }) => problem.C}
        write={(C) => ({ problem: { form: "soft", C } })}
      />
      <SceneSlider
        parameter={parameters.radius}
        read={({ problem }) => (problem.form === "ball" ? problem.radius : undefined)}
        write={(radius) => ({ problem: { form: "ball", radius } })}
      />
    </>
  );
}

const equivalents: readonly Gloss[] = [
  symbols.lambda,
  ["\\lambda'", "The penalty as Rigollet's lecture writes it: λ′ = λ/2."],
  symbols.C,
  ["B", "The radius at which the ball has this same solution: its norm ‖f‖."],
];

/** The other names of the same setting. */
function Equivalents() {
  const frame = useWorkbench((state) => state.frame);
  const stale = useWorkbench((state) => state.stale);
  if (!frame || frame.points.length === 0) return null;
  const problem = frame.problem.form;
  const { norm, lambda: found, ballInactive, status } = frame.optimum?.solution ?? frame.solution;
  const lambda = problem.form === "soft" ? problem.lambda : found;
  const terms: string[] = [];
  if (problem.form === "hard") {
    if (status !== "not-separable" && norm)
      terms.push(`‖f‖ = ${formatNumber(norm)}`, `margin 1/‖f‖ = ${formatNumber(1 / norm)}`);
  } else if (ballInactive) {
    terms.push(`Inactive: ‖f‖ stops at ${formatNumber(norm)}`);
  } else if (lambda) {
    if (problem.form === "ball" || frame.scene.problem.C) terms.push(`λ = ${formatNumber(lambda)}`);
    terms.push(
      `C = ${formatNumber(costOf(lambda, frame.points.length))}`,
      `λ′ = ${formatNumber(lambda / 2)}`,
    );
    // SGD's norm only approaches the radius that matches λ.
    if (problem.form === "soft" && norm !== null) {
      const [sign, source] = !frame.solution.sgd
        ? ["=", ""]
        : frame.optimum
          ? ["=", " at the optimum"]
          : ["≈", " going by SGD"];
      terms.push(`B ${sign} ${formatNumber(norm)}${source}`.replaceAll(" ", "\u00a0"));
    }
  }
  return (
    <Formula
      className={`equivalents ${stale ? "outdated" : ""}`}
      explains={problem.form === "hard" ? [symbols.norm] : equivalents}
    >
      <span data-testid="equivalents">{terms.map((term) => term.replaceAll(" ", "\u00a0")).join(", ")}</span>
    </Formula>
  );
}

export function ProblemControls() {
  return (
    <section aria-labelledby="problem-title">
      <div className="heading">
        <h2 id="problem-title">Problem</h2>
      </div>
      <FormChoice />
      <ProblemFormula />
      <div>
        <ProblemSlider />
        <Equivalents />
      </div>
    </section>
  );
}
