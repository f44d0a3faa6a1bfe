import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { countOf } from "../../../core/format.ts";
import { isOneDimensional } from "../../../scene/axes.ts";
import { judge, type Answer, type Verdict } from "../../../scene/explain/answer.ts";
import type { Subject } from "../../../scene/explain/statements.ts";
import { AnswerError } from "../../../scene/explain/typed.ts";
import { useActions } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Callout } from "../../kit/Callout.tsx";
import { Lead } from "../common/Views.tsx";
import { Departure } from "./Answer.tsx";
import { Maths } from "./Written.tsx";

export const noEntries = { w: "", b: "", alpha: "" };
type Entries = typeof noEntries;

interface CheckProps {
  readonly subject: Subject;
  readonly entries: Entries;
  readonly onChange: (entries: Entries) => void;
}

interface Field {
  readonly key: keyof Entries;
  readonly symbol: string;
  readonly hint: string;
}

function verdictOn(subject: Subject, answer: Answer): Verdict | AnswerError {
  try {
    return judge(subject, answer);
  } catch (error) {
    if (error instanceof AnswerError) return error;
    throw error;
  }
}

function Outcome({ verdict }: { readonly verdict: Verdict | AnswerError }) {
  if (verdict instanceof AnswerError) return <Callout tone="error">{verdict.message}</Callout>;
  return (
    <div data-export={verdict.message}>
      {verdict.correct ? (
        <p className="solution-correct">
          <CircleCheck aria-hidden /> {verdict.message}
        </p>
      ) : (
        <Callout tone="caution">{verdict.message}</Callout>
      )}
    </div>
  );
}

function Form({
  subject,
  entries,
  onChange,
  title,
  fields,
  answer,
}: CheckProps & { readonly title: string; readonly fields: readonly Field[]; readonly answer: Answer }) {
  const { hover } = useActions();
  const [last, setLast] = useState<{ subject: Subject; verdict: Verdict | AnswerError } | null>(null);

  function check(): void {
    const verdict = verdictOn(subject, answer);
    setLast({ subject, verdict });
    hover("point" in verdict && verdict.point !== null ? [subject.resolved.rowOfIndex[verdict.point]] : []);
  }

  // Not a form: a sandboxed frame would refuse to submit it.
  return (
    <section className="solution-part solution-check" aria-label={title}>
      <h3
        data-export={`${title}: ${fields.map(({ key, symbol }) => `${symbol} = ${entries[key]}`).join(", ")}`}
      >
        {title}
      </h3>
      <div className="row">
        {fields.map(({ key, symbol, hint }) => (
          <label key={key} className={`solution-entry-${key}`}>
            <Maths>{symbol}</Maths>
            <input
              className="field"
              aria-label={`Your ${symbol}`}
              placeholder={hint}
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              enterKeyHint="go"
              value={entries[key]}
              onChange={({ target }) => {
                setLast(null);
                onChange({ ...entries, [key]: target.value });
              }}
              onKeyDown={({ key: pressed }) => pressed === "Enter" && check()}
            />
          </label>
        ))}
        <Button kind="outlined" onClick={check}>
          Check
        </Button>
      </div>
      <div role="status">{last?.subject === subject && <Outcome verdict={last.verdict} />}</div>
    </section>
  );
}

/** A student's own numbers, judged without giving the solution away. */
export function Check(props: CheckProps) {
  const { subject, entries } = props;
  const { resolved, worked, convention } = subject;
  const { w, b, alpha } = entries;
  const line: Field[] = [
    { key: "w", symbol: "w", hint: isOneDimensional(resolved.scene) ? "a number" : "w₁, w₂" },
    { key: "b", symbol: "b", hint: "b" },
  ];
  const hint = `${countOf(resolved.points.length, "number")}, in the points’ order`;
  return (
    <>
      <Lead>
        Type your answer, in fractions or decimals. If it is not optimal, you are told the first condition
        that fails.
      </Lead>
      <Departure subject={subject} />
      {worked.equation.w && (
        <Form {...props} title="Your line, f = w·x + b" fields={line} answer={{ w, b }} />
      )}
      <Form
        {...props}
        title={
          convention === "textbook"
            ? "Your multipliers, α ≥ 0"
            : "Your coefficients, each signed like its label"
        }
        fields={[{ key: "alpha", symbol: "α", hint }]}
        answer={{ alpha }}
      />
    </>
  );
}
