import { isWeighted } from "../../../core/class-weights.ts";
import { formatCount, formatNumber } from "../../../core/format.ts";
import { useConvention } from "../../context.ts";
import { Formula } from "../../kit/Formula.tsx";
import { symbols, type Gloss } from "../../kit/symbols.ts";
import { Tex } from "../../kit/Tex.tsx";
import { useCoefficient } from "../common/use-coefficient.ts";
import { formatChange, formatMargin, hasRun, lines, useLine, type Line, type RunProps } from "./lines.ts";

const outputs = {
  average: String.raw`\text{the mean of all the } \alpha`,
  "last-half": String.raw`\text{the mean } \alpha \text{ of the last half}`,
  last: String.raw`\text{the last } \alpha`,
};

const glossary: readonly Gloss[] = [
  ["\\beta_j", "A tally of the updates that point j has had, with the sign of its class."],
  ["t,\\ T", "The step, and the number of steps."],
  symbols.label,
  ["K_{ij}", "The entry of the Gram matrix for points i and j."],
  symbols.margin,
];
const slope: Gloss = [
  "\\ell'(m)",
  "The slope of the logistic loss. It is always negative, and near 0 at a large margin.",
];
const classWeight: Gloss = ["c_i", "The weight of the class of point i."];
const offset: Gloss = ["+1", "The penalised offset adds 1 to every entry, so that b = Σα."];

/** The algorithm as it is run, with its current line lit and the values so far beside it. */
export function Pseudocode({ frame, step, method }: RunProps) {
  const coefficient = useCoefficient();
  const textbook = useConvention() === "textbook";
  const current = useLine();
  const hinge = frame.problem.loss === "hinge";
  const shifted = frame.problem.offset === "penalised";
  const weight = isWeighted(frame.problem.form) ? "c_i " : "";
  const finished = frame.step === null && current === "update";
  const loop: Record<Line, readonly [tex: string, value: string]> = {
    scale: [
      textbook
        ? String.raw`\alpha y \gets \beta / \tfrac{t}{Cn}`
        : String.raw`\alpha \gets \beta / (\lambda t)`,
      `${textbook ? "t/(Cn)" : "λt"} = ${formatNumber((frame.solution.lambda ?? 0) * step.step)}`,
    ],
    draw: [
      method.sampling === "uniform"
        ? String.raw`\text{draw a point } i \text{ at random}`
        : String.raw`\text{take } i \text{ from a shuffled pass}`,
      `i = ${frame.rowOfIndex[step.drawn] + 1}`,
    ],
    margin: [
      String.raw`m \gets y_i \sum_j ${coefficient.tex} ${shifted ? "(K_{ij} + 1)" : "K_{ij}"}`,
      `m = ${formatMargin(step.margin)}`,
    ],
    update: hinge
      ? [
          String.raw`\textbf{if } m < 1 \textbf{ then } \beta_i \gets \beta_i + ${weight}y_i`,
          step.change === 0 ? "no" : `yes: ${formatChange(step.change)}`,
        ]
      : [String.raw`\beta_i \gets \beta_i - ${weight}y_i \, \ell'(m)`, formatChange(step.change)],
  };
  const row = (tex: string, value: string, lit: boolean, inner = false) => (
    <span key={tex} className={`sgd-line ${inner ? "inner" : ""}`} aria-current={lit ? "step" : undefined}>
      <Tex>{tex}</Tex> <span className="sgd-value">{value}</span>
    </span>
  );
  return (
    <Formula
      className="sgd-code"
      explains={[
        coefficient.gloss,
        ...(textbook ? [symbols.C, symbols.n] : [symbols.lambda]),
        ...glossary,
        ...(hinge ? [] : [slope]),
        ...(shifted ? [offset] : []),
        ...(weight ? [classWeight] : []),
      ]}
    >
      {row(String.raw`\beta \gets 0;\ \textbf{for } t = 1, \dots, T`, `t = ${formatCount(step.step)}`, false)}
      {lines.map((line) =>
        row(loop[line][0], hasRun(line, current) ? loop[line][1] : "", line === current && !finished, true),
      )}
      {row(String.raw`\textbf{output } ${outputs[method.output]}`, finished ? "done" : "", finished)}
    </Formula>
  );
}
