import { isWeighted } from "../../core/class-weights.ts";
import { losses } from "../../core/losses/index.ts";
import type { Form } from "../../core/problem.ts";
import { conventions } from "../../scene/convention.ts";
import { penaltyIn } from "../../scene/notation.ts";
import { parameters } from "../../scene/parameters.ts";
import { useActions, useConvention, useWorkbench } from "../context.ts";
import { Formula } from "../kit/Formula.tsx";
import { Segmented } from "../kit/Segmented.tsx";
import { symbols, type Gloss } from "../kit/symbols.ts";
import { SceneChoice } from "./SceneChoice.tsx";
import { SceneSlider } from "./SceneSlider.tsx";

const forms = {
  soft: { title: "Soft margin", example: { form: "soft", lambda: parameters.lambda.initial } },
  ball: { title: "Ball", example: { form: "ball", radius: parameters.radius.initial } },
  hard: { title: "Hard", example: { form: "hard" } },
} as const satisfies Record<Form["form"], { title: string; example: Form }>;

interface FormChoiceProps {
  readonly only: readonly Form["form"][];
  readonly label?: string;
}

export function FormChoice({ only, label = "Form of the problem" }: FormChoiceProps) {
  const { chooseForm } = useActions();
  return (
    <SceneChoice
      label={label}
      values={only}
      title={(form) => forms[form].title}
      read={({ problem }) => problem.form}
      write={(form) => ({ problem: forms[form].example })}
      onChoose={chooseForm}
    />
  );
}

export const conventionChoices = conventions.map((value) => ({
  value,
  title: value === "lecture" ? "Lecture" : "Textbook",
}));

function ConventionChoice() {
  const { chooseConvention } = useActions();
  return (
    <Segmented
      label="Convention"
      className="convention"
      choices={conventionChoices}
      value={useConvention()}
      onChange={chooseConvention}
    />
  );
}

const weights: Gloss = ["\\|w\\|", "The norm of f: the margin is 2/‖w‖ wide."];

const weightedRisk: Gloss = [
  "\\hat R_c(f)",
  "The mean loss of f on the points, each times the weight c of its class.",
];

function ProblemFormula() {
  const textbook = useConvention() === "textbook";
  const form = useWorkbench((state) => state.scene.problem.form);
  const { title, formula } = losses[useWorkbench((state) => state.scene.loss)];
  const loss: Gloss = [formula, `The ${title.toLowerCase()} loss of a point whose margin y·f(x) is m.`];
  const { f, norm, label, lambda, B, empiricalRisk } = symbols;
  const slack: Gloss = ["\\xi_i", "The slack of point i: its loss."];
  const weighted = useWorkbench((state) => isWeighted(state.scene.problem));
  const classWeight: Gloss[] = weighted ? [["c_i", "The weight of the class of point i."]] : [];
  const [tex, explains]: [string, Gloss[]] =
    form === "ball"
      ? [String.raw`\min_f\ \hat R(f),\ \ \|f\| \le B`, [empiricalRisk, loss, norm, B]]
      : form === "hard"
        ? [
            String.raw`\min \tfrac12\|${textbook ? "w" : "f"}\|^2,\ \ y_i f(x_i) \ge 1`,
            [textbook ? weights : norm, label],
          ]
        : textbook
          ? [
              String.raw`\min\ \tfrac12\|w\|^2 + C \textstyle\sum_i ${weighted ? "c_i" : ""}\xi_i`,
              [weights, ["C", parameters.C.meaning], ...classWeight, slack, loss],
            ]
          : [
              String.raw`\min_f\ \hat R${weighted ? "_c" : ""}(f) + \tfrac{\lambda}{2}\|f\|^2`,
              [weighted ? weightedRisk : empiricalRisk, loss, norm, lambda],
            ];
  return <Formula explains={[f, ...explains]}>{tex}</Formula>;
}

/** λ or C in the soft form, B in the ball. */
export function ProblemSlider() {
  const convention = useConvention();
  const parameter = useWorkbench(({ scene }) => penaltyIn(convention, scene).parameter);
  return (
    <SceneSlider
      key={parameter.title}
      parameter={parameter}
      read={(scene) => penaltyIn(convention, scene).value ?? undefined}
      write={(value, scene) => penaltyIn(convention, scene).set(value)}
    />
  );
}

const offsets = {
  none: "",
  penalised: "The offset b is penalised: the norm counts it.",
  free: "The offset b is free.",
};

export function ProblemControls() {
  const ball = useWorkbench((state) => state.scene.problem.form === "ball");
  const offset = useWorkbench((state) => state.scene.offset);
  return (
    <section aria-labelledby="problem-title">
      <div className="heading">
        <h2 id="problem-title">{ball ? "Ball" : "Problem"}</h2>
        <ConventionChoice />
      </div>
      <FormChoice only={["soft", "hard"]} />
      <ProblemFormula />
      <ProblemSlider />
      <p className="small muted offset-note" data-testid="offset">
        {offsets[offset]}
      </p>
    </section>
  );
}
