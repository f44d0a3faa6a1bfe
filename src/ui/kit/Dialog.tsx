import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { Button } from "./Button.tsx";

export interface Closable {
  readonly onClose: () => void;
}

interface DialogProps extends Closable {
  readonly title: string;
  readonly wide?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The native modal dialog, open for as long as it is drawn. The page's notices lie behind it, so it shows its own errors. */
export function Dialog({ title, wide, className = "", children, onClose }: DialogProps) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it properly returns the focus to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={`dialog ${wide ? "wide" : ""} ${className}`}
      aria-labelledby={id}
      // "close" comes a frame after Escape, and a file dropped meanwhile would be turned away.
      onCancel={({ target }) => target === ref.current && onClose()}
      onClose={({ target }) => target === ref.current && !ref.current.open && onClose()}
    >
      <div className="row spread">
        <h2 id={id}>{title}</h2>
        <Button icon={X} label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
