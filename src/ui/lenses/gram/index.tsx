import type { SceneInput } from "../../../scene/types.ts";
import { useStore } from "../../../state/store.ts";
import { useOption } from "../../../state/view.ts";
import type { Lens, LensProps } from "../lens.ts";
import { Unsuited } from "../Unsuited.tsx";
import { EigenvalueView } from "./EigenvalueView.tsx";
import { MatrixView } from "./MatrixView.tsx";
import { gramOptions } from "./options.ts";
import { Over } from "./Over.tsx";
import { ProbeView } from "./ProbeView.tsx";
import { Under } from "./Under.tsx";
import "./gram.css";

const fewPoints: SceneInput = {
  data: { population: "moons", n: 6 },
  kernel: { type: "gaussian", sigma: 0.5 },
};

function Panel({ frame }: LensProps) {
  const probe = useStore((state) => state.view.probe);
  const [view] = useOption(gramOptions.view);
  if (frame.points.length === 0) {
    return (
      <>
        <p className="lead">The Gram matrix has a row and a column for each point, and there are none yet.</p>
        <Unsuited offer="Try six points" scene={fewPoints}>
          Click the plane, and watch it grow.
        </Unsuited>
      </>
    );
  }
  if (probe) return <ProbeView frame={frame} probe={probe} />;
  return view === "matrix" ? <MatrixView frame={frame} /> : <EigenvalueView frame={frame} />;
}

export const lens: Lens = { Panel, Under, Over };
