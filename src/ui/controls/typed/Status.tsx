import { Check, CircleHelp, X } from "lucide-react";
import { use } from "react";
import { countOf } from "../../../core/format.ts";
import { isTyped, kernelTitle } from "../../../core/kernels/index.ts";
import type { Verdict } from "../../../core/kernels/typed/types.ts";
import { useActions, useWorkbench } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { gramOptions } from "../../lenses/gram/options.ts";
import { liftOptions } from "../../lenses/lift/options.ts";
import { RevealLens } from "../reveal-lens.ts";

const looks = {
  valid: { Icon: Check, title: "Valid" },
  invalid: { Icon: X, title: "Not valid" },
  unknown: { Icon: CircleHelp, title: "Unknown" },
};

function evidenceOf(verdict: Verdict): string {
  if (verdict.kind === "valid") return "See the proof";
  if (verdict.kind === "unknown") return "What was tried";
  return `See why: ${countOf(verdict.witness.points.length, "point")}`;
}

/** The verdict in a word, and the way to its evidence. */
export function Status() {
  const { openLens, setOption, putProbeAway } = useActions();
  const revealLens = use(RevealLens);
  const kernel = useWorkbench((state) => state.scene.kernel);
  const frame = useWorkbench((state) => state.frame);
  const stale = useWorkbench((state) => state.stale);
  const failed = useWorkbench((state) => state.solverFault !== null);
  if (!isTyped(kernel))
    return <span className="muted">Edit the {kernelTitle(kernel)} kernel to make your own.</span>;
  // A verdict on an earlier formula may stand for a moment, but not for long enough to mislead.
  const verdict = stale && frame?.scene.kernel !== kernel ? undefined : frame?.problem.kernel.verdict;
  if (!verdict) return <span className="muted">{failed ? "No verdict." : "Checking…"}</span>;
  const { Icon, title } = looks[verdict.kind];
  const isMap = kernel.type === "features";

  function show(): void {
    putProbeAway();
    if (isMap) setOption(liftOptions.view, "space");
    else setOption(gramOptions.view, "verdict");
    openLens(isMap ? "lift" : "gram");
    revealLens?.();
    document.getElementById("lens")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <b className={`typed-verdict ${verdict.kind}`} data-testid="kernel-verdict">
        <Icon aria-hidden /> {title}
      </b>
      {revealLens && (
        <Button kind="link" onClick={show}>
          {isMap ? "See the map" : evidenceOf(verdict)}
        </Button>
      )}
    </>
  );
}
