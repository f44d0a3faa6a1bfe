import { Check, Copy as CopyIcon } from "lucide-react";
import { useState } from "react";
import { writeWorked } from "../../../scene/explain/document.ts";
import type { Subject } from "../../../scene/explain/statements.ts";
import { Button } from "../../kit/Button.tsx";

const formats = [
  { format: "latex", title: "LaTeX" },
  { format: "markdown", title: "Markdown" },
] as const;

/** Copies the whole worked solution. Where the clipboard is refused, the text is shown for copying by hand. */
export function Copy({ subject }: { readonly subject: Subject }) {
  const [last, setLast] = useState<{ subject: Subject; title: string; refused: string | null } | null>(null);
  const outcome = last?.subject === subject ? last : null;

  async function copy({ format, title }: (typeof formats)[number]): Promise<void> {
    const text = writeWorked(subject, format);
    try {
      await navigator.clipboard.writeText(text);
      setLast({ subject, title, refused: null });
    } catch {
      setLast({ subject, title, refused: text });
    }
  }

  return (
    <div className="solution-copy row wrap small">
      {formats.map((each) => (
        <Button
          key={each.format}
          icon={outcome?.title === each.title && !outcome.refused ? Check : CopyIcon}
          onClick={() => void copy(each)}
        >
          Copy as {each.title}
        </Button>
      ))}
      <p role="status" className={outcome?.refused ? "muted" : "visually-hidden"}>
        {outcome &&
          (outcome.refused
            ? "The browser refused the clipboard. Copy the text from here."
            : `Copied as ${outcome.title}.`)}
      </p>
      {outcome?.refused && (
        <textarea
          className="field"
          readOnly
          aria-label={outcome.title}
          value={outcome.refused}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}
