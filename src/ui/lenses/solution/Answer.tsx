import { formatCount } from "../../../core/format.ts";
import { valueOf } from "../../../core/optimum/real.ts";
import { isOneDimensional } from "../../../scene/axes.ts";
import type { Convention } from "../../../scene/convention.ts";
import { writeEquation, type Equation as Written } from "../../../scene/explain/equation.ts";
import {
  departureOf,
  offsetsOf,
  remarksOn,
  widthStatement,
  writeWeights,
  type Subject,
} from "../../../scene/explain/statements.ts";
import { obstacleToExplaining } from "../../../scene/explain/worked.ts";
import { writeReal } from "../../../scene/explain/writing.ts";
import type { Scene } from "../../../scene/types.ts";
import { useActions } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Callout } from "../../kit/Callout.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { Copy } from "./Copy.tsx";
import { PointTable } from "./PointTable.tsx";
import { Equation, Sentence } from "./Written.tsx";

function TextbookButton() {
  const { chooseConvention } = useActions();
  return (
    <Button kind="outlined" onClick={() => chooseConvention("textbook")}>
      Solve as a textbook does
    </Button>
  );
}

/** Says how the problem differs from a book's, beside the one press that makes it the book's. */
export function Departure({ subject }: { readonly subject: Subject }) {
  const departure = departureOf(subject.resolved);
  return (
    departure && (
      <div className="small" data-export={departure}>
        <Callout actions={<TextbookButton />}>{departure}</Callout>
      </div>
    )
  );
}

/** What x₁ and x₂ stand for, if the axes have names of their own. */
function Variables({ scene }: { readonly scene: Scene }) {
  const { x, y } = scene.axes;
  const names = isOneDimensional(scene)
    ? [["x", x.label]]
    : [
        ["x₁", x.label],
        ["x₂", y.label],
      ];
  if (names.every(([, label]) => /^x[₁₂12]?$/i.test(label))) return null;
  const text = names.map(([symbol, label]) => `${symbol} is ${label}`).join(", and ");
  return (
    <p className="small muted" data-export={text}>
      {text}
    </p>
  );
}

export function Answer({ subject }: { readonly subject: Subject }) {
  const { resolved, worked, convention } = subject;
  const { equation, multipliers } = worked;
  const support = multipliers.filter((multiplier) => valueOf(multiplier) !== 0).length;
  const width = widthStatement(worked);
  return (
    <>
      <Lead>
        {resolved.scene.solver.method === "sgd"
          ? "The exact optimum, which SGD only approaches,"
          : "The solution"}{" "}
        {equation.w && (
          <>
            has <b className="solution-whole">w = {writeWeights(equation.w, resolved)}</b> and{" "}
            <b className="solution-whole">b = {writeReal(offsetsOf(worked).b)}</b>. It{" "}
          </>
        )}
        rests on{" "}
        <b>
          {formatCount(support)} of the {formatCount(multipliers.length)} points
        </b>
        , the support vectors.
      </Lead>
      <div className="solution-card">
        <Equation pieces={writeEquation(equation, convention === "textbook")} />
        <Sentence className="small muted">
          {width
            ? `Margin width${equation.w ? "" : " in feature space"} $${width}$`
            : "Since $w = 0$, there is no margin."}
        </Sentence>
        {equation.kind === "polynomial" && <Variables scene={resolved.scene} />}
      </div>
      <Departure subject={subject} />
      <PointTable subject={subject} />
      {remarksOn(subject).map((remark) => (
        <Sentence key={remark} className="small muted">
          {remark}
        </Sentence>
      ))}
      <Copy subject={subject} />
    </>
  );
}

interface UnexplainedProps extends LensProps {
  readonly obstacle: string;
  readonly equation: Written | null;
  readonly convention: Convention;
}

/** f alone, and why the rest is absent. */
export function Unexplained({ frame, obstacle, equation, convention }: UnexplainedProps) {
  const isMendable = obstacleToExplaining(frame) !== null && !frame.problem.kernel.flaw;
  return (
    <>
      <Lead>
        {equation
          ? "This is the fitted function. The rest of a worked solution does not apply to it."
          : "There is no solution to write out."}
      </Lead>
      {equation && (
        <div className="solution-card">
          <Equation pieces={writeEquation(equation, convention === "textbook")} />
        </div>
      )}
      <div data-export={obstacle}>
        <Callout actions={isMendable && <TextbookButton />}>{obstacle}</Callout>
      </div>
    </>
  );
}
