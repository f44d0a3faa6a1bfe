import { ArrowDown, ArrowUp, SkipForward } from "lucide-react";
import { useState } from "react";
import { analyse } from "../../../state/analysis.ts";
import { note } from "../../../state/notices.ts";
import { pause, runOf, seek } from "../../../state/playback.ts";
import { getState, useStore } from "../../../state/store.ts";
import { setOption } from "../../../state/view.ts";
import { Button } from "../../kit/Button.tsx";
import { moveLine, useLine } from "./lines.ts";
import { sgdOptions } from "./options.ts";

/** Late in a run most steps change nothing. From the end, the first update is step 1, where every margin is 0. */
async function skipToUpdate(): Promise<void> {
  pause();
  const { scene, view } = getState();
  const { step } =
    view.step === null ? { step: 1 } : await analyse("sgdUpdateAfter", { scene, step: view.step });
  if (getState().scene !== scene || getState().view.step !== view.step) return;
  if (step === null) return note("No later step of this run changes β.");
  setOption(sgdOptions.line, "update");
  seek(step);
}

export function LineButtons() {
  const line = useLine();
  const first = useStore((state) => runOf(state)?.step === 1);
  const [searching, setSearching] = useState(false);
  function skip(): void {
    if (searching) return;
    setSearching(true);
    skipToUpdate()
      .catch((error: Error) => note(`The search for an update failed. ${error.message}`))
      .finally(() => setSearching(false));
  }
  return (
    <div className="row sgd-buttons" role="group" aria-label="Debugger">
      <Button
        kind="outlined"
        icon={ArrowUp}
        label="Back one line"
        disabled={first && line === "scale"}
        onClick={() => moveLine(-1)}
      />
      <Button kind="outlined" icon={ArrowDown} onClick={() => moveLine(1)}>
        Run one line
      </Button>
      <Button kind="outlined" icon={SkipForward} aria-busy={searching} onClick={skip}>
        Skip to an update
      </Button>
    </div>
  );
}
