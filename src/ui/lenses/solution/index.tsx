import { useMemo, useState } from "react";
import { obstacleToExplaining } from "../../../scene/explain/worked.ts";
import { resolveScene } from "../../../scene/resolve.ts";
import { conventionOf } from "../../../scene/view.ts";
import { useAnalysis, useOption, useWorkbench } from "../../context.ts";
import { PointNumber } from "../common/PointNumber.tsx";
import { Views } from "../common/Views.tsx";
import { Worked } from "../common/Worked.tsx";
import type { Lens, LensProps } from "../lens.ts";
import { OwnLineOver, OwnLineView } from "../own-line/OwnLineView.tsx";
import { Answer, Unexplained } from "./Answer.tsx";
import { Check, noEntries } from "./Check.tsx";
import { Dual } from "./Dual.tsx";
import { solutionOptions } from "./options.ts";
import "./solution.css";

const about = "The fitted function written out, with the working that a textbook would show.";
const views = [
  { value: "answer", title: "Answer", about },
  { value: "dual", title: "Dual", about },
  { value: "check", title: "Check my answer", about },
  { value: "line", title: "Your line", about },
] as const;

/** Up to so many points: each has its number on the plane; the solution follows a drag. */
const mostPointsFor = { numbers: 20, following: 400 };

function Panel({ frame }: LensProps) {
  const [view, setView] = useOption(solutionOptions.view);
  const convention = useWorkbench((state) => conventionOf(state.view));
  const [entries, setEntries] = useState(noEntries);
  const { scene } = frame;
  // SGD's own solution is of use only where there is no optimum to explain.
  const solution = scene.solver.method === "exact" || obstacleToExplaining(frame) ? frame.solution : null;
  const live = frame.points.length <= mostPointsFor.following;
  const analysis = useAnalysis("workedSolution", view === "line" ? null : { scene, solution }, { live });
  const { value } = analysis;
  const subject = useMemo(
    () =>
      value && !("obstacle" in value.result)
        ? { resolved: resolveScene(value.scene), worked: value.result, convention }
        : null,
    [value, convention],
  );
  return (
    <Views choices={views} value={view} onChange={setView}>
      {view === "line" ? (
        <OwnLineView frame={frame} />
      ) : (
        <Worked analysis={analysis}>
          {({ result }) => {
            if ("obstacle" in result)
              return <Unexplained frame={frame} convention={convention} {...result} />;
            if (!subject) return null;
            if (view === "check") return <Check subject={subject} entries={entries} onChange={setEntries} />;
            return view === "dual" ? <Dual subject={subject} /> : <Answer subject={subject} />;
          }}
        </Worked>
      )}
    </Views>
  );
}

function Over({ frame }: LensProps) {
  const lit = useWorkbench((state) => state.hovered.at(0) ?? state.view.selected);
  const [view] = useOption(solutionOptions.view);
  if (view === "line") return <OwnLineOver frame={frame} />;
  const indices =
    frame.points.length <= mostPointsFor.numbers
      ? [...frame.points.keys()]
      : lit === null
        ? []
        : [frame.indexOfRow[lit]];
  return indices
    .filter((index) => index >= 0)
    .map((index) => <PointNumber key={index} frame={frame} index={index} />);
}

export const lens: Lens = { Panel, Over };
