import { useId, type ReactNode } from "react";
import { ClassIcon } from "../charts/marks.tsx";
import { countOf } from "../../core/format.ts";
import type { Preview } from "../../io/preview.ts";
import type { DecimalMark } from "../../io/table/types.ts";
import type { Question } from "./reader.worker.ts";

interface PickProps {
  readonly title: ReactNode;
  readonly value: string | number | null;
  /** What null is called, if it may be chosen. */
  readonly none?: string;
  readonly options: readonly (readonly [value: string | number, title: string])[];
  readonly onChange: (value: string) => void;
}

function Pick({ title, value, none, options, onChange }: PickProps) {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{title}</label>
      <select id={id} className="field" value={value ?? ""} onChange={({ target }) => onChange(target.value)}>
        {(none || value === null) && (
          <option value="" disabled={!none}>
            {none ?? "Choose…"}
          </option>
        )}
        {options.map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}

interface ChoicesProps {
  readonly preview: Preview;
  readonly question: Question;
  readonly onChange: (change: Partial<Question>) => void;
}

/** The guesses, each of them changeable. */
export function Choices({ preview, question, onChange }: ChoicesProps) {
  const { columns, classes, choice, sheets } = preview;
  const classOptions = classes.map(
    ({ name, count }) => [name, `${name} (${countOf(count, "row")})`] as const,
  );

  const column = (role: "x" | "y" | "label", title: string) => {
    const choose = (index: number) => {
      // A column that has another part already trades places.
      const trade = (held: number | null) => (held === index ? choice[role] : held);
      const next = { x: trade(choice.x), y: trade(choice.y), label: trade(choice.label), [role]: index };
      onChange({ given: next.label === choice.label ? { ...choice, ...next } : next });
    };
    const options = columns.flatMap(({ name, numeric }, i) =>
      numeric || role === "label" || i === choice[role] ? [[i, name] as const] : [],
    );
    return (
      <Pick
        title={title}
        value={choice[role]}
        options={options}
        onChange={(index) => choose(Number(index))}
      />
    );
  };

  const side = (own: "positive" | "negative", other: "positive" | "negative") => (name: string) =>
    onChange({
      given: { ...choice, [own]: name || null, ...(name === choice[other] && { [other]: choice[own] }) },
    });

  return (
    <>
      {sheets && sheets.names.length > 1 && (
        <Pick
          title="Sheet"
          value={sheets.chosen}
          options={sheets.names.map((name) => [name, name])}
          onChange={(sheet) => onChange({ sheet, given: {} })}
        />
      )}
      {(preview.hasDoubtfulMark || question.decimal) && (
        <Pick
          title="Decimal mark"
          value={question.decimal ?? null}
          options={[
            ["point", "Point, as in 1,234.5"],
            ["comma", "Comma, as in 1.234,5"],
          ]}
          onChange={(mark) => onChange({ decimal: mark as DecimalMark })}
        />
      )}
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
