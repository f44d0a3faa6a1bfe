import { ArrowDown, ArrowUp, SkipForward } from "lucide-react";
import { useState } from "react";
import { runOf } from "../../../workbench/playback.ts";
import type { Actions } from "../../../workbench/workbench.ts";
import { useActions, useWorkbench } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { moveLine, useLine } from "./lines.ts";
import { sgdOptions } from "./options.ts";

/** Late in a run most steps change nothing. From the end, the first update is step 1, where every margin is 0. */
async function skipToUpdate({ getState, pause, analyse, note, setOption, seek }: Actions): Promise<void> {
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
  const actions = useActions();
  const line = useLine();
  const first = useWorkbench((state) => runOf(state)?.step === 1);
  const [searching, setSearching] = useState(false);
  function skip(): void {
    if (searching) return;
    setSearching(true);
    skipToUpdate(actions)
      .catch((error: Error) => actions.note(`The search for an update failed. ${error.message}`))
      .finally(() => setSearching(false));
  }
  return (
    <div className="row sgd-buttons" role="group" aria-label="Debugger">
      <Button
        kind="outlined"
        icon={ArrowUp}
        label="Back one line"
        disabled={first && line === "scale"}
        onClick={() => moveLine(actions, -1)}
      />
      <Button kind="outlined" icon={ArrowDown} onClick={() => moveLine(actions, 1)}>
        Run one line
      </Button>
      <Button kind="outlined" icon={SkipForward} aria-busy={searching} onClick={skip}>
        Skip to an update
      </Button>
    </div>
  );
}
