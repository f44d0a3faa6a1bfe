import { useState } from "react";
import type { Shared } from "../../io/document.ts";
import { useDeck } from "../../state/deck.ts";
import { lessonFragment } from "../../state/route.ts";
import { getState } from "../../state/store.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Sharing } from "./Sharing.tsx";

function whatIsOpen(): { title: string; target: Shared | string } {
  const { page, scene, view, presenting } = getState();
  switch (page.name) {
    case "playground":
      return { title: "Share this scene", target: { scene, view } };
    case "lessons":
      return { title: "Share the lessons", target: "lessons" };
    case "lesson":
      return { title: "Share this step", target: lessonFragment(page.id, page.step) };
    case "slide":
      // A hall is given what it sees. A whole deck's code would be too fine to scan from there.
      return presenting
        ? { title: "Share this slide", target: { scene, view } }
        : { title: "Share this deck", target: useDeck.getState() };
  }
}

export default function ShareDialog() {
  // Taken once, so that the link stands still if a replay runs on behind the dialog.
  const [{ title, target }] = useState(whatIsOpen);
  return (
    <Dialog title={title}>
      <Sharing target={target} />
    </Dialog>
  );
}
