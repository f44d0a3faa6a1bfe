import type { SceneInput } from "../../../scene/types.ts";
import { useActions, useOption, useWorkbench } from "../../context.ts";
import { Unsuited } from "../common/Unsuited.tsx";
import { Lead, Views } from "../common/Views.tsx";
import type { Lens, LensProps } from "../lens.ts";
import { EigenvalueView } from "./EigenvalueView.tsx";
import { MatrixView } from "./MatrixView.tsx";
import { gramOptions } from "./options.ts";
import { Over } from "./Over.tsx";
import { ProbeView } from "./ProbeView.tsx";
import { Under } from "./Under.tsx";
import "./gram.css";

const views = [
  { value: "matrix", title: "Matrix" },
  { value: "eigenvalues", title: "Eigenvalues" },
  { value: "probe", title: "Test point" },
] as const;

const fewPoints: SceneInput = {
  data: { population: "moons", n: 6 },
  kernel: { type: "gaussian", sigma: 0.5 },
};

function Contents({ frame }: LensProps) {
  const probe = useWorkbench((state) => state.view.probe);
  const [view] = useOption(gramOptions.view);
  if (frame.points.length === 0) {
    return (
      <>
        <Lead>The Gram matrix has a row and a column for each point, and there are none yet.</Lead>
        <Unsuited offer="Try six points" scene={fewPoints}>
          Click the plane, and watch it grow.
        </Unsuited>
      </>
    );
  }
  if (probe) return <ProbeView frame={frame} probe={probe} />;
  return view === "matrix" ? <MatrixView frame={frame} /> : <EigenvalueView frame={frame} />;
}

function Panel({ frame }: LensProps) {
  const { chooseTool, putProbeAway } = useActions();
  const [chosen, setChosen] = useOption(gramOptions.view);
  // The test point is no option of the lens: it shows for as long as the plane has a probe.
  const view = useWorkbench((state) => (state.view.probe ? "probe" : chosen));
  function showView(choice: typeof view): void {
    if (choice === "probe") return chooseTool("probe");
    putProbeAway();
    setChosen(choice);
  }
  return (
    <Views choices={frame.points.length > 0 ? views : []} value={view} onChange={showView}>
      <Contents frame={frame} />
    </Views>
  );
}

export const lens: Lens = { Panel, Under, Over };
