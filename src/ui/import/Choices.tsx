import { countOf } from "../../core/format.ts";
import type { Preview } from "../../io/preview.ts";
import { ClassIcon } from "../charts/marks.tsx";
import { Pick } from "./Pick.tsx";
import type { Question } from "./reader.worker.ts";
import { ReadingChoices } from "./ReadingChoices.tsx";

interface ChoicesProps {
  readonly preview: Preview;
  readonly question: Question;
  readonly onChange: (change: Partial<Question>) => void;
}

/** The guesses, each of them changeable. */
export function Choices({ preview, question, onChange }: ChoicesProps) {
  const { columns, classes, choice } = preview;
  const classOptions = classes.map(
    ({ name, count }) => [name, `${name} (${countOf(count, "row")})`] as const,
  );

  const column = (role: "x" | "y" | "label", title: string) => {
    const choose = (index: number | null) => {
      // A column that has another part already trades places.
      const trade = (held: number | null) => (held !== null && held === index ? choice[role] : held);
      const next = {
        x: trade(choice.x),
        y: trade(choice.y),
        label: trade(choice.label),
        [role]: index,
        onLine: role === "y" ? index === null : choice.onLine,
      };
      onChange({ given: next.label === choice.label ? { ...choice, ...next } : next });
    };
    const options = columns.flatMap(({ name, numeric }, i) =>
      numeric || role === "label" || i === choice[role] ? [[i, name] as const] : [],
    );
    return (
      <Pick
        title={title}
        value={role === "y" && choice.onLine ? "none" : choice[role]}
        options={role === "y" ? [...options, ["none", "None: points on a line"]] : options}
        onChange={(index) => choose(index === "none" ? null : Number(index))}
      />
    );
  };

  const side = (own: "positive" | "negative", other: "positive" | "negative") => (name: string) =>
    onChange({
      given: { ...choice, [own]: name || null, ...(name === choice[other] && { [other]: choice[own] }) },
    });

  const reading = (
    <ReadingChoices
      doubts={preview}
      reading={question.reading}
      onChange={(reading) =>
        onChange({ reading, given: reading.decimal === question.reading.decimal ? {} : question.given })
      }
    />
  );
  // There are no columns to choose from until it is known which way they run.
  if (preview.calls?.layout?.taken === null) return reading;

  return (
    <>
      {reading}
      {column("x", "Across (x)")}
      {column("y", "Up (y)")}
      {column("label", "Label")}
      <Pick
        title={
          <>
            <ClassIcon label={1} /> Class +1
          </>
        }
        value={choice.positive}
        options={classOptions}
        onChange={side("positive", "negative")}
      />
      <Pick
        title={
          <>
            <ClassIcon label={-1} /> Class −1
          </>
        }
        value={
          choice.negative ??
          (classes.length === 2 ? (classes.find(({ name }) => name !== choice.positive)?.name ?? null) : null)
        }
        none={classes.length === 2 ? undefined : "All the rest"}
        options={classOptions}
        onChange={side("negative", "positive")}
      />
    </>
  );
}
