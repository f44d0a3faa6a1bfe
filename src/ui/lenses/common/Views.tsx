import { createContext, use, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { Segmented, type Choice } from "../../kit/Segmented.tsx";
import { Overdue } from "./Worked.tsx";

const Opening = createContext<HTMLElement | null>(null);

interface ViewChoice<Value> extends Choice<Value> {
  /** What the view is about. It opens the lens while the view has no `Lead` to give. */
  readonly about?: string;
}

interface ViewsProps<Value> {
  readonly choices: readonly ViewChoice<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** A button before the switch. */
  readonly before?: ReactNode;
  /** The open view. */
  readonly children: ReactNode;
}

/**
 * The layout of every lens: its sentence, the switch between its views if it has choices, and the open view.
 * The first two outlive the views, so the switch keeps its place and the keyboard's focus.
 */
export function Views<Value extends string>({ before, children, ...choice }: ViewsProps<Value>) {
  const [opening, setOpening] = useState<HTMLElement | null>(null);
  const about = choice.choices.find(({ value }) => value === choice.value)?.about;
  return (
    <>
      <p ref={setOpening} className="lead" data-about={about} />
      {choice.choices.length > 0 && (
        <div className="lens-views">
          {before}
          <Segmented label="View" {...choice} />
        </div>
      )}
      <Opening value={opening}>{children}</Opening>
    </>
  );
}

interface LeadProps {
  /** Whether a screen reader reads it out when it changes. */
  readonly announced?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A view's one plain sentence, with its live numbers. Wherever the view puts it, it opens the lens. */
export function Lead({ announced, className, children }: LeadProps) {
  const opening = use(Opening);
  const overdue = use(Overdue);
  const sentence = (
    <span className={overdue ? "outdated" : className} aria-live={announced ? "polite" : undefined}>
      {children}
    </span>
  );
  return opening && createPortal(sentence, opening);
}
