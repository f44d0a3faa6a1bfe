import { useRef, useState, type ReactNode } from "react";
import { Button, type ButtonProps } from "./Button.tsx";
import { Contained } from "./Contained.tsx";
import { Floating } from "./Floating.tsx";

interface PopoverProps extends Omit<ButtonProps, "content"> {
  /** Drawn only while open. */
  readonly content: (close: () => void) => ReactNode;
  /** Selects an ancestor that the panel should not cover. */
  readonly clearOf?: string;
}

/** A component, so that what `content` throws is contained too. */
const Content = ({ content, close }: Pick<PopoverProps, "content"> & { readonly close: () => void }) =>
  content(close);

/** A button that opens a small panel beside it. */
export function Popover({ content, clearOf, ...button }: PopoverProps) {
  const anchor = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button ref={anchor} aria-expanded={open} onClick={() => setOpen(!open)} {...button} />
      {open && (
        <Contained name="This panel">
          <Floating anchor={anchor} onClose={close} clearOf={clearOf}>
            <Content content={content} close={close} />
          </Floating>
        </Contained>
      )}
    </>
  );
}
