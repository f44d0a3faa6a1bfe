import { useOption } from "../../context.ts";
import { PairTags } from "../common/Pair.tsx";
import { Views } from "../common/Views.tsx";
import type { Lens, LensProps } from "../lens.ts";
import { Ball } from "./Ball.tsx";
import { Margins } from "./Margins.tsx";
import { lossOptions } from "./options.ts";
import "./loss.css";

const views = [
  { value: "margins", title: "Losses" },
  {
    value: "ball",
    title: "Ball and penalty",
    about: "A penalty on the norm and a limit on it are two ways to ask for the same f.",
  },
] as const;

function Panel({ frame }: LensProps) {
  const [view, setView] = useOption(lossOptions.view);
  return (
    <Views choices={views} value={view} onChange={setView}>
      {view === "margins" ? <Margins frame={frame} /> : <Ball frame={frame} />}
    </Views>
  );
}

function Over({ frame }: LensProps) {
  const [view] = useOption(lossOptions.view);
  if (view !== "ball" || frame.problem.kernel.flaw) return null;
  return <PairTags frame={frame} option={lossOptions.pair} names={["1", "2"]} />;
}

export const lens: Lens = { Panel, Over };
