import { ChevronRight } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";

interface DisclosureProps {
  readonly title: ReactNode;
  readonly className?: string;
  /** Drawn only while open. */
  readonly children: ReactNode;
}

export function Disclosure({ title, className = "", children }: DisclosureProps) {
  const [open, setOpen] = useState(false);
  const ref = useRef<HTMLDetailsElement>(null);
  // At the foot of a panel it would otherwise open out of sight.
  useEffect(() => {
    if (open) ref.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <details
      ref={ref}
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
