import { useId, type ReactNode } from "react";

interface PickProps {
  readonly title: ReactNode;
  readonly value: string | number | null;
  /** What null is called, if it may be chosen. */
  readonly none?: string;
  readonly options: readonly (readonly [value: string | number, title: string])[];
  readonly onChange: (value: string) => void;
}

/** A labelled list, as two cells of the grid of choices. */
export function Pick({ title, value, none, options, onChange }: PickProps) {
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
