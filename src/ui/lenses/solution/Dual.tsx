import type { ReactNode } from "react";
import { kernelStatement } from "../../../scene/explain/document.ts";
import {
  checksOf,
  dualityStatement,
  dualProblem,
  penaltyStatement,
  primalProblem,
  type Subject,
} from "../../../scene/explain/statements.ts";
import { Tex } from "../../kit/Tex.tsx";
import { Lead } from "../common/Views.tsx";
import { Copy } from "./Copy.tsx";
import { Maths, Sentence } from "./Written.tsx";

function Part({ title, children }: { readonly title: string; readonly children: ReactNode }) {
  return (
    <section className="solution-part">
      <h3 data-export={title}>{title}</h3>
      {children}
    </section>
  );
}

const subjectTo = (constraints: readonly string[]) =>
  `subject to ${constraints.map((each) => `$${each}$`).join(" and ")}`;

/** The problem and its dual with this data's numbers, and the sums that show both to be solved. */
export function Dual({ subject }: { readonly subject: Subject }) {
  const [objective, ...constraints] = primalProblem(subject);
  const penalty = penaltyStatement(subject);
  const kernel = kernelStatement(subject);
  const { matrix, ...dual } = dualProblem(subject);
  return (
    <>
      <Lead>The dual problem has one unknown α for each point. {dualityStatement(subject.worked)}</Lead>
      <Part title="Primal problem">
        <Sentence>{`$${objective}$${penalty ? `, with $${penalty}$` : ""}`}</Sentence>
        <Sentence>{subjectTo(constraints)}</Sentence>
      </Part>
      <Part title="Dual problem">
        <Sentence>{`$${dual.objective}$`}</Sentence>
        {dual.constraints.map((constraint, k) => (
          <Sentence key={constraint}>{`${k === 0 ? "subject to" : "and"} $${constraint}$`}</Sentence>
        ))}
        <p data-export={`where ${matrix.entry}: ${kernel.text}`}>
          where <Maths>{matrix.entry}</Maths> and{" "}
          <span className="solution-kernel">
            <Tex>{kernel.tex}</Tex>
          </span>
        </p>
        {matrix.rows && (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It may scroll, which a keyboard must be able to do.
          <div className="solution-matrix" role="group" aria-label={`The matrix ${matrix.name}`} tabIndex={0}>
            <Sentence>{`$${matrix.name} =$`}</Sentence>
            <table data-export data-testid="dual-matrix">
              <tbody>
                {matrix.rows.map((row, i) => (
                  <tr key={i}>
                    {row.map((entry, j) => (
                      <td key={j}>{entry}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Part>
      <Part title="At the optimum">
        {checksOf(subject).map(({ title, formula }) => (
          <Sentence key={title}>{`${title}: $${formula}$`}</Sentence>
        ))}
      </Part>
      <Copy subject={subject} />
    </>
  );
}
