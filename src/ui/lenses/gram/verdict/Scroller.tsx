import type { ReactNode } from "react";

/** Holds what may be too wide for the lens. The keyboard can scroll it. */
export function Scroller({ label, children }: { readonly label: string; readonly children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <div className="proof-scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
