import { Fragment } from "react";
import { Dialog, type Closable } from "../kit/Dialog.tsx";
import "./dialogs.css";

const groups: Record<string, readonly (readonly [keys: readonly string[], effect: string])[]> = {
  "On the plane (reach it with Tab)": [
    [["←", "↑", "↓", "→"], "Move the cursor, or the chosen point; finely with Shift"],
    [["Enter"], "Use the tool at the cursor, or let go of the point"],
    [["N", "P"], "Choose the next or the previous point"],
    [["R"], "Relabel the chosen point"],
    [["Delete"], "Remove the chosen point"],
    [["+", "−", "0"], "Zoom in at the cursor, out, or back to the whole window"],
  ],
  Anywhere: [
    [["Ctrl Z", "⌘ Z"], "Undo; with Shift, redo"],
    [["Esc"], "Close a dialog, restore a lens, stop presenting"],
    [["?"], "Show these keys"],
  ],
  "While presenting": [
    [["Page Down", "→"], "Go on: a lesson's answer or step, a slide, or a step of SGD"],
    [["Page Up", "←"], "Go back"],
    [["Space"], "Play or pause SGD"],
    [["Q"], "Show the link and its QR code"],
  ],
};

export default function KeysDialog({ onClose }: Closable) {
  return (
    <Dialog onClose={onClose} title="Keys">
      {Object.entries(groups).map(([title, rows]) => (
        <section key={title} className="stack">
          <h3>{title}</h3>
          <dl className="keys">
            {rows.map(([keys, effect]) => (
              <Fragment key={effect}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{effect}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
