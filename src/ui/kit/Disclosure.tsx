import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";

interface DisclosureProps {
  readonly title: ReactNode;
  readonly className?: string;
  /** Drawn only while open. */
  readonly children: ReactNode;
}

export function Disclosure({ title, className = "", children }: DisclosureProps) {
  const [open, setOpen] = useState(false);
  return (
    <details
      className={`disclosure ${className}`}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <span>{title}</span>
        <ChevronRight aria-hidden />
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
