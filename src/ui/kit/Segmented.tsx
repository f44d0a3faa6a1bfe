import type { ReactNode } from "react";

export interface Choice<Value> {
  readonly value: Value;
  readonly title: ReactNode;
  /** Why it cannot be had. It is then greyed, and says so when pressed. */
  readonly refusal?: string | null;
}

interface SegmentedProps<Value> {
  readonly label: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: Value | null;
  readonly onChange: (value: Value) => void;
  readonly onRefusal?: (reason: string) => void;
  readonly className?: string;
}

export function Segmented<Value extends string>({
  label,
  choices,
  value,
  onChange,
  onRefusal,
  className = "",
}: SegmentedProps<Value>) {
  return (
    <div className={`segmented ${className}`} role="group" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          aria-disabled={choice.refusal ? true : undefined}
          title={choice.refusal ?? undefined}
          onClick={() =>
            choice.refusal ? onRefusal?.(choice.refusal) : choice.value !== value && onChange(choice.value)
          }
        >
          {choice.title}
        </button>
      ))}
    </div>
  );
}
