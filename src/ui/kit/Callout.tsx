import type { ReactNode } from "react";

interface CalloutProps {
  readonly tone?: "plain" | "caution" | "error";
  readonly children: ReactNode;
  /** Buttons that lead out of the situation. */
  readonly actions?: ReactNode;
}

/** A sentence about why something cannot be shown or done. */
export function Callout({ tone = "plain", children, actions }: CalloutProps) {
  return (
    <div className={`callout ${tone}`}>
      <p role={tone === "error" ? "alert" : undefined}>{children}</p>
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}
