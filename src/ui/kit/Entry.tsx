import { useState, type ComponentProps } from "react";

interface EntryProps extends Omit<ComponentProps<"input">, "value"> {
  readonly value: string;
  /** Returns false to keep the text for correction. */
  readonly onCommit: (text: string) => boolean;
}

/** A box whose text counts on Enter or on leaving it. Escape takes the typing back. */
export function Entry({ value, onCommit, ...input }: EntryProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);
  const settle = (accepted: boolean) => {
    setRefused(!accepted);
    if (accepted) setDraft(null);
  };
  const commit = () => draft !== null && settle(draft === value || onCommit(draft.trim()));
  return (
    <input
      {...input}
      value={draft ?? value}
      aria-invalid={refused}
      data-submitted={draft === null || undefined}
      autoComplete="off"
      spellCheck={false}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === "Enter") commit();
        if (event.key !== "Escape" || draft === null) return;
        event.preventDefault();
        settle(true);
      }}
    />
  );
}
