import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "../kit/Button.tsx";

/** Text to take away. Where the clipboard is refused, it is selected for copying by hand. */
export function CopyField({ label, text }: { readonly label: string; readonly text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean } | null>(null);
  const copied = outcome?.text === text ? outcome.copied : null;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, copied: true });
    } catch {
      field.current?.select();
      setOutcome({ text, copied: false });
    }
  }

  return (
    <div className="copy-field">
      <input
        ref={field}
        className="field"
        readOnly
        aria-label={label}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Button kind="primary" icon={copied ? Check : Copy} onClick={() => void copy()}>
        {copied ? "Copied" : "Copy"}
      </Button>
      <p role="status" className={copied === false ? "small muted" : "visually-hidden"}>
        {copied === false
          ? "The browser refused the clipboard. The text is selected: copy it from there."
          : copied && "Copied."}
      </p>
    </div>
  );
}
