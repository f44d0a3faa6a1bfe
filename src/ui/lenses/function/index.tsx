import { describeFlaw } from "../../../scene/messages.ts";
import type { Frame } from "../../../workbench/state.ts";
import { useOption } from "../../context.ts";
import { Unsuited } from "../common/Unsuited.tsx";
import { Views } from "../common/Views.tsx";
import type { Lens, LensProps } from "../lens.ts";
import { BentBoundary, BentKey, PlaceHandle } from "./Bent.tsx";
import { Bumps } from "./Bumps.tsx";
import { fewPoints } from "./examples.ts";
import { LineHandles, SectionRings } from "./Line.tsx";
import { functionOptions } from "./options.ts";
import { Representer } from "./Representer.tsx";
import { Reproducing } from "./Reproducing.tsx";
import "./function.css";

const views = [
  { value: "bumps", title: "Bumps", about: "The fit f is a sum of bumps, one at each support vector." },
  {
    value: "reproducing",
    title: "Reproducing",
    about: "The inner product of f with the bump at x is the value of f there.",
  },
  {
    value: "representer",
    title: "Representer",
    about: "Whatever f has beyond the points’ bumps costs norm, and lowers no loss.",
  },
] as const;
const panels = { bumps: Bumps, reproducing: Reproducing, representer: Representer };

/** The open picture, and why the scene does not suit it, if it does not. */
function usePicture({ problem, solution }: Frame) {
  const [view, setView] = useOption(functionOptions.view);
  const flaw = describeFlaw(problem.kernel);
  let obstacle: string | null = null;
  if (problem.sample.n === 0) obstacle = "There are no points yet, so f is zero everywhere.";
  else if (flaw && view !== "bumps")
    obstacle = `${flaw}, so its functions have no inner product and no norm.`;
  else if (solution.status === "not-separable")
    obstacle = "No function of this kernel separates the classes, so the hard margin has no f to show.";
  else if (solution.trainingError === null)
    obstacle =
      "The solver found no function that separates the classes, so the hard margin has no f to show.";
  else if (solution.norm === 0) obstacle = "The fit is constant, so it has no bumps to show.";
  return { view, setView, obstacle };
}

function Panel({ frame }: LensProps) {
  const { view, setView, obstacle } = usePicture(frame);
  const Picture = panels[view];
  return (
    <Views choices={views} value={view} onChange={setView}>
      {obstacle ? (
        <Unsuited offer="Try it with twelve points" scene={fewPoints}>
          {obstacle}
        </Unsuited>
      ) : (
        <Picture frame={frame} />
      )}
    </Views>
  );
}

function Under({ frame }: LensProps) {
  const { view, obstacle } = usePicture(frame);
  if (obstacle || view === "bumps") return null;
  return view === "representer" ? <BentBoundary frame={frame} /> : <SectionRings frame={frame} />;
}

function Over({ frame }: LensProps) {
  const { view, obstacle } = usePicture(frame);
  if (obstacle) return null;
  return view === "representer" ? (
    <>
      <BentKey frame={frame} />
      <PlaceHandle frame={frame} />
    </>
  ) : (
    <LineHandles frame={frame} sliding={view === "reproducing"} />
  );
}

export const lens: Lens = { Panel, Under, Over };
