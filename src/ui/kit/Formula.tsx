import { Fragment, useId, useRef, useState, type ReactNode } from "react";
import { Floating } from "./Floating.tsx";
import type { Gloss } from "./symbols.ts";
import { Tex } from "./Tex.tsx";

interface FormulaProps {
  /** Every symbol in it. They are listed on hover, focus or tap. */
  readonly explains: readonly Gloss[];
  /** TeX; or text with `Tex` in it. */
  readonly children: ReactNode;
  readonly className?: string;
}

/** A formula on a line of its own, which explains itself. */
export function Formula({ explains, children, className = "" }: FormulaProps) {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const delay = useRef<ReturnType<typeof setTimeout>>(undefined);
  const close = () => {
    clearTimeout(delay.current);
    setOpen(false);
  };
  return (
    <>
      <button
        ref={anchor}
        type="button"
        className={`formula ${className}`}
        aria-describedby={open ? id : undefined}
        // The pointer often only passes over on its way to a slider.
        onPointerEnter={({ pointerType }) =>
          pointerType === "mouse" && (delay.current = setTimeout(() => setOpen(true), 350))
        }
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && close()}
        onFocus={({ target }) => target.matches(":focus-visible") && setOpen(true)}
        onBlur={close}
        onClick={() => setOpen(true)}
      >
        <span className="visually-hidden">Formula: </span>
        {typeof children === "string" ? <Tex>{children}</Tex> : children}
      </button>
      {open && (
        <Floating id={id} role="tooltip" className="passive" anchor={anchor} onClose={close}>
          <dl className="glossary">
            {explains.map(([tex, meaning]) => (
              <Fragment key={tex}>
                <dt>
                  <Tex>{tex}</Tex>
                </dt>
                <dd>{meaning}</dd>
              </Fragment>
            ))}
          </dl>
        </Floating>
      )}
    </>
  );
}
