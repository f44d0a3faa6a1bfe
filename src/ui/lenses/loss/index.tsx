import { useOption } from "../../../state/view.ts";
import { Segmented } from "../../kit/Segmented.tsx";
import type { Lens, LensProps } from "../lens.ts";
import { PairTags } from "../lift/Pair.tsx";
import { Ball } from "./Ball.tsx";
import "./loss.css";
import { Margins } from "./Margins.tsx";
import { lossOptions } from "./options.ts";

const views = [
  { value: "margins", title: "Losses" },
  { value: "ball", title: "Ball and penalty" },
] as const;

function Panel({ frame }: LensProps) {
  const [view, setView] = useOption(lossOptions.view);
  return (
    <>
      <Segmented label="Picture" choices={views} value={view} onChange={setView} />
      {view === "margins" ? <Margins frame={frame} /> : <Ball frame={frame} />}
    </>
  );
}

function Over({ frame }: LensProps) {
  const [view] = useOption(lossOptions.view);
  if (view !== "ball" || frame.problem.kernel.flaw) return null;
  return <PairTags frame={frame} option={lossOptions.pair} names={["1", "2"]} />;
}

export const lens: Lens = { Panel, Over };
