import { useEffect, useState } from "react";
import { countOf, formatPercent } from "../../core/format.ts";
import { foundNoSeparator } from "../../core/readouts.ts";
import { messageOf } from "../../scene/messages.ts";
import { subscribe, type Frame } from "../../state/store.ts";
import { supportSentence } from "./Legend.tsx";
import { certificateOf } from "./Transport.tsx";

function summaryOf(frame: Frame): string {
  const { solution, points, problem } = frame;
  if (solution.status === "empty" || foundNoSeparator(solution)) return messageOf(frame) ?? "";
  const fit = `training error ${formatPercent(solution.trainingError)}, ${supportSentence(frame)}, ${certificateOf(frame)}`;
  return `${countOf(points.length, "point")}, ${problem.kernel.definition.title} kernel: ${fit}. ${messageOf(frame) ?? ""}`;
}

/** The plane in words, announced once a result has settled and the hand has let go. */
export function Summary() {
  const [summary, setSummary] = useState("");
  useEffect(
    () =>
      subscribe(({ settled, playing, gesture, frame }) => {
        if (settled && frame && !playing && gesture === null) setSummary(summaryOf(frame));
      }),
    [],
  );
  return (
    <p id="plane-summary" role="status" className="visually-hidden">
      {summary}
    </p>
  );
}
