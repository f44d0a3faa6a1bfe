import { lazy, useEffect, useState, type ComponentType, type PointerEvent } from "react";
import { stopPresenting } from "../../state/presenting.ts";
import { getState, useStore, type DialogName } from "../../state/store.ts";
import { useFileIntake } from "../import/intake.ts";
import { Contained } from "../kit/Contained.tsx";
import { Header } from "./Header.tsx";
import { useShortcuts } from "./keys.ts";
import { Notice } from "./Notice.tsx";
import { Playground } from "./Playground.tsx";
import { PresenterBar } from "./PresenterBar.tsx";
import { useLayout } from "./use-layout.ts";
import "./layout.css";
import "./shell.css";

const LessonIndex = lazy(() => import("../lessons/LessonIndex.tsx"));
const LessonPlayer = lazy(() => import("../lessons/LessonPlayer.tsx"));

const dialogs: Record<DialogName, ComponentType> = {
  open: lazy(() => import("../import/OpenDialog.tsx")),
  table: lazy(() => import("../table/TableDialog.tsx")),
  export: lazy(() => import("../export/ExportDialog.tsx")),
  share: lazy(() => import("../dialogs/ShareDialog.tsx")),
  deck: lazy(() => import("../dialogs/DeckDialog.tsx")),
  earlier: lazy(() => import("../dialogs/EarlierDialog.tsx")),
  keys: lazy(() => import("../dialogs/KeysDialog.tsx")),
};

/** A click moves the keyboard into the frame, and the slide deck around it would stop turning. */
function returnKeysToHost({ target }: PointerEvent): void {
  if (!getState().embed || parent === window) return;
  if (target instanceof Element && !target.closest("input:not([type=range]), textarea, select, dialog"))
    setTimeout(() => parent.focus());
}

export function App() {
  const page = useStore((state) => state.page.name);
  const embedded = useStore((state) => state.embed !== null);
  const presenting = useStore((state) => state.presenting);
  const dialog = useStore((state) => state.dialog);
  const [settingsShown, setSettingsShown] = useState(false);
  const OpenDialog = dialog === null ? null : dialogs[dialog];
  // A lesson is read by scrolling, in a frame as on a page.
  useLayout(presenting ? "presenting" : embedded && page !== "lesson" ? "embed" : "page");
  useShortcuts();
  useFileIntake();

  useEffect(() => {
    const followFullScreen = () => !document.fullscreenElement && stopPresenting();
    document.addEventListener("fullscreenchange", followFullScreen);
    return () => document.removeEventListener("fullscreenchange", followFullScreen);
  }, []);

  return (
    <div
      className={`app ${embedded ? "embedded" : ""} ${presenting && page !== "slide" ? "corner-buttons" : ""}`}
      onPointerUpCapture={returnKeysToHost}
    >
      {embedded || presenting ? <h1 className="visually-hidden">Kernelscope</h1> : <Header />}
      <Contained name="This page" resetOn={page}>
        {page === "lessons" ? (
          <LessonIndex />
        ) : page === "lesson" ? (
          <LessonPlayer />
        ) : (
          <Playground settingsInPlaceOfLens={settingsShown} />
        )}
      </Contained>
      <PresenterBar settingsShown={settingsShown} onToggleSettings={() => setSettingsShown(!settingsShown)} />
      <Notice />
      {OpenDialog && (
        <Contained key={dialog} name="The dialog">
          <OpenDialog />
        </Contained>
      )}
    </div>
  );
}
