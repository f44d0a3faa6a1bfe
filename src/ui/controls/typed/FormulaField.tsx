import { useEffect, useRef, type KeyboardEvent } from "react";
import { flushSync } from "react-dom";
import { keys } from "./candidates.ts";
import type { KernelDraft } from "./use-draft.ts";

interface FormulaFieldProps {
  readonly draft: KernelDraft;
  /** The id of what is said about the text. */
  readonly describedBy: string;
  readonly takesFocus: boolean;
}

/** A text box that grows with its text. A copy of the text lies under it, to give it its height and to mark a mistake. */
export function FormulaField({ draft, describedBy, takesFocus }: FormulaFieldProps) {
  const { text, mistake, spec } = draft;
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, [takesFocus]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter") {
      event.preventDefault();
      draft.finish();
    } else if (event.key === "Escape" && draft.isSubmitted) box.current?.blur();
    else if (event.key === "Escape") draft.discard();
  }

  function insert(key: string): void {
    const field = box.current!;
    const [before, after = ""] = key.split("▏");
    const [from, to] = [field.selectionStart, field.selectionEnd];
    const kept = after && text.slice(from, to);
    flushSync(() => draft.edit(text.slice(0, from) + before + kept + after + text.slice(to)));
    field.focus();
    const caret = from + before.length + kept.length;
    field.setSelectionRange(caret, caret);
  }

  const { from = 0, to = 0 } = mistake ?? {};
  return (
    <>
      <div className={`formula-field ${mistake ? "mistaken" : ""}`}>
        <div aria-hidden>
          {text.slice(0, from)}
          {from + to > 0 && <mark>{text.slice(from, to) || " "}</mark>}
          {text.slice(to)}
          {"\u200b"}
        </div>
        <textarea
          ref={box}
          rows={1}
          value={text}
          aria-label={spec.type === "formula" ? "Your kernel K(x, z)" : "Your features, separated by commas"}
          aria-invalid={mistake !== null}
          aria-describedby={describedBy}
          data-submitted={draft.isSubmitted || undefined}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          enterKeyHint="done"
          onChange={(event) => draft.edit(event.target.value)}
          onKeyDown={onKeyDown}
          // A browser's own scrolling may leave it under a phone's sticky plane.
          onFocus={({ target }) => target.scrollIntoView({ block: "nearest" })}
          onBlur={draft.finish}
        />
      </div>
      <div className="formula-keys" role="group" aria-label="Signs to insert">
        {keys[spec.type].map((key) => (
          // A press must not take the focus, or the phone's keyboard would close.
          <button
            key={key}
            type="button"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => insert(key)}
          >
            {key.replace("▏", " ").replaceAll("||", "‖")}
          </button>
        ))}
      </div>
    </>
  );
}
