import { useEffect, useState } from "react";
import type { Shared } from "../../io/document.ts";
import { useDeck } from "../../state/deck.ts";
import { changedSinceStaged } from "../../state/navigation.ts";
import { lessonFragment } from "../../state/route.ts";
import { getState } from "../../state/store.ts";
import { openDialog } from "../../state/view.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { Segmented } from "../kit/Segmented.tsx";
import { Sharing } from "./Sharing.tsx";

interface Subject {
  readonly title: string;
  readonly target: Shared | string;
  /** The scene on screen, where the target would open without the changes made to it. */
  readonly changed?: Shared;
}

function whatIsOpen(): Subject {
  const { page, scene, view, presenting } = getState();
  switch (page.name) {
    case "playground":
      return { title: "Share this scene", target: { scene, view } };
    case "lessons":
      return { title: "Share the lessons", target: "lessons" };
    case "lesson":
      return {
        title: "Share this step",
        target: lessonFragment(page.id, page.step),
        ...(changedSinceStaged() && { changed: { scene, view } }),
      };
    case "slide":
      // A hall is given what it sees. A whole deck's code would be too fine to scan from there.
      return presenting
        ? { title: "Share this slide", target: { scene, view } }
        : { title: "Share this deck", target: useDeck.getState() };
  }
}

/** A presenter puts the code away with the key that brought it, or with the clicker. */
function closeByKey(event: KeyboardEvent): void {
  if (getState().presenting && ["q", "Q", "PageDown", "PageUp"].includes(event.key) && !event.repeat)
    openDialog(null);
}

export default function ShareDialog() {
  useEffect(() => {
    addEventListener("keydown", closeByKey);
    return () => removeEventListener("keydown", closeByKey);
  }, []);
  // Taken once, so that the link stands still if a replay runs on behind the dialog.
  const [{ title, target, changed }] = useState(whatIsOpen);
  const [which, setWhich] = useState<"step" | "changed">("step");
  return (
    <Dialog title={title}>
      {changed && (
        <Segmented
          label="What to share"
          value={which}
          onChange={setWhich}
          choices={[
            { value: "step", title: "The step as it starts" },
            { value: "changed", title: "The scene as it is now" },
          ]}
        />
      )}
      <Sharing target={changed && which === "changed" ? changed : target} />
    </Dialog>
  );
}
