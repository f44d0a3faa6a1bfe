import { useEffect } from "react";
import { controlGroups } from "../../state/route.ts";
import { useStore } from "../../state/store.ts";
import { setView } from "../../state/view.ts";
import { Controls } from "../controls/Controls.tsx";
import { LensPanel } from "../lenses/LensPanel.tsx";
import { PlanePanel } from "../plane/PlanePanel.tsx";

/** The plane, the settings and the lens. The plane comes first in the source, as it does on a phone. */
export function Playground({ settingsInPlaceOfLens }: { readonly settingsInPlaceOfLens: boolean }) {
  const embed = useStore((state) => state.embed);
  const presenting = useStore((state) => state.presenting);
  const maximised = useStore((state) => state.maximised);
  const groups = embed?.controls ?? controlGroups;
  const lens = embed?.lens ?? "all";
  useEffect(() => {
    if (lens !== "all" && lens !== "none") setView({ lens });
  }, [lens]);
  const hasSettings = presenting
    ? settingsInPlaceOfLens
    : groups.some((group) => group !== "tools" && group !== "playback");
  const hasLens = lens !== "none" && !(presenting && hasSettings);
  return (
    <main
      className={`playground ${hasSettings ? "with-settings" : ""} ${hasLens ? "with-lens" : ""} ${hasLens && maximised ? "lens-first" : ""}`}
    >
      <PlanePanel
        tools={groups.includes("tools")}
        playback={groups.includes("playback")}
        withLens={lens !== "none"}
      />
      {hasSettings && <Controls groups={groups} />}
      {hasLens && <LensPanel tabs={lens === "all"} />}
    </main>
  );
}
